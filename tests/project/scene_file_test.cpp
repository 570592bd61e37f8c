#include "project/scene_file.h"

#include <catch2/catch.hpp>

#include "support/process.h"
#include "support/sample_project.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;

TEST_CASE("a scene with too many panels is refused before it is solved, but can still be checked") {
    std::string scene(walk_scene);
    for (int i = 0; i < 500; ++i) scene += "  - {element: A, what_if: true, path: [forward: 1]}\n";
    const CheckedScene refused = check_to_draw(scene, {});
    CHECK(refused.status() == Status::bad_input);
    CHECK(refused.outcome.moves.empty());
    CHECK_THAT(format_diagnostics(refused.diagnostics), Contains("502 panels"));
    CHECK(check_scene(scene).outcome.moves.size() == 501);
}

TEST_CASE("a report for programs gives the cause and line of a bad --rules file") {
    const TempFolder folder;
    folder.write("walk.yaml", walk_scene);
    folder.write("club.yaml", "extends: dbm-3.0\ntitel: Club\n");
    const auto [format, place] = GENERATE(table<std::string, std::string>(
        {{"json", "\"line\":2"}, {"github", "file=club.yaml,line=2"}, {"junit", "club.yaml:2"}}));
    const RunResult result =
        run_sponno({"check", "walk.yaml", "--rules", "club.yaml", "--format", format}, {.folder = folder.path()});
    CHECK(result.exit_code == 2);
    CHECK_THAT(result.out, Contains("titel") && Contains(place));
}
