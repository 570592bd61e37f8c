#include "model/wheeling.h"
#include "support/played.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

/// A warband at the origin, with its target far off straight ahead.
const std::string heading_up = R"(
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [0, 400]}
)";

}  // namespace

TEST_CASE("an advance wheels until its centre line points at the target's centre") {
    // After a right wheel of 90 degrees about (20, 0), the centre line is y = 20. The wheel costs 56.57 mm.
    played_as_expected(R"(
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [300, 20], facing: left}
moves: [{element: A, spontaneous: true, expect: {distance: 75, end: {at: [38.43, 20], facing: 90}}}]
)");
}

TEST_CASE("an advance turns about when that is cheaper, and only if it can pay for the turn") {
    const Outcome outcome = played_as_expected(R"(
elements:
  A: {side: own, type: Kn(F), at: [0, 0]}
  B: {side: own, type: Kn(F), at: [500, 0], allowance: 40}
  X: {side: enemy, type: Bd(O), at: [0, -300]}
  Y: {side: enemy, type: Bd(O), at: [501, -300]}
moves:
  - {element: A, spontaneous: true, expect: {end: {at: [0, -80], facing: 180}}}
  - {element: B, spontaneous: true, expect: {end: {at: [510, 17.32], facing: 60}}}
)");
    CHECK(step_kinds(outcome.moves[0]) == std::vector{StepKind::turn, StepKind::forward});
}

TEST_CASE("a point exactly half a base width from a front corner can be aimed at, however the table is turned") {
    const Footprint base{{{1234.5, 77}, GENERATE(0.0, 13.0, 77.0, 191.5, 303.3)}, {40, 20}};
    CHECK(angle_to_aim(base, base.pose.to_table({20, 20})).value_or(0) == Approx(90));
    CHECK_FALSE(angle_to_aim(base, base.pose.to_table({20, 19})));
}

TEST_CASE("a wheel that a neighbour prevents waits until the rear corner is clear") {
    const Outcome outcome = played_as_expected(R"(
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  B: {side: own, type: Wb(F), right_of: A}
  X: {side: enemy, type: Bd(O), at: [-150, 300]}
moves: [{element: A, spontaneous: true, expect: {distance: 75}}]
)");
    REQUIRE(step_kinds(outcome.moves[0]) == std::vector{StepKind::forward, StepKind::wheel, StepKind::forward});
    CHECK(outcome.moves[0].path.steps[0].motion.to.at.y == Approx(20).margin(0.4));
}

TEST_CASE("an advance reaches contact by wheels if it can, and by other steps if it must") {
    const Outcome outcome = played_as_expected(R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  A: {side: own, type: Kn(F), at: [10, -60]}
  B: {side: own, type: Wb(F), at: [-30, -16]}
moves:
  - {element: B, spontaneous: true, expect: {distance: 34, end: {contact: X, edge: front}}, what_if: true}
  - {element: B, path: [shift: {left: 60}]}
  - {element: A, spontaneous: true, expect: {end: {contact: X, edge: front}}}
)");
    CHECK(step_kinds(outcome.moves[0]) == std::vector{StepKind::incline});
    CHECK(step_kinds(outcome.moves[2]) == std::vector{StepKind::wheel, StepKind::forward, StepKind::wheel});
}

