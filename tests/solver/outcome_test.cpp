#include "report/json.h"
#include "report/plain.h"
#include "report/words.h"
#include "support/played.h"
#include "support/random_tables.h"

using namespace sponno;
using namespace sponno::testing;

TEST_CASE("a recoil pushes back friends who face the same way, and anything else stops it") {
    const auto [behind, expected] = GENERATE(table<std::string, std::string>({
        {"{side: own, type: Bd, at: [25, -35]}", "{others: {B: {at: [25, -60]}}}"},
        {"{side: own, type: Bd, at: [40, -30]}", "{others: {B: {at: [40, -30]}}}"},
        {"{side: own, type: Ps, at: [0, -30]}", "{others: {B: {at: [0, -60]}}}"},
        {"{side: own, type: El, at: [0, -30]}", "{rule: outcome.recoil, stopped_by: [B]}"},
        {"{side: own, type: Bd, at: [0, -50], facing: 20}", "{rule: outcome.recoil, stopped_by: [B]}"},
        {"{side: enemy, type: Bd, at: [0, -59], facing: 0}", "{rule: outcome.recoil, stopped_by: [B]}"},
    }));
    played_as_expected("elements:\n  A: {side: own, type: Kn(O), at: [0, 0]}\n  B: " + behind +
                       "\nmoves: [{element: A, outcome: recoil, expect: " + expected + "}]");
}

TEST_CASE("a recoil is stopped by what stops a friend that it pushes, and then nobody moves") {
    played_as_expected(R"(
groups: {file: {side: own, type: Pk(O), at: [0, 0], ranks: [[A], [B], [C]]}}
terrain: {cliff: {kind: impassable, outline: [[10, -55], [90, -55], [50, -90]]}}
moves:
  - {element: A, outcome: recoil, expect: {rule: outcome.recoil, stopped_by: [cliff]}}
  - {element: A, path: [], expect: {others: {C: {at: [0, -30]}}}}
)");
}

TEST_CASE("an outcome is no move: a base follows up to what it meets, turns to face, and may still move") {
    played_as_expected(R"(
elements:
  A: {side: own, type: Kn(O), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [9, 12]}
  B: {side: own, type: Kn(O), at: [200, 0]}
  Y: {side: enemy, type: Bd(O), contact: B, edge: rear}
  C: {side: own, type: Sp(O), at: [400, 0]}
  Z: {side: enemy, type: Bd(O), contact: C, edge: left}
  D: {side: own, type: Sp(O), behind: C, offset: {right: 10}}
moves:
  - {element: A, outcome: turn-to-face, expect: {rule: outcome.turn-to-face}}
  - {element: A, outcome: follow-up, expect: {distance: 12, stopped_by: [X]}}
  - {element: A, path: [back: 20]}
  - {element: A, outcome: recoil}
  - {element: B, outcome: turn-to-face, expect: {end: {contact: Y}}}
  - {element: C, outcome: turn-to-face, expect: {rule: outcome.turn-to-face}}
  - {element: D, outcome: destroyed}
  - {element: C, outcome: turn-to-face, expect: {end: {contact: Z}}}
)");
}

TEST_CASE("no outcome leaves bases overlapping, and each comes out alike wherever the scene is put") {
    unsigned pushes = 0;
    for (unsigned seed = 0; seed < trials(200); ++seed) {
        CAPTURE(seed);
        RandomTables random(seed, 2);
        Scene scene = random.table(10);
        for (ElementId id = 0; id < scene.elements.size(); ++id) {
            const auto outcome = static_cast<CombatOutcome>(random.chance(0.5) ? 0 : random.below(4));
            scene.moves.push_back({.movers = {id}, .action = OutcomeMove{outcome}, .edition = scene.edition});
        }
        const Outcome outcome = play(scene);
        CHECK(reads_back(scene, outcome));
        const Outcome elsewhere = play(displaced(scene, {{700, -300}, random.between(0, 360)}, seed % 2 == 0));
        for (std::size_t i = 0; i < outcome.moves.size(); ++i) {
            CHECK(outcome.moves[i].verdict == elsewhere.moves[i].verdict);
            pushes += outcome.moves[i].played && !outcome.moves[i].effects.empty() ? 1 : 0;
        }
    }
    CHECK(pushes > 0);
}

TEST_CASE("no enemy that conforms is left overlapping, and each does so wherever the scene is put") {
    unsigned conformed = 0;
    for (unsigned seed = 0; seed < trials(150); ++seed) {
        CAPTURE(seed);
        RandomTables random(seed, 2);
        Scene scene = scene_from(
            "groups: {line: {side: own, type: LH, at: [0, 0], ranks: [[A, B, C]]}}\n"
            "moves: [{group: line, path: [forward: 40]}]");
        for (int i = 0; i < 4; ++i) {
            Element enemy = scene.elements[0];
            enemy.name = "X" + std::to_string(i);
            enemy.side = Side::enemy;
            enemy.pose = {{random.between(-20, 100), 0}, random.between(140, 220)};
            enemy.pose.at.y = 40 - bounds_of(enemy.footprint().corners()).low.y + (i < 2 ? 0 : random.between(1, 25));
            scene.elements.push_back(enemy);
            if (!overlaps_at_start(scene, 1).empty()) scene.elements.pop_back();
        }
        const Outcome outcome = play(scene);
        CHECK(reads_back(scene, outcome));
        CHECK(play(displaced(scene, {{90, 10}, 77}, true)).moves[0].verdict == outcome.moves[0].verdict);
        conformed += outcome.moves[0].effects.size();
    }
    CHECK(conformed > 0);
}

