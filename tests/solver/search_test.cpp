#include "solver/find_way.h"
#include "support/played.h"
#include "support/searched_move.h"

using namespace sponno;
using namespace sponno::testing;

TEST_CASE("with nothing in the way a move is one step, named as a player would") {
    const Outcome outcome = played_as_expected(R"(
elements: {A: {side: own, type: Kn(F), at: [0, 0]}}
moves:
  - {element: A, what_if: true, to: {at: [0, -30]}}
  - {element: A, what_if: true, to: {at: [36, 48]}, expect: {distance: 60}}
  - {element: A, what_if: true, to: {at: [20, 20], facing: 90}}
  - {element: A, what_if: true, to: {at: [0, -30], facing: 180}}
)");
    const std::array expected{StepKind::back, StepKind::incline, StepKind::wheel, StepKind::turn};
    for (std::size_t i = 0; i < expected.size(); ++i) CHECK(step_kinds(outcome.moves[i]) == std::vector{expected[i]});
}

TEST_CASE("a way is found through a slot exactly one base wide, at any angle to the mover") {
    const std::string facing = GENERATE("0", "17", "90", "215");
    const std::string slack = GENERATE("0", "-0.08");
    const Outcome outcome = played_as_expected(R"(
elements:
  L: {side: own, type: Sp(O), at: [0, 0], facing: )" +
                                               facing + R"(}
  L2: {side: own, type: Sp(O), left_of: L}
  R: {side: own, type: Sp(O), right_of: L, offset: {right: 40}}
  R2: {side: own, type: Sp(O), right_of: R, offset: {right: 0}}
  Mark: {side: own, type: Sp(O), right_of: L, offset: {forward: 300, right: )" +
                                               slack + R"(}}
  A: {side: own, type: Wb(F), behind: L, offset: {back: 12, right: 25}, rotate: 25, allowance: 100}
moves: [{element: A, to: {ahead_of: Mark, offset: {back: 285, right: 8}, rotate: -20}}]
)");
    CHECK(outcome.moves[0].path.steps.size() <= 4);
}

TEST_CASE("the shortest way round a base is found, and one a little longer than the move is refused") {
    // 40 mm aside, 45 mm along the friend's flank, and 40 mm back in.
    const Outcome outcome = played_as_expected(R"(
elements:
  A: {side: own, type: Kn(F), at: [0, 0], allowance: 125}
  F: {side: own, type: Sp(O), ahead_of: A}
  B: {side: own, type: Kn(F), at: [500, 0], allowance: 110}
  G: {side: own, type: Sp(O), ahead_of: B}
moves:
  - {element: A, to: {ahead_of: F}}
  - {element: B, to: {ahead_of: G}, expect: {verdict: illegal, rule: move.distance}}
)");
    CHECK(outcome.moves[1].proof == Proof::search);
    CHECK(outcome.moves[1].resolution > 0);
    CHECK(rules_broken(outcome.moves[1]) == std::vector{rule::move_distance});
}

TEST_CASE("a dog-leg is drawn from the two positions alone, and breaks only the rule for gaps") {
    const Outcome outcome = played_as_expected(R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  Y: {side: own, type: Bd(O), at: [64, 45]}
  A: {side: own, type: Wb(F), at: [72, 10], facing: left}
moves: [{element: A, to: {contact: X, edge: left}, expect: {verdict: illegal, rule: gap.straight}}]
)");
    CHECK(rules_broken(outcome.moves[0]) == std::vector{RuleId{"gap.straight"}});
    CHECK(outcome.moves[0].path.steps.size() == 2);
}

TEST_CASE("an end beyond the ruler is certainly too far, whatever lies between") {
    const Outcome outcome = played_as_expected(R"(
elements:
  A: {side: own, type: Bd(O), at: [0, 0]}
  F: {side: own, type: Sp(O), at: [10, 50]}
moves: [{element: A, to: {at: [0, 120]}, expect: {verdict: illegal, rule: move.distance}}]
)");
    CHECK(outcome.moves[0].proof == Proof::exact);
    CHECK(rules_broken(outcome.moves[0]) == std::vector{rule::move_distance});
}

TEST_CASE("a long wall makes a move too far, and a closed one makes it impossible") {
    const std::string move =
        "\nelements: {A: {side: own, type: Kn(F), at: [0, 0]}}\nmoves: [{element: A, to: {at: [0, 60]}, ";
    played_as_expected("terrain: {wall: {kind: fortification, line: [[-900, 15], [900, 15]]}}" + move +
                       "expect: {verdict: illegal, rule: move.distance}}]");
    const Outcome outcome = played_as_expected(
        "terrain: {fort: {kind: fortification, line: [[-60, 15], [60, 15], [60, 99], [-60, 99], [-60, 15]]}}" + move +
        "expect: {verdict: illegal, rule: move.collision}}]");
    CHECK(outcome.moves[0].breaches.at(0).how == "walled-off");
}

TEST_CASE("an end far across a crowded table is too far, though no way round is traced") {
    std::string scene = "elements:\n  A: {side: own, type: Bd(O), at: [0, -100]}\n";
    for (int i = 0; i < 400; ++i) {
        scene += "  E" + std::to_string(i) + ": {side: own, type: Sp(O), at: [" +
                 std::to_string(40 * (i % 200) - 4000) + ", " + std::to_string(15 * (i / 200)) + "]}\n";
    }
    played_as_expected(scene +
                       "moves: [{element: A, to: {at: [0, 100]}, expect: {verdict: illegal, rule: move.distance}}]");
}

TEST_CASE("psiloi find their way straight through a line") {
    played_as_expected(R"(
groups: {line: {side: own, type: Sp(O), at: [-80, 25], ranks: [[B, C, D, E, F]]}}
elements: {P: {side: own, type: Ps(O), at: [0, 0]}}
moves: [{element: P, to: {at: [15, 55]}}]
)");
}

TEST_CASE("a search that runs out of its budget is undecided, not illegal") {
    const Scene scene = scene_from(R"(
elements:
  A: {side: own, type: Kn(F), at: [0, 0], allowance: 130}
  F: {side: own, type: Sp(O), ahead_of: A}
)");
    const Position position(scene);
    const Rulebook rules = scene.rulebook();
    const Judged starved = find_way({position, rules, 0}, {{0, 45}, 0}, 2);
    CHECK(starved.unfinished);
    CHECK(starved.judgement.legal());
    CHECK_FALSE(find_way({position, rules, 0}, {{0, 45}, 0}).unfinished);
}

TEST_CASE("the search goes on for a tight way that takes it over a thousand trials to find") {
    const unsigned seed = GENERATE(615U, 1214U, 1917U, 2838U, 3857U, 4708U, 8004U, 8276U, 8586U, 12635U, 18269U);
    CAPTURE(seed);
    CHECK(play(searched_move(seed)).moves.front().verdict == Verdict::legal);
}
