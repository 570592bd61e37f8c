#include "site/player.h"

#include <catch2/catch.hpp>

#include "solver/play.h"
#include "support/scenes.h"

using namespace sponno;
using Catch::Contains;
using Catch::StartsWith;

namespace {

/// The steps of a panel that shows every move.
std::vector<PlayerStep> steps_of(const std::string& yaml) {
    PlayedScene played{"scene", testing::scene_from("format: 2\n" + yaml)};
    played.scene.figures = {{.label = "I", .after = played.scene.moves.size()}};
    played.outcome = play(played.scene);
    return player_of(played, Panels(played.scene, played.outcome), 0, nullptr).steps;
}

/// The step that is called wrong, counted from 1; or 0.
std::size_t wrong_step(const std::string& move) {
    const std::vector<PlayerStep> steps = steps_of(R"(
elements:
  A: {side: own, type: Cv(O), at: [0, 0]}
  F: {side: own, type: Bd(O), at: [0, 45]}
moves: [{element: A, )" + move + "}]");
    const auto wrong = std::find_if(steps.begin(), steps.end(), [](const PlayerStep& step) { return step.wrong; });
    return wrong == steps.end() ? 0 : static_cast<std::size_t>(wrong - steps.begin()) + 1;
}

}  // namespace

TEST_CASE("the step in which a move goes wrong is the one that is marked") {
    CHECK(wrong_step("path: [forward: 10, forward: 30, back: 35]") == 2);
    CHECK(wrong_step("path: [forward: 30, forward: 20, back: 45]") == 2);
    CHECK(wrong_step("path: [back: 10, wheel: {left: 30}, back: 90, back: 5]") == 3);
    CHECK(wrong_step("path: [back: 90, wheel: {left: 90}, back: 5]") == 2);
    CHECK(wrong_step("path: [back: 10, back: 10]") == 0);
    CHECK(wrong_step("path: [back: 200], ruling: {verdict: legal, because: It marches.}") == 0);
    CHECK(wrong_step("path: [back: 200], ruling: none") == 0);
}

TEST_CASE("the player shows who is pushed, who is destroyed, and where a bound begins") {
    const std::vector<PlayerStep> steps = steps_of(R"(
elements:
  X: {side: enemy, type: Sp(O), at: [0, 0]}
  Y: {side: enemy, type: Sp(O), behind: X}
  A: {side: own, type: Wb(O), contact: X}
moves:
  - {element: X, outcome: recoil}
  - {element: Y, outcome: destroyed}
  - next: bound
  - {element: A, path: [back: 10]}
)");
    REQUIRE(steps.size() == 3);
    CHECK(steps[0].words == "X: back 15 mm, pushing back Y");
    CHECK_THAT(steps[0].motions, StartsWith("0 ") && Contains(";1 "));
    CHECK((steps[1].words == "Y: is destroyed" && steps[1].removes == 1U));
    CHECK(steps[2].words == "Next bound. A: back 10 mm");
}

TEST_CASE("an enemy conforms after the group has reached it") {
    const std::vector<PlayerStep> steps = steps_of(R"(
groups:
  horse: {side: enemy, type: LH(O), at: [10, 60], facing: 200, ranks: [[X]]}
  line: {side: own, type: Cv(O), at: [-30, 0], ranks: [[A, B]]}
moves: [{group: line, path: [forward: 53.16]}]
)");
    REQUIRE(steps.size() == 2);
    CHECK_THAT(steps[1].words, StartsWith("X: turns to line up"));
}

TEST_CASE("round a bend the head of a column goes first, and each base follows on its own track") {
    const std::vector<PlayerStep> steps = steps_of(R"(
groups: {column: {side: own, type: Ax(O), at: [0, 0], ranks: [[A], [B], [C]]}}
moves: [{group: column, path: [wheel: {left: 45}, forward: 40]}]
)");
    REQUIRE(steps.size() == 4);
    CHECK(steps[0].words == "A: wheel left 45°");
    CHECK(steps[2].words == "B: follows");
    CHECK(std::count(steps[2].motions.begin(), steps[2].motions.end(), ';') == 2);
}

TEST_CASE("the bases of a trial expansion are taken back together") {
    const std::vector<PlayerStep> steps = steps_of(R"(
groups: {column: {side: own, type: Ax(O), at: [0, 0], ranks: [[A], [B], [C]]}}
moves: [{group: column, expand: right, what_if: true}]
)");
    REQUIRE(steps.size() == 2);
    CHECK(steps[0].trial);
    CHECK(steps[0].trial == steps[1].trial);
}
