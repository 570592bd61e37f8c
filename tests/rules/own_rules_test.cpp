#include "figure/panels.h"
#include "report/explain.h"
#include "report/json.h"
#include "report/words.h"
#include "rules/rule.h"
#include "solver/options.h"
#include "support/played.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

constexpr RuleId sacred_id{"move.sacred"};

/// A rule of no edition: scenery may be crossed only straight ahead.
class SacredGround : public Rule {
    void mark(const Situation& situation, Markings& markings) const override {
        const std::vector<Terrain>& terrain = situation.position.terrain();
        for (std::size_t i = 0; i < terrain.size(); ++i) {
            const Patch patch{sacred_id, "ground", {{Thing::Kind::terrain, i}}, {terrain[i].points}};
            markings.zones.push_back({.rule = sacred_id,
                                      .pieces = {Convex(terrain[i].points)},
                                      .admits = {{.course = Way::Course::ahead, .facing = 90, .within = 1}},
                                      .patch = std::make_shared<const Patch>(patch)});
        }
    }
};

Scene with_sacred_ground(std::string_view yaml) {
    static const SacredGround restriction;
    Scene scene = scene_from(yaml);
    Edition edition = *scene.edition;
    edition.rules.push_back({.id = sacred_id,
                             .restriction = &restriction,
                             .title = "Sacred ground",
                             .words = {{"broken.verdict", "it treads on sacred ground"},
                                       {"broken.label", "sacrilege"},
                                       {"broken.reason", "{who} profanes {first}."},
                                       {"ground.label", "hallowed"}}});
    scene.edition = std::make_shared<const Edition>(std::move(edition));
    for (Move& move : scene.moves) move.edition = scene.edition;
    return scene;
}

LoadedScene under_edition(const std::string& edition, const std::string& yaml) {
    return load_scene("rules: club.yaml\n" + yaml,
                      {.read_file = [&](const std::string&) { return FileContents{edition}; }});
}

}  // namespace

TEST_CASE("a rule that exists only here is searched round, blamed, worded and drawn") {
    const Scene scene = with_sacred_ground(R"(
elements:
  A: {side: own, type: Cv(O), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [0, 400]}
terrain: {grove: {kind: scenery, outline: [[10, 20], [50, 20], [50, 30], [10, 30]]}}
moves:
  - {element: A, what_if: true, to: {at: [0, 70]}}
  - {element: A, to: {at: [45, 85]}, expect: illegal}
  - {element: A, spontaneous: true, what_if: true, expect: {distance: 20}}
figures: [{after: 2}]
)");
    const Outcome outcome = play(scene);
    INFO(explain(scene, outcome));
    CHECK(outcome.ok());
    CHECK(outcome.moves[0].path.steps.size() > 1);
    const MoveOutcome& blamed = outcome.moves[1];
    CHECK(rules_broken(blamed) == std::vector{sacred_id});
    CHECK(verdict_words(scene, blamed) == "Illegal: it treads on sacred ground");
    CHECK(reason(scene, blamed) == "A profanes the grove.");

    std::string lettering;
    for (const Drawing::Item& item : Panels(scene, outcome).sheet().items) {
        if (const Text* text = std::get_if<Text>(&item)) lettering += text->text + ' ';
    }
    CHECK_THAT(lettering,
               Catch::Contains("sacrilege") && Catch::Contains("hallowed") && Catch::Contains("Sacred ground"));
}

TEST_CASE("an edition may leave out the rule for gaps and the spontaneous advance") {
    const std::string edition =
        "extends: dbm-3.0\nrules: {gap.straight: false, spontaneous.full-distance: {in_force: false}}";
    const std::string table = R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  Y: {side: own, type: Bd(O), at: [55, 57]}
  A: {side: own, type: Wb(F), at: [80, 12], facing: left}
moves: )";
    const std::string dog_leg = table + "[{element: A, path: [forward: 60, shift: {right: 8}]}]";
    CHECK_FALSE(play(scene_from(dog_leg)).ok());
    const Scene lax = under_edition(edition, dog_leg).scene.value();
    CHECK(play(lax).ok());
    CHECK_THAT(not_judged_words(lax), Catch::Contains("gaps"));
    CHECK_THAT(format_diagnostics(under_edition(edition, table + "[{element: A, spontaneous: true}]").diagnostics),
               Catch::Contains("leaves out"));
}

TEST_CASE("an edition sets a rule's lengths in any unit, and moves by going and by grade") {
    const LoadedScene loaded = under_edition(R"(
extends: dbm-3.0
rules: {zone.threat: {settings: {depth: 0.5bw}}}
troops: {Kn: {move: {rough: 100p}, move_by_grade: {F: {rough: 140p}}}}
)",
                                             R"(
format: 2
scale: 25mm
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  A: {side: own, type: Cv(O), at: [-40, -61], facing: right}
  B: {side: own, type: Kn(O), at: [400, 0]}
  C: {side: own, type: Kn(F), at: [500, 0]}
terrain: {brush: {kind: rough, outline: [[300, 9], [600, 9], [600, 20]]}}
moves:
  - {element: A, path: [forward: 120]}
  - {element: B, path: [forward: 101p], expect: {rule: move.going}}
  - {element: C, path: [forward: 140p]}
)");
    CHECK(play(loaded.scene.value()).ok());
    CHECK_THAT(format_diagnostics(
                   under_edition("extends: dbm-3.0\nrules: {zone.threat: {settings: {dept: 9}}}", "").diagnostics),
               Catch::Contains("depth"));
}

TEST_CASE("an edition named on a move gives the length of its paces") {
    const LoadedScene loaded =
        load_scene(R"(
elements: {A: {side: own, type: Bd(O), at: [0, 0]}}
moves: [{element: A, rules: long.yaml, path: [forward: 100p], expect: {end: {at: [0, 120]}}}]
)",
                   {.read_file = [](const std::string&) {
                       return FileContents{"extends: dbm-3.0\nscales: {15mm: {fifty_paces: {metric: 60}}}"};
                   }});
    CHECK(play(loaded.scene.value()).ok());
}

TEST_CASE("the options of an element are the enemy edges within its move by the ruler, each with its verdict") {
    const Scene scene = scene_from(R"(
format: 2
elements:
  A: {side: own, type: Cv(O), at: [30, -30]}
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  Y: {side: enemy, type: Bd(O), right_of: X}
  H: {side: enemy, type: Ps(O), at: [90, 0], hidden: true}
  Z: {side: enemy, type: Bd(O), at: [0, 300]}
)");
    const std::vector<ContactOption> options = contact_options(Position(scene), scene.rulebook(), 0);
    REQUIRE(options.size() > 2);
    CHECK(options[0].enemy == id_of(scene, "X"));
    CHECK(options[0].move.verdict == Verdict::legal);
    for (const ContactOption& option : options) {
        CHECK(option.enemy <= id_of(scene, "Y"));
        if (option.edge != Edge::front) CHECK(option.move.verdict == Verdict::illegal);
    }
    CHECK_THAT(explain_options(scene, 0, options),
               Catch::Contains("X's front. Legal") && Catch::Contains("zone.threat"));
    CHECK_THAT(options_json(scene, 0, options), Catch::Contains(R"({"enemy":"X","edge":"front","verdict":"legal")"));
}
