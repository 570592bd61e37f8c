#include "support/played.h"
#include "support/random_tables.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

const std::string pair_of_auxilia = "groups: {pair: {side: own, type: Ax(O), at: [0, 0], ranks: [[L, R]]}}\n";

}  // namespace

TEST_CASE("a group wheels about its outer front corner, and the far corner counts") {
    // The far corner is 80 mm out: 30 degrees is a chord of 41.41 mm, and 60 degrees one of 80.
    played_as_expected(pair_of_auxilia + R"(moves:
  - {group: pair, what_if: true, path: [wheel: {right: 30}], expect: {each: {L: {distance: 41.41}, R: {distance: 20.71}}}}
  - {group: pair, what_if: true, path: [wheel: {left: 30}], expect: {distance: 41.41, end: {at: [-2.68, 10], facing: 330}}}
  - {group: pair, path: [wheel: {left: 60}], expect: {verdict: illegal, rule: move.distance}}
)");
}

TEST_CASE("a group may not shift, go back, pivot or turn") {
    const std::string step = GENERATE("shift: {left: 5}", "back: 5", "pivot: {left: 5, about: centre}", "turn: 180");
    const Outcome outcome = played_as_expected(pair_of_auxilia + "moves: [{group: pair, path: [" + step +
                                               "], expect: {verdict: illegal, rule: group.shape}}]");
    for (const MoveOutcome& member : outcome.moves) {
        CHECK(std::count(member.applied.begin(), member.applied.end(), rule::group_shape) == 1);
    }
}

TEST_CASE("a group is joined by edges and corners, and faces one way") {
    const std::string placement = GENERATE("right_of: A, offset: {back: 5}", "right_of: A, offset: {right: 1}",
                                           "at: [40, -20], facing: 180", "at: [40, -20]");
    played_as_expected(
        "elements:\n  A: {side: own, type: Ax(O), at: [0, 0]}\n  B: {side: own, type: Ax(O), " + placement +
        "}\nmoves: [{group: [A, B], path: [forward: 5], expect: {verdict: illegal, rule: group.shape}}]");
}

TEST_CASE("a group moves at its slowest element's pace, and shares one verdict") {
    const Outcome outcome = played_as_expected(R"(
elements:
  K: {side: own, type: Kn(F), at: [0, 0]}
  B: {side: own, type: Bd(O), right_of: K}
moves:
  - {group: [K, B], path: [forward: 51], expect: {verdict: illegal, rule: move.distance}}
  - {group: [K, B], path: [forward: 50]}
  - {element: K, path: [forward: 1], expect: {verdict: illegal, rule: move.once}}
)");
    CHECK(outcome.moves[0].allowance.mm == Approx(50));
    CHECK(outcome.moves[0].allowance.of == 1);
}

TEST_CASE("one element lined up is enough for a group's contact") {
    played_as_expected(pair_of_auxilia + R"(elements:
  X: {side: enemy, type: Sp(O), at: [0, 30]}
  Y: {side: enemy, type: Sp(O), at: [50, 30]}
moves: [{group: pair, path: [forward: 30]}]
)");
    played_as_expected(pair_of_auxilia + R"(elements: {Y: {side: enemy, type: WWg(O), at: [50, 30]}}
moves: [{group: pair, path: [forward: 30], expect: {verdict: illegal, rule: move.contact}}]
)");
}

TEST_CASE("a group's way is found from its end alone") {
    const Outcome outcome = played_as_expected(pair_of_auxilia + R"(moves:
  - {group: pair, what_if: true, to: {offset: {forward: 40}}, expect: {distance: 40}}
  - {group: pair, what_if: true, to: {at: [-2.68, 30], facing: 330}, expect: {distance: 61.41}}
  - {group: pair, what_if: true, to: {offset: {forward: 55, right: 5}}}
  - {group: pair, to: {offset: {left: 10}}, expect: {verdict: illegal, rule: group.shape}}
  - {group: pair, to: {offset: {forward: 80}}, expect: {verdict: illegal, rule: move.distance}}
)");
    CHECK(step_kinds(outcome.moves[2]) == std::vector{StepKind::forward, StepKind::wheel});
}

TEST_CASE("a group's end that takes three wheels is found") {
    const std::string steps = GENERATE("wheel: {left: 68.9}, wheel: {right: 30.2}, wheel: {left: 24.6}",
                                       "wheel: {right: 60}, wheel: {left: 40}, wheel: {right: 30}");
    const Scene scene = scene_from(R"(
elements:
  A: {side: own, type: Cv(O), at: [0, 0], allowance: 135}
  B: {side: own, type: Cv(O), behind: A, allowance: 135}
moves: [{group: [A, B], path: [)" + steps +
                                   "]}]");
    REQUIRE(play(scene).ok());
    CHECK(play(with_end_only(scene)).ok());
}

TEST_CASE("a column forms nearest first, then as listed, each within its own move") {
    played_as_expected(R"(
groups: {line: {side: own, type: Ax(O), at: [0, 0], ranks: [[A, B, C, D]]}}
moves:
  - {group: line, contract: A, path: [forward: 70], expect: {verdict: illegal, rule: move.distance}}
  - {group: [A, B, C], contract: B, path: [forward: 70], expect: {each: {A: {end: {at: [40, 50]}}, C: {end: {at: [40, 30]}}}}}
)");
}

TEST_CASE("a contracting group is exempt from the rule for gaps") {
    const std::string gap = R"(
rules: dbm-2.1
elements:
  F: {side: own, type: Sp(O), at: [-40, 35]}
  G: {side: own, type: Sp(O), at: [10, 80]}
)";
    played_as_expected(gap + pair_of_auxilia + R"(moves:
  - {group: pair, path: [forward: 60], expect: {verdict: illegal, rule: gap.entry}}
  - {group: pair, contract: L, path: [forward: 60]}
)");
}

TEST_CASE("the head of a column may not start behind another of its group") {
    played_as_expected(R"(
groups: {file: {side: own, type: Ax(O), at: [0, 0], ranks: [[A], [B]]}}
moves: [{group: file, contract: B, path: [forward: 60], expect: {verdict: illegal, rule: group.shape}}]
)");
}
