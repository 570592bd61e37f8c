#include <catch2/catch.hpp>

#include "editor/editing.h"
#include "solver/play.h"
#include "support/scenes.h"

namespace sponno::testing {
namespace {

using Catch::Contains;

/// Every base that is left stands where it stood.
void check_unmoved(const std::string& before, const std::string& after) {
    INFO(after);
    for (const Element& element : scene_from(after).elements) {
        CHECK(corner_error(element.size, element.pose, pose_of(before, element.name)) < 0.01);
    }
}

}  // namespace

TEST_CASE("bases added to an empty file are named, and kept clear of each other") {
    const std::string add = "'do': 'add', 'troop': 'Wb', 'grade': 'F', 'centre': [0, 0], 'side': ";
    const std::string one = edited("", add + "'own'");
    CHECK(one == "elements:\n  A: {side: own, type: Wb(F), at: [0, 10]}\n");
    CHECK(scene_from(edited(edited(one, add + "'own'"), add + "'enemy'")).elements[2].name == "X");
}

TEST_CASE("a snap is written as a relation, not as coordinates") {
    CHECK_THAT(edited(a_and_b, dragged("B", 42, 2)), Contains("B: {side: own, type: Bd(O), right_of: A}"));
    CHECK_THAT(edited(a_and_b, dragged("B", -39, -1, 30)), Contains("left_of: A}"));
    CHECK_THAT(edited(a_and_b, dragged("B", 1, -17)), Contains("behind: A}"));
    CHECK_THAT(edited(a_and_b, dragged("B", 12, -17)), Contains("behind: A, offset: {right: 12}}"));
    CHECK_THAT(edited(a_and_b, dragged("B", 41, -14)), Contains("right_of: A, offset: {back: 15}}"));
    CHECK_THAT(edited(a_and_x, dragged("A", 2, 48)), Contains("contact: X, edge: front}"));
    CHECK_THAT(edited(a_and_x, dragged("A", 41, 49)), Contains("overlap: X, edge: left}"));
    // X faces down, so its left flank is at x = 20, and a Kn base lined up on it has its centre at (35, 70).
    CHECK_THAT(edited(a_and_x, dragged("A", 36, 86)), Contains("contact: X, edge: left}"));
    CHECK_THAT(edited(a_and_b, dragged("B", 80.3, 29.8, 90)), Contains("at: [80, 30], facing: right}"));
}

TEST_CASE("a drag carries the bases placed by it, and rewrites one placement only") {
    const std::string rest = "  B: {side: own, type: Bd(O), right_of: A}\n  C: {side: own, type: Bd(O), behind: B}\n";
    const std::string first = "elements:\n  A: {side: own, type: Bd(O), at: [0, 0]}\n";
    // This is where A would snap to B, which it carries.
    const std::string moved = edited(first + rest, dragged("A", 80, 0));
    CHECK(moved == "elements:\n  A: {side: own, type: Bd(O), at: [80, 0]}\n" + rest);
    CHECK(edited(first + rest, dragged("B", 100, 100)) ==
          first + "  B: {side: own, type: Bd(O), at: [100, 100]}\n  C: {side: own, type: Bd(O), behind: B}\n");
}

TEST_CASE("comments, order and layout survive edits to a scene in block style") {
    const auto scene = [](const std::string& placement, const std::string& more) {
        return "# The dispute at table 4\n\nelements:\n    # ours\n    A:\n        type: Bd(O)   # veterans\n" +
               placement + "        side: own\n\n    B:\n        side: own\n        type: Sp\n        at: [100, 0]\n" +
               more + "\n# That is all.\n";
    };
    const std::string before = scene("        at: [0, 0]  # measured\n", "");
    CHECK(edited(before, dragged("A", 59, 1)) == scene("        left_of: B  # measured\n", ""));
    CHECK(edited(before, "'do': 'copy', 'name': 'B'") ==
          scene("        at: [0, 0]  # measured\n",
                "    C:\n        side: own\n        type: Sp\n        right_of: B\n"));
}

TEST_CASE("a base dropped on another, or on a lake, lands at the nearest clear place") {
    CHECK_THAT(edited(a_and_b, dragged("B", 10, -8)), Contains("behind: A, offset: {right: 10}}"));
    const std::string lake =
        "terrain:\n  lake: {kind: impassable, outline: [[0, 100], [200, 100], [200, 300], [0, 300]]}\n";
    const Pose pushed = pose_of(edited(a_and_b + lake, dragged("B", 100, 110)), "B");
    CHECK(pushed.at == Point{100, 100});
}

TEST_CASE("dragging any base of a group moves the whole group") {
    const Pose e = pose_of(block, "E");
    CHECK_THAT(edited(block, dragged("E", e.at.x + 30, e.at.y - 7, 20)),
               Contains("host: {side: own, type: Wb(F), at: [30, -7], facing: 20, ranks: [[A, B, C], [D, E]]}"));
}

TEST_CASE("deleting a base of a group leaves the others where they stood, with their move") {
    const std::string before = block + "moves:\n  - {group: host, spontaneous: true}\n";
    const std::string after = edited(before, "'do': 'delete', 'name': 'A'");
    check_unmoved(before, after);
    CHECK(scene_from(after).elements.size() == 6);
    CHECK_THAT(after, Contains("{group: [B, C, D, E], spontaneous: true}"));
}

TEST_CASE("deleting a base mends everything that named it") {
    const std::string before = a_and_x +
                               "  Y: {side: enemy, type: Bd(O), left_of: x, passes_through: [X]}\n"
                               "moves:\n"
                               "  - {element: X, what_if: true, path: [back: 5]}\n"
                               "  - {element: A, to: {contact: X}, caption: 'X went {{X.distance}}'}\n"
                               "figures:\n"
                               "  - {label: one, after: 1}\n"
                               "  - {label: two, after: 2, show: [gaps, {measure: [A, X.front-left]}]}\n";
    const std::string after = edited(before, "'do': 'delete', 'name': 'X'");
    check_unmoved(before, after);
    CHECK_THAT(after, Contains("Y: {side: enemy, type: Bd(O), at: [40, 50]}\nmoves:\n"
                               "  - {element: A, to: {at: [0, 50], facing: up}, caption: X went 5"));
    CHECK_THAT(after, Catch::EndsWith("figures:\n  - {label: two, after: 1, show: [gaps]}\n"));
}

TEST_CASE("renaming a base renames it wherever it is named") {
    const auto scene = [](const std::string& name) {
        return "groups:\n  g: {side: own, type: Bd, at: [0, 0], ranks: [[" + name + ", B]]}\nelements:\n" +
               "  X: {side: enemy, type: Bd, opposite: " + name + ", gap: 90, label: A}\nmoves:\n" +
               "  - {group: g, path: [forward: 5], expect: {each: {" + name + ": legal}}}\nfigures:\n" +
               "  - {label: A, after: " + name + ", caption: \"{{" + name + ".distance}} {{B.distance_to." + name +
               "}}\"}\n";
    };
    CHECK(edited(scene("A"), "'do': 'rename', 'name': 'A', 'to': 'Guard'") == scene("Guard"));
    CHECK_THAT(attempt(scene("A"), "'do': 'rename', 'name': 'A', 'to': 'b'").at("/refusal"), Contains("already"));
}

TEST_CASE("a base that merges another's entry keeps its own placement when that one changes") {
    const std::string before =
        "elements:\n  A: &a {side: own, type: Bd, at: [0, 0], facing: 10}\n  B: {<<: *a, right_of: A}\n"
        "  C: {side: own, type: Bd, at: [0, 100]}\n";
    CHECK_THAT(edited(before, dragged("A", 0, 84)), Contains("B: {side: own, type: Bd, right_of: A}"));
    check_unmoved(before, edited(before, "'do': 'delete', 'name': 'A'"));
}

TEST_CASE("splitting a group keeps its comments") {
    CHECK(
        edited("groups:\n  g: {side: own, type: Bd, at: [0, 0], ranks: [A, B]}  # the guard\n",
               "'do': 'ungroup', 'name': 'B'") ==
        "elements:\n  A: {side: own, type: Bd, at: [0, 0]}\n  B: {side: own, type: Bd, right_of: A}\n  # the guard\n");
}

TEST_CASE("a change that would spoil the scene is refused with the reason") {
    const std::string close = a_and_b + "  C: {side: own, type: Bd(O), at: [0, -20]}\n";
    const Reply deeper = attempt(close, "'do': 'troop', 'name': 'A', 'troop': 'Kn', 'grade': 'O'");
    CHECK_THAT(deeper.at("/refusal"), Contains("overlap"));
    CHECK(deeper.at("/text") == close);
}

TEST_CASE("terrain can be drawn, reshaped and deleted") {
    const std::string drawn =
        edited(a_and_b, "'do': 'add-terrain', 'kind': 'fortification', 'points': [[0.2, 50], [80, 49.9]]");
    CHECK(drawn == a_and_b + "terrain:\n  wall: {kind: fortification, line: [[0, 50], [80, 50]]}\n");
    CHECK_THAT(edited(drawn, "'do': 'reshape', 'name': 'wall', 'points': [[0, 50], [90, 70]]"),
               Contains("line: [[0, 50], [90, 70]]"));
    CHECK(edited(drawn, "'do': 'delete-terrain', 'name': 'wall'") == a_and_b);
}

TEST_CASE("dragging in move mode writes where the move ends, and a second drag rewrites it") {
    const Reply charge = attempt(a_and_x, dragged("A", 1, 48, 0, "move"));
    CHECK(charge.at("/text") == a_and_x + "moves:\n  - {element: A, to: {contact: X, edge: front}}\n");
    CHECK(charge.at("/view/moves/0/rulings/0/verdict") == "legal");

    // Kn(F) has 200p, which is 100 mm.
    const Reply flight = attempt(charge.at("/text"), dragged("A", 12, -120, 0, "move"));
    CHECK(flight.at("/text") == a_and_x + "moves:\n  - {element: A, to: {offset: {back: 120}}}\n");
    CHECK_THAT(flight.at("/view/moves/0/rulings/0/rule"), Contains("move.distance"));
}

TEST_CASE("a group can be dragged straight ahead by any of its bases") {
    const Pose end = pose_of(block, "E").moved({2, 30});
    const Reply answer = attempt(block, dragged("E", end.at.x, end.at.y, 20, "move") + ", 'together': true");
    CHECK(answer.at("/text") == block + "moves:\n  - {group: host, to: {offset: {forward: 30}}}\n");
    CHECK(answer.at("/view/moves/0/rulings/4/verdict") == "legal");
}

TEST_CASE("moves can be reordered and captioned") {
    const std::string first = "  # A leads\n  - {element: A, path: [forward: 5]}\n";
    const std::string second = "  - element: B\n    path: [back: 5]\n";
    const std::string text = a_and_b + "moves:\n" + first + second;
    CHECK(edited(text, "'do': 'earlier', 'move': 1") == a_and_b + "moves:\n" + second + first);
    const std::string captioned = edited(text, "'do': 'caption', 'move': 0, 'caption': 'Move #1: {far}, or?'");
    CHECK(scene_from(captioned).moves[0].caption == "Move #1: {far}, or?");
    CHECK(edited(captioned, "'do': 'caption', 'move': 0, 'caption': ''") == text);
}

TEST_CASE("recording the rulings makes a scene pass its check") {
    const std::string moves =
        "moves:\n"
        "  - {element: A, path: [back: 200]}\n"
        "  - {element: A, what_if: true, path: [back: 10], expect: {rule: gap.straight, distance: 30}}\n"
        "  - {group: foe, spontaneous: true, expect: {verdict: illegal, each: {X: {stopped_by: [E]}}}}\n";
    const std::string recorded = edited(block + moves, "'do': 'record'");
    CHECK_THAT(recorded, Contains("path: [back: 200], expect: {verdict: illegal, rule: move."));
    CHECK(play(scene_from(recorded)).ok());
    CHECK(edited(recorded, "'do': 'record'") == recorded);
}

}  // namespace sponno::testing
