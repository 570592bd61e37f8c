#include "support/played.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

/// Judges one drawn advance by a warband at the origin whose target is straight ahead. Returns the rule that it breaks.
std::string clause_for(const std::string& drawing, const std::string& others = "") {
    const Scene scene = scene_from(R"(
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [0, 200]}
)" + others + "\nmoves: [{element: A, spontaneous: true, " +
                                   drawing + "}]");
    const MoveOutcome move = play(scene).moves.at(0);
    CHECK(move.proper_path.has_value() == (move.verdict == Verdict::illegal));
    return std::string(move.rule ? keyword(*move.rule) : keyword(move.verdict));
}

}  // namespace

TEST_CASE("a drawn end within 1 mm of the right one is legal") {
    CHECK(clause_for("to: {at: [0.5, 75.5]}") == "legal");
    CHECK(clause_for("path: [forward: 74.2]") == "legal");
}

TEST_CASE("a wrong advance names its clause") {
    CHECK(clause_for("to: {at: [0, 73]}") == "spontaneous.full-distance");
    CHECK(clause_for("to: {at: [0, 77]}") == "move.distance");
    CHECK(clause_for("to: {at: [15, 70]}") == "spontaneous.contact");
    CHECK(clause_for("path: [shift: {left: 10}, forward: 65]") == "spontaneous.contact");
    CHECK(clause_for("path: [wheel: {left: 30}, forward: 54]") == "spontaneous.full-distance");
    CHECK(clause_for("to: {at: [0, 75]}", "  F: {side: own, type: Sp(O), at: [40, 75]}") ==
          "spontaneous.corner-contact");
    CHECK(clause_for("path: [forward: 60, pivot: {left: 20, about: front-right}]") == "spontaneous.align");
}

TEST_CASE("an advance drawn towards another enemy has the wrong target") {
    const std::string other = "  Y: {side: enemy, type: Bd(O), at: [300, 20], facing: left}";
    CHECK(clause_for("to: {at: [38.43, 20], facing: 90}", other) == "spontaneous.target");
    CHECK(clause_for("to: {contact: P, edge: front}", "  P: {side: enemy, type: Ps(O), at: [45, 50]}") ==
          "spontaneous.target");
}

TEST_CASE("either way round a friend is legal, and stopping behind it is not") {
    const std::string in_the_way = "  F: {side: own, type: Sp(O), at: [10, 20]}";
    CHECK(clause_for("to: {at: [-30, 45]}", in_the_way) == "legal");
    CHECK(clause_for("to: {at: [50, 25]}", in_the_way) == "legal");
    CHECK(clause_for("to: {at: [0, 5]}", in_the_way) == "spontaneous.deviate");
    CHECK(clause_for("to: {at: [0, 5]}, deviate: none", in_the_way) == "legal");
    CHECK(clause_for("to: {at: [-40, 30]}", in_the_way) == "spontaneous.deviate");
}

TEST_CASE("aligning is the owner's choice, and is paid for") {
    // A 20 degree pivot costs 13.89 mm, which leaves 61.11 mm to go first.
    const std::string advanced = "  F: {side: own, type: Wb(F), at: [70, 70], facing: 20, advanced: true}";
    CHECK(clause_for("to: {at: [0, 75]}", advanced) == "legal");
    CHECK(clause_for("path: [forward: 61.1, pivot: {right: 20, about: front-left}]", advanced) == "legal");
    CHECK(clause_for("path: [forward: 40, pivot: {right: 20, about: front-left}]", advanced) == "spontaneous.align");
}

TEST_CASE("any contact within reach may be drawn, and one must be") {
    played_as_expected(R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  A: {side: own, type: Kn(F), at: [55, -25], facing: -45}
moves:
  - {element: A, spontaneous: true, what_if: true, to: {contact: X, edge: front}}
  - {element: A, spontaneous: true, what_if: true, to: {contact: X, edge: left}}
  - {element: A, spontaneous: true, to: {contact: X, edge: right}, expect: {verdict: illegal, rule: move.distance}}
  - {element: A, spontaneous: true, to: {offset: {forward: 10}}, expect: illegal}
)");
}

TEST_CASE("in a tie a drawing may go for either enemy") {
    played_as_expected(R"(
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [20, 50]}
  Y: {side: enemy, type: Bd(O), at: [-20, 50]}
moves: [{element: A, spontaneous: true, to: {contact: Y, edge: front}, expect: {target: Y}}]
)");
}
