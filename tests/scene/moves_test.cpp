#include "scene/loading.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

constexpr ElementId a = 0;
constexpr ElementId b = 1;
constexpr ElementId c = 2;
constexpr ElementId x = 3;

std::string with_move(const std::string& move) { return small_table + "moves: [{" + move + "}]\n"; }
Move move_from(const std::string& move) { return scene_from(with_move(move)).moves.at(0); }

}  // namespace

TEST_CASE("steps are read in the mover's own frame, with clockwise angles") {
    const auto steps = move_from(R"(element: A, path: [forward: 60p, back: 10, forward: -5, shift: {left: 3},
        incline: {forward: 30, right: 10}, wheel: {left: 30}, pivot: {right: 20°, about: Center}, turn: 180,
        direct: {contact: X, edge: left}])")
                           .path.value_or(std::vector<WrittenStep>());
    REQUIRE(steps.size() == 9);
    CHECK(steps[0].travel == Point{0, 30});
    CHECK(steps[1].travel == Point{0, -10});
    CHECK(steps[2].kind == StepKind::back);
    CHECK(steps[3].travel == Point{-3, 0});
    CHECK(steps[4].travel == Point{10, 30});
    CHECK(steps[5].angle == -30);
    CHECK(steps[6].angle == 20);
    CHECK(steps[6].about == Spot::centre);
    CHECK(steps[7].kind == StepKind::turn);
    CHECK(steps[8].placement.anchor == x);
    CHECK(steps[8].placement.edge == Edge::left);
}

TEST_CASE("a move may stand still, or go by an offset alone") {
    CHECK(move_from("element: A, path: []").path.has_value());
    const Placement to = move_from("element: A, to: {offset: {forward: 9, left: 2}}").to.value_or(Placement{});
    CHECK(to.kind == Placement::Kind::here);
    CHECK(to.offset == Point{-2, 9});
}

TEST_CASE("a group moves in the order of its ranks, its list or its order") {
    CHECK(move_from("group: line, path: []").movers == std::vector{a, b});
    CHECK(move_from("group: [C, A], path: []").group == "C, A");
    CHECK(move_from("group: [line, C], path: []").movers == std::vector{a, b, c});
    CHECK(move_from("group: line, spontaneous: true, order: [B, A]").movers == std::vector{b, a});
    CHECK(move_from("group: line, contract: B, path: [forward: 9]").as<Contraction>()->head == b);
}

TEST_CASE("an expectation is legal unless it says otherwise or names a rule") {
    CHECK(move_from("element: A, path: []").expect.verdict == Verdict::legal);
    CHECK(move_from("element: A, path: [], expect: Illegal").expect.verdict == Verdict::illegal);
    CHECK(move_from("element: A, path: [], expect: {rule: gap.straight}").expect.verdict == Verdict::illegal);
    CHECK(move_from("element: A, path: [], expect: {rule: spontaneous.no_target}").expect.verdict ==
          Verdict::undecided);
}

TEST_CASE("each element of a group keeps what is expected of all, but for what it changes") {
    const Move move = move_from(
        "group: line, spontaneous: true, expect: {target: X, distance: 5, each: {B: {distance: 1cm, stopped_by: [wall, "
        "A]}}}");
    const Expectation& own = move.expect_each.at(b);
    CHECK(move.expect.distance == 5);
    CHECK(own.distance == 10);
    CHECK(own.target == x);
    CHECK(own.stopped_by == std::vector<Thing>{{Thing::Kind::terrain, 0}, {Thing::Kind::element, a}});
}

