#include "report/checked_scene.h"
#include "report/words.h"
#include "support/played.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

/// Blades facing down from the origin, whose zone runs from y = 0 to y = -40.
std::string before_blades(const std::string& rest) {
    return "format: 2\nelements:\n  X: {side: enemy, type: Bd(O), at: [0, 0]}\n" + rest;
}

}  // namespace

TEST_CASE("touching the far edge of a threat zone is in it, and touching a side is not") {
    played_as_expected(before_blades(R"(  A: {side: own, type: Cv(O), at: [-30, -60], facing: right}
  B: {side: own, type: Cv(O), at: [40, -90]}
moves:
  - {element: A, path: [forward: 40], expect: {rule: zone.threat}}
  - {element: A, what_if: true, path: [shift: {right: 0.5}, forward: 40]}
  - {element: B, path: [forward: 80, back: 10]}
)"));
}

TEST_CASE("in a threat zone a base goes straight back, straight at the enemy, or into line with it") {
    played_as_expected(before_blades(R"(  A: {side: own, type: Ax(O), at: [-15, -25]}
moves:
  - {element: A, what_if: true, path: [back: 10, back: 40], expect: {applied: [zone.threat]}}
  - {element: A, what_if: true, path: [forward: 10]}
  - {element: A, what_if: true, path: [shift: {right: 15}]}
  - {element: A, path: [wheel: {right: 20}], expect: {rule: zone.threat}}
  - {element: A, what_if: true, to: {contact: X}}
  - {element: A, path: [shift: {right: 10}], expect: {rule: zone.threat}}
  - {element: A, path: [shift: {left: 26}, shift: {right: 41}], expect: {rule: zone.threat}}
  - {element: A, path: [back: 20, shift: {left: 5}, shift: {right: 5}, back: 5], expect: {rule: zone.threat}}
  - {element: A, path: [turn: 180, forward: 20], expect: {rule: zone.threat}}
)"));
}

TEST_CASE("going straight into a threat zone is legal only within 45 degrees of directly at the enemy") {
    const auto [facing, verdict] = GENERATE(std::pair("44", "legal"), std::pair("46", "illegal"));
    played_as_expected(before_blades(std::string("  A: {side: own, type: Cv(O), at: [-45, -70], facing: ") + facing +
                                     "}\nmoves: [{element: A, path: [forward: 50], expect: " + verdict + "}]"));
}

TEST_CASE("a threat zone stops at a base or a wall, and baggage and hidden troops have none") {
    const std::string rider = "  A: {side: own, type: Cv(O), at: [-30, -55], facing: right}\n";
    const std::string rides = "moves: [{element: A, path: [forward: 90]}]\n";
    played_as_expected(before_blades(rider + "  F: {side: own, type: Sp(O), contact: X}\n" + rides));
    played_as_expected(
        before_blades(rider + rides + "terrain: {wall: {kind: fortification, line: [[15, -9], [60, -9]]}}"));
    played_as_expected(
        before_blades(rider + rides + "terrain: {wall: {kind: fortification, line: [[-60, 0], [60, 0]]}}"));
    played_as_expected("format: 2\nelements:\n  X: {side: enemy, type: Bg, at: [0, 0]}\n" + rider + rides);
    played_as_expected("format: 2\nelements:\n  X: {side: enemy, type: Bd, at: [0, 0], hidden: true}\n" + rider +
                       rides);
}

TEST_CASE("the search goes round a threat zone, and names it when that is too far") {
    const Outcome outcome = played_as_expected(before_blades(R"(  A: {side: own, type: Cv(O), at: [-42, -32]}
moves:
  - {element: A, what_if: true, to: {offset: {right: 70, back: 10}}}
  - {element: A, to: {offset: {right: 97}}, expect: {rule: zone.threat}}
)"));
    CHECK(outcome.moves[0].path.steps.size() > 1);
    CHECK(outcome.moves[0].met.empty());
    CHECK(outcome.moves[1].breaches.at(0).patch.has_value());
}

TEST_CASE("a group passes through threat zones if one of it ends as the rule requires") {
    played_as_expected(before_blades(R"(groups: {line: {side: own, type: Ax(O), at: [-8, -30], ranks: [[A, B, C]]}}
moves:
  - {group: line, what_if: true, path: [forward: 20]}
  - {group: line, what_if: true, path: [shift: {right: 8}, forward: 30]}
  - {group: line, path: [wheel: {right: 5}], expect: {rule: zone.threat}}
)"));
}

TEST_CASE("in format 1 a threat zone gives a warning that says what to write, and is listed as not judged") {
    const std::string scene = R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  A: {side: own, type: Cv(O), at: [-30, -55], facing: right}
moves:
  - {element: A, what_if: true, path: [forward: 90]}
  - {element: A, what_if: true, to: {offset: {forward: 85}}}
)";
    const CheckedScene old = check_scene(scene);
    CHECK(old.status() == Status::ok);
    REQUIRE(old.diagnostics.size() == 1);
    CHECK(old.diagnostics[0].line == 6);
    CHECK_THAT(old.diagnostics[0].sentence(), Catch::Contains("format: 2"));
    CHECK_THAT(not_judged_words(*old.scene), Catch::Contains("threat zones"));

    CHECK(check_scene("waive: [zone.threat]" + scene).diagnostics.empty());
    const CheckedScene newer = check_scene("format: 2" + scene);
    CHECK(newer.outcome.moves[0].rule == RuleId{"zone.threat"});
    CHECK_THAT(not_judged_words(*newer.scene), !Catch::Contains("threat zones"));
}

TEST_CASE("a group may wheel in the zone of an enemy that then conforms to it") {
    played_as_expected(R"(
format: 2
elements: {X: {side: enemy, type: LH(O), at: [45, 45], facing: 215}}
groups: {line: {side: own, type: Cv(O), at: [0, 0], ranks: [[A, B]]}}
moves: [{group: line, path: [wheel: {right: 10}, forward: 33.26], expect: {applied: [contact.conform, zone.threat]}}]
)");
}
