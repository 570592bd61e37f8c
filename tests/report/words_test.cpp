#include "report/words.h"

#include "report/placeholders.h"
#include "support/played.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;

namespace {

/// X measures 85 mm (40 by 75) and Y 100 mm (96 by 28).
const char* const two_enemies = R"(
elements:
  A: {side: own, type: Wb(O), at: [0, 0]}
  Y: {side: enemy, type: Bd(O), at: [56, 28]}
  X: {side: enemy, type: Bd(O), at: [0, 75]}
moves:
  - {element: A, path: [forward: 62.5], expect: illegal}
  - {element: A, spontaneous: true, caption: "{{A.target}} and {{A.targte}}"}
)";

}  // namespace

TEST_CASE("a figure is given to a tenth, with no needless zero or sign") {
    CHECK(figure_text(81.04) == "81");
    CHECK(figure_text(62.45) == "62.5");
    CHECK(figure_text(-0.04) == "0");
    CHECK(figure_text(-0.5) == "-0.5");
}

TEST_CASE("a step is told in a player's words") {
    const Footprint base{{{0, 0}, 90}, {40, 20}};
    const Ruler ruler{builtin_edition("dbm-3.0")->words};
    CHECK(step_words(ruler, slide_step(base, {-8, 0})) == "shift left 8 mm");
    CHECK(step_words(ruler, slide_step(base, {3, -4})) == "incline 4 mm back and 3 mm right");
    CHECK(step_words(ruler, wheel_step(base, -30)) == "wheel left 30°");
    CHECK(step_words(ruler, pivot_step(base, Spot::rear_left, 15)) == "pivot right 15° about the rear left corner");
}

TEST_CASE("a reason gives the measure that decided the verdict") {
    const Scene scene = scene_from(two_enemies);
    const Outcome outcome = play(scene);
    CHECK(reason(scene, outcome.moves[0]) == "A goes 62.5 mm, which is 12.5 mm more than its move.");
    CHECK_THAT(reason(scene, outcome.moves[1]),
               Contains("X is closest: 85 mm between the furthest front corners, against 100 mm for Y."));
}

TEST_CASE("terrain is given an article, unless its name is proper or has one") {
    const auto [name, words] = GENERATE(table<std::string, std::string>(
        {{"wall", "the wall"}, {"Tiber", "Tiber"}, {"the ditch", "the ditch"}, {"a ditch", "a ditch"}}));
    const Scene scene = scene_from("elements: {a: {side: own, type: Wb, at: [0, 0]}}\nterrain: {" + name +
                                   ": {kind: fortification, line: [[-50, 20], [50, 20]]}}\n"
                                   "moves: [{element: a, path: [forward: 50]}]");
    CHECK(reason(scene, play(scene).moves[0]) == "a runs into " + words + '.');
}

TEST_CASE("an explanation lists the candidates, the steps, the allowance's source and what is not judged") {
    const Scene scene = scene_from(two_enemies);
    CHECK_THAT(explain(scene, play(scene)),
               Contains("100 mm  Y, Bd(O)") && Contains("1. forward 50 mm") &&
                   Contains("(move.distance, a ruling): BROKEN") &&
                   Contains("100p for Wb(O) in DBM 3.0, not checked against the rulebook") &&
                   Contains("Not judged: command points"));
}

TEST_CASE("a placeholder quotes the element's latest move, or else its next") {
    const Scene scene = scene_from(two_enemies);
    const Outcome outcome = play(scene);
    CHECK(fill_caption(scene, outcome, "{{A.distance}}, {{ A.Verdict }}", 0) == "62.5 mm, illegal");
    CHECK(fill_caption(scene, outcome, "{{A.distance}} at {{A.target}}, not {{A.distance_to.Y}}", 2) ==
          "50 mm at X, not 100 mm");
}

TEST_CASE("a placeholder calls an element what its base says") {
    Scene scene = scene_from(two_enemies);
    scene.elements[id_of(scene, "X")].label = "Legion";
    CHECK(fill_caption(scene, play(scene), "{{A.target}} at {{A.target_distance}}", 2) == "Legion at 85 mm");
}

TEST_CASE("a placeholder that cannot be filled is a problem at its caption, with a suggestion") {
    const Scene scene = scene_from(two_enemies);
    const auto problems = caption_problems(scene, play(scene));
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].place.line == 8);
    CHECK_THAT(problems[0].message, Contains("did you mean \"target\"?"));
    CHECK(quote(scene, play(scene), "X.distance", 2).problem == "X does not move in this scene");
}
