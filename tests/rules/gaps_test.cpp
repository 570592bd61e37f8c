#include "support/played.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

/// The gap runs from X's corner (20, 15) to Y's corner (38, 39): 18 by 24, which is 30 mm.
const std::string aslant = R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  Y: {side: own, type: Bd(O), at: [58, 54]}
  A: {side: own, type: Wb(F), at: [75, 19], facing: left}
moves:
)";

}  // namespace

TEST_CASE("a gap between two corners is the line between them") {
    const Outcome outcome = played_as_expected(aslant + "  - {element: A, path: [forward: 50]}");
    REQUIRE(outcome.moves[0].met.size() == 1);
    CHECK(outcome.moves[0].met[0].width->length() == Approx(30));
    CHECK(outcome.moves[0].met[0].pieces.at(0).size() == 2);
}

TEST_CASE("in a gap an element may go forward and back, and do anything once it is out") {
    played_as_expected(aslant + R"(
  - {element: A, what_if: true, path: [forward: 45, back: 12, shift: {left: 10}]}
  - {element: A, path: [forward: 45, back: 2, shift: {left: 10}], expect: {verdict: illegal, rule: gap.straight}}
  - {element: A, path: [forward: 45, pivot: {right: 3, about: front-right}], expect: {verdict: illegal, rule: gap.straight}}
)");
}

TEST_CASE("many small strays in a gap add up") {
    played_as_expected(aslant + R"(
  - {element: A, what_if: true, path: [forward: 45, shift: {left: 0.08}]}
  - element: A
    path: [forward: 45, shift: {left: 0.08}, forward: 1, shift: {left: 0.08}]
    expect: {verdict: illegal, rule: gap.straight}
)");
}

TEST_CASE("under DBM 2.1 a gap may not be entered at all") {
    played_as_expected(aslant + R"(
  - {element: A, rules: dbm-2.1, what_if: true, path: [forward: 37]}
  - {element: A, rules: dbm-2.1, path: [forward: 38], expect: {verdict: illegal, rule: gap.entry}}
)");
}

TEST_CASE("a gap that an element starts in binds it only after it has left") {
    played_as_expected(R"(
elements:
  Rear: {side: own, type: Sp(O), at: [0, 0]}
  Front: {side: own, type: Sp(O), at: [0, 50]}
  A: {side: own, type: LH(O), at: [0, 32]}
moves:
  - {element: A, what_if: true, path: [shift: {left: 30}, shift: {right: 20}]}
  - {element: A, path: [shift: {left: 45}, shift: {right: 20}], expect: {verdict: illegal, rule: gap.straight}}
)");
}

TEST_CASE("obstacles a base width apart have no gap") {
    played_as_expected(R"(
elements:
  Rear: {side: own, type: Sp(O), at: [0, 0]}
  Front: {side: own, type: Sp(O), at: [0, 55]}
  A: {side: own, type: Wb(F), at: [45, 30]}
moves:
  - {element: A, path: [shift: {left: 45}]}
)");
}

TEST_CASE("a notch in an outline is a gap with itself, whichever way round the outline is written") {
    const std::string outline =
        GENERATE("[[0, -20], [60, -20], [60, 0], [10, 0], [10, 30], [60, 30], [60, 50], [0, 50]]",
                 "[[0, 50], [60, 50], [60, 30], [10, 30], [10, 0], [60, 0], [60, -20], [0, -20]]");
    played_as_expected("terrain: {cliff: {kind: impassable, outline: " + outline + R"(}}
elements: {A: {side: own, type: Wb(F), at: [85, 25]}}
moves:
  - {element: A, what_if: true, path: [shift: {left: 5}]}
  - {element: A, path: [shift: {left: 20}], expect: {verdict: illegal, rule: gap.straight}}
)");
}

TEST_CASE("the shore of a wide bay is no gap") {
    played_as_expected(R"(
terrain:
  lake: {kind: impassable, outline: [[-60, 0], [-40, 14], [-20, 21], [0, 24], [20, 21], [40, 14], [60, 0], [0, 80]]}
elements: {A: {side: own, type: Wb(F), at: [-10, 0]}}
moves:
  - {element: A, path: [incline: {forward: 21, right: 10}]}
)");
}

TEST_CASE("a gap lies between a base and a wall too") {
    played_as_expected(R"(
terrain: {wall: {kind: fortification, line: [[-100, 30], [0, 30], [100, 30]]}}
elements:
  B: {side: own, type: Sp(O), at: [0, 0]}
  A: {side: own, type: Wb(F), at: [45, 25]}
moves:
  - {element: A, what_if: true, path: [shift: {left: 5}]}
  - {element: A, path: [shift: {left: 6}], expect: {verdict: illegal, rule: gap.straight}}
)");
}

TEST_CASE("friends that psiloi could pass through form no gap for a straight move") {
    played_as_expected(R"(
rules: dbm-2.1
elements:
  P: {side: own, type: Ps(O), at: [0, 0]}
  Left: {side: own, type: Sp(O), at: [-30, 25]}
  Right: {side: own, type: Sp(O), at: [30, 25]}
moves:
  - {element: P, path: [forward: 50]}
)");
}
