#include <fmt/format.h>

#include "rules/groups/column.h"
#include "support/played.h"
#include "support/random_tables.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

const std::string auxilia =
    "format: 2\ngroups: {column: {side: own, type: Ax(O), at: [0, 0], ranks: [[A], [B], [C], [D]]}}\n";

}  // namespace

TEST_CASE("a column wheels in succession, and only its head is measured") {
    // After a right angle on the corner at [20, 0], A's rear edge is the line x = 18.
    const Outcome outcome = played_as_expected(auxilia + R"(moves:
  - {group: column, path: [wheel: {right: 90}, forward: 19], expect: {rule: move.distance}}
  - group: column
    to: {at: [38, 20], facing: 90}
    expect: {distance: 74.6, applied: [group.column], others: {B: {at: [0, 0]}, D: {at: [0, -40]}}}
  - next: bound
  - {group: column, path: [forward: 75], expect: {others: {D: {at: [53, 20], facing: 90}}}}
)");
    CHECK(outcome.moves.back().distance == Approx(75));
}

TEST_CASE("a column keeps touching through any bend, bound after bound, and after solve too") {
    for (unsigned seed = 0; seed < trials(150); ++seed) {
        CAPTURE(seed);
        RandomTables random(seed);
        std::string text = fmt::format(
            "groups: {{column: {{side: own, type: Ax, depth: {}, allowance: 900, at: [3, 4], facing: {}, "
            "ranks: [[A], [B], [C], [D], [E]]}}}}\nformat: 2\nmoves:\n",
            std::array{15, 20, 30, 40, 80}[random.below(5)], random.below(360));
        for (int bound = 0; bound < 4; ++bound) {
            text += fmt::format(
                "  - {{group: column, path: [wheel: {{{}: {:.1f}}}, forward: {:.1f}]}}\n  - next: bound\n",
                random.chance(0.5) ? "left" : "right", random.between(1, 90), random.between(bound == 0 ? 0 : 2, 70));
        }
        const Scene scene = scene_from(text);
        const Outcome outcome = play(scene);
        for (std::size_t count = 5; count <= outcome.moves.size(); count += 5) {
            CAPTURE(text, count);
            // A tight turn may bring the head against its own column, and nothing else stops it.
            const MoveOutcome& last = outcome.moves[count - 1];
            if (last.verdict != Verdict::legal) {
                CHECK(last.breaches.at(0).how == "ends-on");
                break;
            }
            const std::vector<Element> after = elements_after(scene, outcome, count);
            for (std::size_t i = 1; i < after.size(); ++i) {
                CHECK(clearance(after[i].footprint().corners(), after[i - 1].footprint().corners()) < 0.01);
            }
            const Scene solved = scene_from(write_scene(scene, after));
            if (count == 5) CHECK(column_of(Position(solved), scene.moves[0].movers).has_value());
        }
    }
}

TEST_CASE("a column expands into the ranks given, with 50p more and its head still") {
    played_as_expected(auxilia + R"(moves:
  - {group: column, what_if: true, expand: [[C, A, B], [D]], expect: {distance: 56.6, others: {D: {at: [-40, -20]}}}}
  - {group: column, what_if: true, expand: [B, A], expect: {end: {at: [0, 0]}, others: {C: {at: [0, -40]}}}}
  - {group: column, expand: [[D, C, B, A]], expect: {rule: move.distance}}
  - {group: column, expand: [[B], [A]], expect: {rule: group.expand}}
  - {group: column, expand: [[B, _, A]], expect: {rule: group.expand}}
  - {group: column, expand: [[B, C]], expect: {rule: group.expand}}
  - {group: column, expand: [[A], [D]], expect: {rule: move.collision}}
  - {group: [A, C], expand: left, expect: {rule: group.expand}}
)");
}

TEST_CASE("a column expands to a side with those that can reach, and closes the rest up") {
    played_as_expected(auxilia + R"(elements: {F: {side: own, type: Sp(O), at: [80, 0]}}
moves:
  - {group: column, what_if: true, expand: left, expect: {others: {C: {at: [-80, 0]}, D: {behind: A}}}}
  - {group: column, what_if: true, expand: right, expect: {others: {B: {right_of: A}, C: {behind: A}, D: {behind: C}}}}
  - {group: column, expand: both, expect: {others: {B: {left_of: A}, C: {right_of: A}, D: {at: [-80, 0]}}}}
)");
}

TEST_CASE("the last of four chariots goes 126 mm, which it may in inches and not in mm") {
    const auto [measure, place] = GENERATE(std::pair("imperial", "{left_of: A}"), std::pair("metric", "{behind: A}"));
    played_as_expected(fmt::format(R"(
measure: {}
groups: {{column: {{side: own, type: Cv(O), depth: 40, at: [0, 0], ranks: [[A], [B], [C], [D]]}}}}
moves: [{{group: column, expand: widest, expect: {{others: {{D: {}}}}}}}]
)",
                                   measure, place));
}

TEST_CASE("a group shifts by half a base width at most, with an enemy close ahead, to line up on it") {
    played_as_expected(R"(
format: 2
elements: {X: {side: enemy, type: Sp(O), at: [15, 50]}}
groups: {line: {side: own, type: Cv(O), at: [0, 0], ranks: [[A, B]]}}
moves:
  - {group: line, what_if: true, path: [forward: 10, shift: {right: 15}], expect: {applied: [group.shift]}}
  - {group: line, what_if: true, to: {contact: X}}
  - {group: line, path: [shift: {right: 15}, forward: 50], expect: {rule: group.shape}}
  - {group: line, path: [forward: 10, shift: {left: 25}], expect: {rule: group.shape}}
  - {group: line, path: [forward: 10, shift: {right: 9}], expect: {rule: group.shape}}
)");
}

TEST_CASE("a lone enemy conforms to a group's front edge, unless it cannot") {
    const auto [type, more, verdict] = GENERATE(table<std::string, std::string, std::string>({
        {"Bd", "", "{applied: [contact.conform], others: {X: {at: [0, 50], facing: 180}}}"},
        {"WWg", "", "{rule: move.contact}"},
        {"Bd", "  Y: {side: enemy, type: Bd, behind: X}\n", "{rule: move.contact}"},
        {"Ps", "  Y: {side: enemy, type: Ps, behind: X}\n", "{rule: move.contact}"},
        {"Bd", "  Y: {side: enemy, type: Bd, at: [-35, 55]}\n", "{rule: move.contact}"},
        {"Bd", "terrain: {wall: {kind: fortification, line: [[0, 65], [40, 65]]}}\n", "{rule: move.contact}"},
    }));
    played_as_expected(
        "format: 2\ngroups: {line: {side: own, type: Cv(O), at: [0, 0], ranks: [[A, B]]}}\nelements:\n"
        "  X: {side: enemy, type: " +
        type + ", at: [12, 50]}\n" + more + "moves: [{group: line, path: [forward: 50], expect: " + verdict + "}]");
}
