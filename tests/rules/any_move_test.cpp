#include "support/played.h"

using namespace sponno;
using namespace sponno::testing;

TEST_CASE("each front corner counts the chord of each step, and the larger total is the distance") {
    // A 60 degree wheel moves the outer corner one base width. A turn moves both by the diagonal, 50 mm.
    played_as_expected(R"(
elements: {A: {side: own, type: Kn(F), at: [0, 0]}}
moves:
  - {element: A, what_if: true, path: [wheel: {left: 60}, forward: 10], expect: {distance: 50}}
  - {element: A, what_if: true, path: [wheel: {left: 60}, wheel: {right: 60}], expect: {distance: 40}}
  - {element: A, what_if: true, path: [turn: 180], expect: {distance: 50, end: {at: [0, -30], facing: 180}}}
  - {element: A, what_if: true, path: [incline: {back: 30, left: 40}], expect: {distance: 50}}
)");
}

TEST_CASE("a move may pass its allowance by the tolerance and no more") {
    played_as_expected(R"(
elements: {A: {side: own, type: Bd(O), at: [3, 7], facing: 33}}
moves:
  - {element: A, what_if: true, path: [forward: 50.1]}
  - {element: A, path: [forward: 50.11], expect: {verdict: illegal, rule: move.distance}}
)");
}

TEST_CASE("an allowance follows the scale, the measure and the scene's own figure") {
    const auto allowance = [](const std::string& settings, const std::string& extra) {
        return played_as_expected(settings + "\nelements: {A: {side: own, type: Cv(F), at: [0, 0]" + extra +
                                  "}}\nmoves: [{element: A, path: [forward: 1]}]")
            .moves[0]
            .allowance;
    };
    CHECK(allowance("measure: imperial", "").mm == Approx(127));
    CHECK(allowance("scale: 25mm", "").mm == Approx(200));
    CHECK_FALSE(allowance("", "").verified);
    CHECK(allowance("", ", allowance: 30p").mm == Approx(15));
    CHECK(allowance("", ", allowance: 30p").source == Allowance::Source::scene);
}

TEST_CASE("a base slides along an edge freely, and collides only beyond the tolerance") {
    played_as_expected(R"(
elements:
  A: {side: own, type: Kn(F), at: [0, 0]}
  B: {side: own, type: Sp(O), at: [39.9, 40]}
  C: {side: own, type: Kn(F), at: [200, 0]}
  D: {side: own, type: Sp(O), at: [239.85, 40]}
moves:
  - {element: A, path: [forward: 90]}
  - {element: C, path: [forward: 90], expect: {verdict: illegal, rule: move.collision}}
)");
}

TEST_CASE("a base may enter the bay of a concave lake but not the lake, and scenery stops nothing") {
    played_as_expected(R"(
elements: {A: {side: own, type: Kn(F), at: [0, 0]}}
terrain:
  lake: {kind: impassable, outline: [[-80, 20], [-30, 20], [-30, 60], [30, 60], [30, 20], [80, 20], [80, 200], [-80, 200]]}
  wood: {kind: scenery, outline: [[-30, 5], [30, 5], [0, 18]]}
moves:
  - {element: A, what_if: true, path: [forward: 60]}
  - {element: A, path: [forward: 61], expect: {verdict: illegal, rule: move.collision}}
  - {element: A, to: {at: [0, 95]}, expect: {verdict: illegal, rule: move.collision}}
)");
}

TEST_CASE("psiloi pass through friends only straight and in line, and never through the enemy") {
    played_as_expected(R"(
elements:
  P: {side: own, type: Ps(O), at: [0, 0]}
  Ahead: {side: own, type: Sp(O), at: [5, 5], facing: 180}
  Behind: {side: enemy, type: Sp(O), at: [0, -25], facing: 0}
  Across: {side: own, type: Sp(O), at: [200, 30], facing: 90}
  Q: {side: own, type: Ps(O), at: [200, 0]}
moves:
  - {element: P, what_if: true, path: [forward: 45]}
  - {element: P, path: [forward: 30], expect: {verdict: illegal, rule: move.collision}}
  - {element: P, path: [incline: {forward: 45, right: 3}], expect: {verdict: illegal, rule: move.collision}}
  - {element: P, path: [back: 50], expect: {verdict: illegal, rule: move.collision}}
  - {element: Q, path: [forward: 72], expect: {verdict: illegal, rule: move.collision}}
)");
}

TEST_CASE("mounted troops pass through psiloi, and a scene may let anyone through anyone") {
    played_as_expected(R"(
elements:
  K: {side: own, type: Kn(F), at: [0, 0]}
  P: {side: own, type: Ps(O), ahead_of: K}
  B: {side: own, type: Bd(O), at: [200, 0], passes_through: [S]}
  S: {side: own, type: Sp(O), ahead_of: B}
moves:
  - {element: K, path: [forward: 50]}
  - {element: B, path: [forward: 20], expect: {verdict: illegal, rule: move.collision}}
  - {element: B, path: [incline: {forward: 35, left: 10}]}
)");
}

TEST_CASE("contact must be lined up, on the front, the rear or a flank") {
    played_as_expected(R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  Second: {side: enemy, type: Bd(O), behind: X}
  A: {side: own, type: LH(O), contact: X, edge: left, offset: {back: 20}}
  B: {side: own, type: LH(O), at: [-30, -30], facing: 45}
moves:
  - {element: A, what_if: true, path: [forward: 20]}
  - {element: A, path: [shift: {right: 5}, forward: 20], expect: {verdict: illegal, rule: move.contact}}
  - {element: B, what_if: true, to: {overlap: X, edge: right}}
  - {element: B, to: {at: [-20, 0], facing: 45}, expect: {verdict: illegal, rule: move.contact}}
)");
}

TEST_CASE("a move that breaks several rules lists them all, in the order that leads") {
    const Outcome outcome = played_as_expected(R"(
elements:
  A: {side: own, type: Bd(O), at: [0, 0], moved: true}
  B: {side: own, type: Bd(O), at: [0, 30]}
  X: {side: enemy, type: Bd(O), at: [10, 90]}
moves:
  - {element: A, path: [forward: 90], to: {at: [0, 80]}, expect: {verdict: illegal, rule: move.once}}
)");
    CHECK(rules_broken(outcome.moves[0]) ==
          std::vector{rule::move_once, rule::move_collision, rule::move_distance, rule::move_contact, rule::move_end});
}

TEST_CASE("an illegal move and a what-if leave the element where it was") {
    const Outcome outcome = played_as_expected(R"(
elements: {A: {side: own, type: Bd(O), at: [0, 0]}}
moves:
  - {element: A, path: [forward: 60], expect: illegal}
  - {element: A, path: [forward: 20], what_if: true}
  - {element: A, path: [forward: 10], expect: {end: {at: [0, 10]}}}
)");
    CHECK_FALSE(outcome.moves[1].played);
    CHECK(outcome.moves[2].played);
}
