#include <fmt/format.h>

#include "support/played.h"

using namespace sponno;
using namespace sponno::testing;

TEST_CASE("the last base width of a move into line is free of gaps, and may brush other bases") {
    const auto [reaches, verdict] = GENERATE(std::pair(4.9, "legal"), std::pair(5.2, "illegal"));
    played_as_expected(fmt::format(R"(
elements:
  X: {{side: enemy, type: Sp(O), at: [0, 36]}}
  A: {{side: own, type: Sp(O), at: [0, 0]}}
  F: {{side: own, type: Sp(O), at: [{}, 18]}}
moves:
  - {{element: A, path: [forward: 35], expect: {{rule: move.collision}}}}
  - {{element: A, path: [forward: 36], expect: {}}}
)",
                                   reaches - 40, verdict));
}

TEST_CASE("a base squares up behind a friend, but not on a flank, in a group, or from further than a base width") {
    played_as_expected(R"(
elements:
  F: {side: own, type: Sp(O), at: [0, 75]}
  G: {side: own, type: Sp(O), at: [37, 40]}
  A: {side: own, type: Cv(O), depth: 15, at: [0, 24]}
  B: {side: own, type: Cv(O), depth: 15, at: [300, 0]}
  H: {side: own, type: Sp(O), at: [300, 75]}
  I: {side: own, type: Sp(O), at: [337, 30]}
  X: {side: enemy, type: Sp(O), at: [580, 56], facing: left}
  C: {side: own, type: Cv(O), depth: 15, at: [600, 0]}
  J: {side: own, type: Sp(O), at: [637, 18]}
moves:
  - {group: [A], path: [forward: 36], expect: {rule: move.collision}}
  - {element: A, path: [forward: 36], expect: {applied: [move.square-up]}}
  - {element: B, path: [forward: 60], expect: {rule: move.collision}}
  - {element: C, path: [forward: 36], to: {contact: X, edge: left}, expect: {rule: move.collision}}
)");
}

TEST_CASE("a wall stops a base that squares up") {
    played_as_expected(R"(
elements:
  X: {side: enemy, type: Sp(O), at: [0, 36]}
  A: {side: own, type: Sp(O), at: [0, 0]}
terrain: {wall: {kind: fortification, line: [[-18, 9], [-70, 9]]}}
moves: [{element: A, path: [forward: 36], expect: {rule: move.collision}}]
)");
}

TEST_CASE("a touch that starts no combat is illegal, but corner to corner and side along side are not") {
    played_as_expected(R"(
elements:
  X: {side: enemy, type: Sp(O), at: [0, 0]}
  A: {side: own, type: LH(O), at: [-40, -40]}
moves:
  - {element: A, to: {at: [5, -10], facing: 30}, expect: {rule: move.contact}}
  - {element: A, to: {at: [10, -30], facing: 180}, expect: {rule: move.contact}}
  - {element: A, what_if: true, path: [forward: 40]}
  - {element: A, what_if: true, path: [forward: 48]}
  - {element: A, what_if: true, path: [forward: 55]}
)");
}

TEST_CASE("no gap is measured through a third base") {
    const Outcome outcome = played_as_expected(R"(
elements:
  X: {side: enemy, type: Sp(O), at: [0, 0]}
  Y: {side: enemy, type: Sp(O), behind: X}
  F: {side: own, type: Sp(O), at: [-20, -8], facing: -12}
  A: {side: own, type: Ps(O), at: [30, -50], passes_through: [X]}
moves: [{element: A, path: [forward: 49]}]
)");
    for (const Patch& gap : outcome.moves[0].met) CHECK(gap.things.front().index != 1);
}

TEST_CASE("the way between two finely drawn marshes is found") {
    std::string terrain = "terrain:\n";
    for (const int side : {-1, 1}) {
        terrain += fmt::format("  marsh{}: {{kind: impassable, outline: [", side + 1);
        for (int i = 0; i < 120; ++i) {
            const Point corner = Point{66.0 * side, 60} + heading(3.0 * i) * (40 + 3 * std::sin(radians(18.0 * i)));
            terrain += fmt::format("[{:.3f}, {:.3f}],", corner.x, corner.y);
        }
        terrain += "]}\n";
    }
    played_as_expected(terrain + R"(
elements: {A: {side: own, type: LH(F), at: [0, 0]}, X: {side: enemy, type: Bd, at: [18, 135]}}
moves: [{element: A, spontaneous: true, expect: {end: {contact: X}}}]
)");
}