TEST_CASE("a new bound lets each move again, and solve leaves out the destroyed") {
    const Scene scene = scene_from(R"(
groups: {line: {side: own, type: Bd(O), at: [0, 0], ranks: [[A, B, C]]}}
moves:
  - {group: line, path: [forward: 10]}
  - {element: C, outcome: destroyed}
  - {group: line, path: [forward: 10], expect: {rule: move.once}}
  - next: bound
  - {group: line, path: [forward: 10]}
  - next: bound
)");
    const Outcome outcome = play(scene);
    CHECK(outcome.ok());
    const Scene solved = scene_from(write_scene(scene, elements_after(scene, outcome, outcome.moves.size())));
    REQUIRE(solved.elements.size() == 2);
    CHECK(solved.elements[1].pose.at.y == 20);
    CHECK_FALSE(solved.elements[1].moved);
}

TEST_CASE("the umpire's ruling stands beside the solver's, and check lists where they differ") {
    const CheckedScene checked = check_scene(R"(
elements: {A: {side: own, type: Bd(O), at: [0, 0]}}
moves:
  - {element: A, path: [forward: 9], ruling: {verdict: illegal, because: No PIP, page: 16}}
  - {element: A, what_if: true, path: [forward: 9], ruling: legal}
  - {element: A, what_if: true, path: [forward: 99], ruling: none}
  - {element: A, what_if: true, path: [forward: 99], waive: move.distance}
  - {element: A, path: [forward: 99], ruling: {verdict: legal}, expect: {end: {at: [0, 99]}}}
)",
                                             {.name = "a.yaml"});
    CHECK(checked.status() == Status::ok);
    const Scene& scene = *checked.scene;
    const std::vector<MoveOutcome>& moves = checked.outcome.moves;
    CHECK(verdict_words(scene, moves[0]) == "Umpire's ruling: illegal");
    CHECK_THAT(reason(scene, moves[0]),
               Catch::StartsWith("The umpire rules it illegal, by page 16. No PIP. By its own"));
    CHECK(moves[2].verdict == Verdict::unjudged);
    CHECK_THAT(reason(scene, moves[3]), Catch::EndsWith("Waived: Length of a move."));
    CHECK(moves[4].played);
    CHECK_THAT(scene_json(checked), Catch::Contains(R"("verdict":"legal","solver_verdict":"illegal")"));
    Tally tally;
    tally.add(checked);
    CHECK_THAT(tally_line(tally),
               Catch::Contains("rules on 3 moves, and sponno differs on 2") && Catch::Contains("a.yaml:8: A:"));
}

TEST_CASE("a wrong expand, outcome, ruling or waive is an error at its place") {
    const auto [move, column, words] = GENERATE(table<std::string, int, std::string>({
        {"{group: file, expand: [[A, X]]}", 32, "not in the group"},
        {"{group: file, expand: [[A, B], [B]]}", 37, "listed twice"},
        {"{group: file, expand: [[A, B], [_]]}", 36, "nobody in it"},
        {"{group: file, expand: sideways}", 27, "way to expand"},
        {"{element: A, expand: left}", 18, "is for a column"},
        {"{element: D, outcome: recoil}", 15, "destroyed on line 4"},
        {"{element: A, to: {contact: D}}", 22, "destroyed on line 4"},
        {"{element: A, outcome: recoil, path: []}", 35, "cannot go with"},
        {"{element: A, path: [], waive: [zone.thret]}", 36, "zone.threat"},
        {"{element: A, path: [], ruling: {because: So}}", 36, "verdict"},
        {"{next: bound, element: A}", 19, "cannot go with"},
    }));
    const LoadedScene loaded = load_scene(R"(groups: {file: {side: own, type: Bd, at: [0, 0], ranks: [[A], [B]]}}
elements: {X: {side: enemy, type: Bd, at: [0, 90]}, D: {side: enemy, type: Bd, at: [90, 90]}}
moves:
  - {element: D, outcome: destroyed}
  - )" + move);
    CAPTURE(move);
    REQUIRE(loaded.diagnostics.size() == 1);
    CHECK(loaded.diagnostics[0].line == 5);
    CHECK(loaded.diagnostics[0].column == column);
    CHECK_THAT(loaded.diagnostics[0].sentence(), Catch::Contains(words));
}
