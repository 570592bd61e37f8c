#include <fmt/format.h>

#include "scene/loading.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

/// `count` copies of `pattern`, with {0} counting from 0 and {1} from 1.
std::string numbered(std::string_view pattern, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += fmt::format(fmt::runtime(pattern), i, i + 1);
    return text;
}

}  // namespace

TEST_CASE("5,000 elements may each be placed by the next, and each may move") {
    const Scene scene = scene_from("elements:\n" + numbered("  E{0}: {{side: own, type: Sp, behind: E{1}}}\n", 4999) +
                                   "  E4999: {side: own, type: Sp, at: [0, 0]}\nmoves:\n" +
                                   numbered("  - {{element: E{0}, path: []}}\n", 5000));
    check_pose(scene, "E0", {0, -15 * 4999}, 0);
    CHECK(scene.figures.size() == 5001);
    CHECK(scene.figures[1993].label == "MCMXCIV");
}

TEST_CASE("a long cycle is one error") {
    only_error("elements:\n" + numbered("  E{0}: {{side: own, type: Sp, behind: E{1}}}\n", 999) +
                   "  E999: {side: own, type: Sp, behind: E0}\n",
               "E5 and 994 more are placed by each other");
}

TEST_CASE("each limit is refused by name") {
    only_error(std::string((1 << 20) + 1, '#'), "1 MiB");
    only_error("groups: {g: {side: own, type: Sp, at: [0, 0], ranks: [" + numbered("E{0},", 5001) + "]}}",
               "elements: the limit is 5,000");
    only_error(small_table + "moves: [&m {element: A, path: []}" + numbered(", *m", 5000) + "]",
               "moves: the limit is 5,000");
    only_error("figures: [" + numbered("{{}},", 501) + "]", "figures: the limit is 500");
    only_error("terrain: {t: {kind: fortification, line: [" + numbered("[{0}, 0],", 10'001) + "]}}",
               "points: the limit is 10,000");
    only_error(
        "elements:\n  E0: {side: own, type: Sp, at: [0, 0]}\n" +
            numbered("  E{1}: {{side: own, type: Sp, opposite: E{0}, offset: {{left: 1}}, rotate: 180, gap: 99999}}\n",
                     9),
        "too far away: a chain of placements may reach 500,000 mm");
}

TEST_CASE("a large group cannot be multiplied without limit by naming it") {
    only_error("groups: {g: {side: own, type: Sp, at: [0, 0], ranks: [" + numbered("E{0},", 1000) + "]}}\nmoves:\n" +
                   numbered("- {{group: g, path: []}}\n", 300),
               "200,000 nodes");
}