TEST_CASE("a move that makes no sense is refused with the reason") {
    const auto [move, cause] = GENERATE(table<std::string, std::string>({
        {"path: []", "say who moves"},
        {"element: A", "does not say where"},
        {"element: A, spontaneous: false", "does not say where"},
        {"element: A, spontanous: true, target: X", "did you mean \"spontaneous\"?"},
        {"element: line, path: []", "write \"group\""},
        {"group: lime, path: []", "did you mean \"line\"?"},
        {"element: A, group: line, path: []", "cannot both"},
        {"group: [A, A], path: []", "listed twice"},
        {"group: [A, X], path: []", "different sides"},
        {"group: line, spontaneous: true, to: {at: [0, 9]}", "its own way"},
        {"group: line, spontaneous: true, order: [B]", "leaves out A"},
        {"group: line, spontaneous: true, order: [B, A, C]", "C is not in the group"},
        {"group: line, contract: C, path: []", "C is not in the group"},
        {"group: line, path: [], expect: {each: {C: legal}}", "C is not in the group"},
        {"element: A, contract: A, path: []", "for a group's move"},
        {"element: A, path: [], target: X", "only for a spontaneous"},
        {"element: A, spontaneous: true, target: B", "on its side"},
        {"element: A, spontaneous: true, target: X, ignore: [X]", "which is the target"},
        {"element: A, to: {facing: 90}", "placement is missing"},
        {"element: A, to: X", "expected a placement"},
        {"element: A, to: {contact: A}", "itself"},
        {"element: A, path: [wheel: {left: 181}]", "at most 180"},
        {"element: A, path: [wheel: {left: -5}]", "goes forwards"},
        {"element: A, path: [wheel: {left: 5, right: 5}]", "either"},
        {"element: A, path: [pivot: {left: 5}]", "needs \"about\""},
        {"element: A, path: [turn: 90]", "always 180"},
        {"element: A, path: [forward: 12,5, back: 1]", "for a decimal write 12.5"},
        {"element: A, path: {forward: 5, back: 5}", "one motion"},
        {"element: A, path: [], expect: {rule: gap.strait}", "\"gap.straight\""},
        {"element: A, path: [], caption: Stop, then charge", "needs quotes"},
        {"element: A, path: [], rules: dbm-4.0", "unknown edition"},
    }));
    CHECK(only_error(with_move(move), cause).line == 7);
}

TEST_CASE("with no figures written there is one before and one after each move, under its caption") {
    const Scene scene = scene_from(small_table + R"(moves:
  - {element: A, path: [], caption: First}
  - {element: B, path: []}
  - {element: C, path: []}
)");
    REQUIRE(scene.figures.size() == 4);
    CHECK(scene.figures[0].caption.empty());
    CHECK(scene.figures[1].caption == "First");
    CHECK(scene.figures[1].caption_place.line == 8);
    CHECK(scene.figures[3].label == "IV");
    CHECK(scene.figures[3].after == 3);
}

TEST_CASE("a figure after an element comes after the move that is meant to be played") {
    const Scene scene = scene_from(small_table + R"(moves:
  - {element: A, path: [forward: 900], expect: illegal}
  - {element: A, path: [], what_if: true}
  - {group: line, spontaneous: true}
  - {element: A, path: [], expect: illegal}
figures: [{after: A}, {label: end, after: "4", show: []}]
)");
    CHECK(scene.figures[0].label == "I");
    CHECK(scene.figures[0].after == 3);
    CHECK(scene.figures[0].after_element == a);
    CHECK_FALSE(scene.figures[0].show);
    CHECK(scene.figures[1].after == 4);
    CHECK(scene.figures[1].show.has_value());
}

TEST_CASE("each kind of evidence can be asked for") {
    const auto show = scene_from(small_table + R"(figures:
  - show: [{targets: A}, {baggage: B}, {skirmishers: C}, Gaps, {measure: [A.Front Left, wall]}, {intent: X}, {note: Here, on: wall}]
)")
                          .figures[0]
                          .show.value_or(std::vector<Show>());
    REQUIRE(show.size() == 7);
    for (std::size_t i = 0; i < show.size(); ++i) CHECK(show[i].kind == static_cast<Show::Kind>(i));
    CHECK(show[2].element == c);
    CHECK(show[4].anchors[0].spot == Spot::front_left);
    CHECK(show[4].anchors[1].thing == Thing{Thing::Kind::terrain, 0});
    CHECK(show[6].words == "Here");
    CHECK(show[6].anchors[0].thing == Thing{Thing::Kind::terrain, 0});
}

TEST_CASE("a figure that cannot be drawn is refused with the reason") {
    const auto [figures, cause] = GENERATE(table<std::string, std::string>({
        {"{after: 2}", "from 0 to 1"},
        {"{after: 0.5}", "whole number"},
        {"{after: B}", "B has no move"},
        {"{label: II}, {after: 1}", "already used"},
        {"{show: [gap]}", "did you mean \"gaps\"?"},
        {"{show: [{measure: [A]}]}", "two ends"},
        {"{show: [{measure: [A, A]}]}", "different ends"},
        {"{show: [{measure: [A.front-lfet, X]}]}", "\"front-left\""},
        {"{show: [{targets: A, baggage: A}]}", "one thing"},
        {"{show: [{targets: A, on: A}]}", "only with \"note\""},
    }));
    CHECK(only_error(with_move("element: A, path: []") + "figures: [" + figures + "]", cause).line == 8);
}