TEST_CASE("an element already in contact stays, lined up or not") {
    const std::string offset = GENERATE("0", "12");
    played_as_expected(R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  A: {side: own, type: Wb(F), at: [)" +
                       offset + R"(, 0]}
moves:
  - {element: A, spontaneous: true, to: {offset: {back: 10}}, expect: illegal}
  - {element: A, spontaneous: true, expect: {distance: 0}}
)");
}

TEST_CASE("an advance squares up on an enemy if it can pay, or else stops 1 mm short, and stops flush at a wall") {
    played_as_expected(heading_up + R"(  P: {side: enemy, type: Sp(O), at: [15, 40]}
moves: [{element: A, spontaneous: true, ignore: [P], expect: {stopped_by: [P], end: {contact: P}}}]
)");
    played_as_expected(heading_up + R"(  P: {side: enemy, type: Sp(O), at: [30, 72]}
moves: [{element: A, spontaneous: true, ignore: [P], expect: {stopped_by: [P], distance: 71}}]
)");
    played_as_expected(heading_up + R"(  P: {side: enemy, type: Sp(O), at: [0, 40]}
moves: [{element: A, spontaneous: true, ignore: [P], expect: {distance: 40}}]
)");
    played_as_expected(heading_up + R"(terrain: {wall: {kind: fortification, line: [[10, 33], [90, 33]]}}
moves: [{element: A, spontaneous: true, expect: {stopped_by: [wall], distance: 33}}]
)");
}

TEST_CASE("an advance that would just touch an enemy out of line stops short of it") {
    const Outcome outcome = played_as_expected(heading_up + R"(  P: {side: enemy, type: Sp(O), at: [15, 75]}
moves: [{element: A, spontaneous: true, ignore: [P]}]
)");
    CHECK(outcome.moves[0].distance == Approx(74));
}

TEST_CASE("an advance goes round a friend by the shorter side, unless the author sets one") {
    played_as_expected(heading_up + R"(  F: {side: own, type: Sp(O), at: [10, 20]}
moves:
  - {element: A, spontaneous: true, what_if: true, expect: {stopped_by: [F], end: {at: [-30, 45]}}}
  - {element: A, spontaneous: true, what_if: true, deviate: right, expect: {end: {at: [50, 25]}}}
  - {element: A, spontaneous: true, what_if: true, deviate: none, expect: {end: {at: [0, 5]}}}
)");
}

TEST_CASE("the shorter way round a line of friends counts the whole line") {
    // Clearing F is 30 mm to the left, but then G and H are in the way. It is 50 mm to the right.
    played_as_expected(heading_up + R"(  F: {side: own, type: Sp(O), at: [10, 20]}
  G: {side: own, type: Sp(O), left_of: F}
  H: {side: own, type: Sp(O), left_of: G}
moves: [{element: A, spontaneous: true, expect: {end: {at: [50, 25]}}}]
)");
}

TEST_CASE("a second rank lines up behind a friend who is fighting, and closes up behind one who is not") {
    played_as_expected(R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 60]}
  F: {side: own, type: Wb(F), contact: X, edge: front}
  A: {side: own, type: Wb(F), at: [8, 0]}
moves: [{element: A, spontaneous: true, expect: {end: {behind: F}, applied: [spontaneous.align]}}]
)");
    played_as_expected(heading_up + R"(  F: {side: own, type: Wb(F), at: [8, 60], advanced: true}
moves: [{element: A, spontaneous: true, expect: {stopped_by: [F], end: {at: [0, 40]}}}]
)");
}

TEST_CASE("an advance does not align with a friend that faces the opposite way") {
    played_as_expected(heading_up + R"(  F: {side: own, type: Sp(O), at: [30, 10], facing: 180, advanced: true}
moves: [{element: A, spontaneous: true, expect: {stopped_by: [F], end: {at: [-10, 65], facing: 0}}}]
)");
}

TEST_CASE("mounted troops pass through psiloi only if they can clear them") {
    played_as_expected(R"(
elements:
  A: {side: own, type: Kn(F), at: [0, 0]}
  B: {side: own, type: Kn(F), at: [500, 0]}
  P: {side: own, type: Ps(O), at: [0, 60]}
  Q: {side: own, type: Ps(O), at: [500, 90]}
  X: {side: enemy, type: Bd(O), at: [0, 300]}
  Y: {side: enemy, type: Bd(O), at: [500, 300]}
moves:
  - {element: A, spontaneous: true, expect: {stopped_by: [], end: {at: [0, 100]}}}
  - {element: B, spontaneous: true, deviate: none, expect: {stopped_by: [Q], end: {at: [500, 70]}}}
)");
}

TEST_CASE("the 10p reduction repeats until the corners are clear") {
    const Outcome outcome = played_as_expected(heading_up + R"(  L: {side: own, type: Wb(F), at: [-40, 75]}
  R: {side: own, type: Wb(F), at: [40, 70]}
moves: [{element: A, spontaneous: true, expect: {end: {at: [0, 65]}, applied: [spontaneous.corner-contact]}}]
)");
    CHECK(outcome.moves[0].reduction == Approx(10));
}

TEST_CASE("an overlap beside a friend who is fighting loses nothing") {
    played_as_expected(heading_up + R"(  Y: {side: enemy, type: Bd(O), at: [40, 75]}
  F: {side: own, type: Wb(F), contact: Y, edge: front}
moves: [{element: A, spontaneous: true, ignore: [Y], expect: {distance: 75}}]
)");
}

TEST_CASE("under DBM 2.1 an advance halts at the mouth of a gap") {
    played_as_expected(heading_up + R"(  F: {side: own, type: Sp(O), at: [40, 30]}
  G: {side: own, type: Sp(O), at: [-10, 75]}
moves:
  - {element: A, spontaneous: true, what_if: true, expect: {stopped_by: [G], distance: 60}}
  - {element: A, spontaneous: true, rules: dbm-2.1, expect: {distance: 30}}
)");
}
