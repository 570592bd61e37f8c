#include "support/played.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

/// The name of the target of a warband at the origin, facing up.
std::string target_among(const std::string& others, const std::string& rest = "") {
    const Scene scene = scene_from("elements:\n  A: {side: own, type: Wb(O), at: [0, 0]}\n" + others +
                                   "\nmoves: [{element: A, spontaneous: true}]\n" + rest);
    const auto target = play(scene).moves.at(0).target();
    return target ? scene.elements[*target].name : "none";
}

const std::string camp = "  Camp: {side: enemy, type: Bg, at: [0, 300]}\n";

}  // namespace

TEST_CASE("the measure is the longest of the four distances between front corners") {
    // X: 40 across by 75 up is 85. Y, though nearer: 96 by 28 is 100.
    const Outcome outcome = played_as_expected(R"(
elements:
  A: {side: own, type: Wb(O), at: [0, 0]}
  Y: {side: enemy, type: Bd(O), at: [56, 28]}
  X: {side: enemy, type: Bd(O), at: [0, 75]}
moves: [{element: A, spontaneous: true, expect: {target: X}}]
)");
    const std::vector<Candidate>& candidates = outcome.moves[0].choice->candidates;
    REQUIRE(candidates.size() == 2);
    CHECK(candidates[0].distance() == Approx(85));
    CHECK(candidates[1].distance() == Approx(100));
}

TEST_CASE("any known enemy within 200p of the route blocks the baggage") {
    CHECK(target_among(camp + "  X: {side: enemy, type: Sp(O), at: [120, 100]}") == "X");
    CHECK(target_among(camp + "  X: {side: enemy, type: Sp(O), at: [120.5, 100]}") == "Camp");
    CHECK(target_among(camp + "  X: {side: enemy, type: Sp(O), at: [50, 100], hidden: true}") == "Camp");
    CHECK(target_among(camp + "  X: {side: enemy, type: Bg, at: [80, 300]}") == "Camp");
    CHECK(target_among(camp + "  X: {side: enemy, type: Sp(O), at: [0, -60]}") == "Camp");
}

TEST_CASE("a skirmisher blocks the baggage even where it is not itself a target") {
    CHECK(target_among(camp + "  P: {side: enemy, type: Ps(O), at: [90, 150]}") == "none");
}

TEST_CASE("baggage that cannot be seen is no target") {
    const std::string far_enemy = "  X: {side: enemy, type: Sp(O), at: [400, 0]}";
    const std::string wood = "terrain: {wood: {kind: scenery, outline: [[-9, 90], [9, 90], [0, 120]], blocks_sight: ";
    CHECK(target_among(camp + far_enemy, wood + "true}}") == "X");
    CHECK(target_among(camp + far_enemy, wood + "false}}") == "Camp");
    CHECK(target_among("  Camp: {side: enemy, type: Bg, at: [0, 300], hidden: true}\n" + far_enemy) == "X");
}

TEST_CASE("skirmishers count straight ahead at any range, and within a base width of flank or rear") {
    const std::string far_enemy = "  X: {side: enemy, type: Sp(O), at: [-900, 900]}\n";
    CHECK(target_among(far_enemy + "  P: {side: enemy, type: Ps(O), at: [39.8, 800]}") == "P");
    CHECK(target_among(far_enemy + "  P: {side: enemy, type: Ps(O), at: [40, 800]}") == "X");
    CHECK(target_among(far_enemy + "  P: {side: enemy, type: LH(O), at: [80, -10]}") == "P");
    CHECK(target_among(far_enemy + "  P: {side: enemy, type: LH(O), at: [81, -10]}") == "X");
    CHECK(target_among(far_enemy + "  P: {side: enemy, type: Ps(O), at: [0, -56], facing: up}") == "X");
}

TEST_CASE("the target is found beyond any number of ignored skirmishers") {
    std::string crowd = "  X: {side: enemy, type: Sp(O), at: [-9000, 0]}\n";
    for (int i = 0; i < 100; ++i) {
        crowd +=
            "  P" + std::to_string(i) + ": {side: enemy, type: Ps(O), at: [" + std::to_string(200 + 50 * i) + ", 0]}\n";
    }
    CHECK(target_among(crowd) == "X");
}

TEST_CASE("in a tie the owner chooses, and otherwise the first listed is taken") {
    const Outcome outcome = played_as_expected(R"(
elements:
  A: {side: own, type: Wb(O), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [20.05, 150]}
  Y: {side: enemy, type: Bd(O), at: [-20, 150]}
  Z: {side: enemy, type: Bd(O), at: [-60, 150]}
moves:
  - {element: A, spontaneous: true, what_if: true, expect: {target: X}}
  - {element: A, spontaneous: true, what_if: true, target: Y, expect: {target: Y}}
  - {element: A, spontaneous: true, target: Z, expect: {verdict: illegal, rule: spontaneous.target}}
  - {element: A, spontaneous: true, what_if: true, ignore: [X, Y], expect: {target: Z}}
  - {element: A, spontaneous: true, ignore: [X, Y, Z], expect: {verdict: undecided, rule: spontaneous.no-target}}
)");
    CHECK(outcome.moves[0].tie_unchosen);
    CHECK_FALSE(outcome.moves[1].tie_unchosen);
    CHECK(outcome.moves[4].breaches.empty());
}
