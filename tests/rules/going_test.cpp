#include "report/words.h"
#include "support/played.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

const std::string brush = "terrain: {brush: {kind: rough, outline: [[-60, 20], [-16, 20], [-16, 30], [-60, 30]]}}\n";

}  // namespace

TEST_CASE("the slowest going that any part of a base is ever in sets its whole move") {
    played_as_expected(R"(
elements: {A: {side: own, type: Cv(O), at: [0, 0], allowance: {rough: 60, difficult: 30}}}
terrain:
  brush: {kind: rough, outline: [[-60, 20], [-16, 20], [-16, 30], [-60, 30]]}
  bog: {kind: difficult, outline: [[19, 50], [60, 50], [60, 60], [19, 60]]}
moves:
  - {element: A, what_if: true, path: [forward: 50], expect: {applied: [move.going]}}
  - {element: A, path: [forward: 51], expect: {rule: move.going}}
  - {element: A, path: [forward: 101], expect: {rule: move.distance}}
  - {element: A, what_if: true, path: [back: 100]}
)");
}

TEST_CASE("a base that starts deep in slow going is slowed, which is certain without a search") {
    const Outcome outcome = played_as_expected(R"(
elements: {A: {side: own, type: Cv(O), at: [0, 0], allowance: {rough: 60}}}
terrain: {wood: {kind: rough, outline: [[-900, -900], [900, -900], [900, 900], [-900, 900]]}}
moves: [{element: A, to: {at: [0, 70]}, expect: {rule: move.going}}, {element: A, to: {at: [0, 60]}}]
)");
    CHECK(outcome.moves[0].proof == Proof::exact);
}

TEST_CASE("the search goes round slow going, and round going for which there is no figure") {
    const std::string allowance = GENERATE(", allowance: {rough: 50}", "");
    const Outcome outcome = played_as_expected("elements: {A: {side: own, type: Cv(O), at: [0, 0]" + allowance +
                                               "}}\n" + brush + "moves: [{element: A, to: {at: [0, 90]}}]");
    CHECK(outcome.moves[0].met.empty());
}

TEST_CASE("a move that needs a missing figure is undecided, and the reason shows the line to add") {
    const Scene scene = scene_from("elements: {A: {side: own, type: Cv(O), at: [0, 0]}}\n" + brush +
                                   "moves: [{element: A, path: [forward: 25]}, {element: A, path: [forward: 101]}]");
    const Outcome outcome = play(scene);
    CHECK(outcome.moves[0].verdict == Verdict::undecided);
    CHECK_THAT(reason(scene, outcome.moves[0]),
               Catch::Contains("allowance: {rough: ...p}") && Catch::Contains("Cv: {move:"));
    CHECK(outcome.moves[1].rule == rule::move_distance);
}

TEST_CASE("a single allowance holds in any going") {
    played_as_expected("elements: {A: {side: own, type: Cv(O), at: [0, 0], allowance: 90}}\n" + brush +
                       "moves: [{element: A, path: [forward: 90]}]");
}

TEST_CASE("a group goes at the pace of whichever of it is slowest in its own going") {
    played_as_expected(
        "groups: {line: {side: own, type: Cv(O), at: [0, 0], allowance: {rough: 40}, ranks: [[A, B]]}}\n" + brush + R"(
moves:
  - {group: line, path: [forward: 41], expect: {rule: move.going}}
  - {group: line, path: [forward: 21, wheel: {left: 15}], expect: {rule: move.going}}
  - {group: line, to: {at: [0, 40]}}
)");
}

TEST_CASE("an advance stops short of going that it has gone too far to enter, and otherwise slows") {
    played_as_expected(R"(
elements:
  A: {side: own, type: Kn(F), at: [0, 0], allowance: {rough: 50}}
  B: {side: own, type: Kn(F), at: [500, 40], allowance: {rough: 50}}
  X: {side: enemy, type: Bd, at: [0, 300]}
  Y: {side: enemy, type: Bd, at: [500, 300]}
terrain: {brush: {kind: rough, outline: [[-90, 70], [600, 70], [600, 99], [-90, 99]]}}
moves:
  - {element: A, spontaneous: true, expect: {distance: 70}}
  - {element: B, spontaneous: true, expect: {distance: 50}}
)");
}

TEST_CASE("an element or a column whose front keeps to a road has its figure, or that for good going") {
    played_as_expected(R"(
elements:
  A: {side: own, type: Bd(O), at: [0, 0], allowance: {rough: 25, road: 120}}
  B: {side: own, type: Bd(O), at: [0, -100], allowance: {rough: 25}}
groups:
  column: {side: own, type: Bd(O), at: [0, -200], allowance: {rough: 25, road: 70}, ranks: [[C], [D]]}
  line: {side: own, type: Bd(O), at: [0, -400], allowance: {rough: 25, road: 70}, ranks: [[E, F]]}
terrain:
  brush: {kind: rough, outline: [[-300, -500], [300, -500], [300, 300], [-300, 300]]}
  lane: {kind: road, line: [[0, -500], [0, 50], [100, 120]]}
moves:
  - {element: A, path: [forward: 110], expect: illegal}
  - {element: A, to: {at: [50, 85], facing: 55}}
  - {element: B, path: [forward: 50]}
  - {group: column, path: [forward: 70]}
  - {group: line, path: [forward: 50], expect: {rule: move.going}}
)");
}
