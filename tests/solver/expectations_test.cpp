#include "support/played.h"

using namespace sponno;
using namespace sponno::testing;

TEST_CASE("each part of an expectation that is not met is reported under its own name") {
    const auto [expect, field] = GENERATE(table<std::string, std::string>({{"illegal", "verdict"},
                                                                           {"{target: Y}", "target"},
                                                                           {"{distance: 74.4}", "distance"},
                                                                           {"{end: {at: [1.1, 75]}}", "end"},
                                                                           {"{stopped_by: [X]}", "stopped_by"},
                                                                           {"{applied: [gap.straight]}", "applied"}}));
    const Outcome outcome = play(scene_from(R"(
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [0, 200]}
  Y: {side: enemy, type: Bd(O), at: [0, 400]}
moves: [{element: A, spontaneous: true, expect: )" +
                                            expect + "}]"));
    REQUIRE(outcome.moves.at(0).mismatches.size() == 1);
    CHECK(outcome.moves[0].mismatches[0].field == field);
    CHECK(outcome.moves[0].mismatches[0].place.line == 6);
}

TEST_CASE("an illegal move is not as expected if it breaks another rule than the one named") {
    const Outcome outcome = play(scene_from(R"(
elements: {A: {side: own, type: Wb(F), at: [0, 0]}}
moves: [{element: A, path: [forward: 99], expect: {verdict: illegal, rule: move.collision}}]
)"));
    REQUIRE(outcome.moves.at(0).mismatches.size() == 1);
    CHECK(outcome.moves[0].mismatches[0].found == "move.distance");
}
