#include <catch2/catch.hpp>

#include "editor/editing.h"
#include "solver/play.h"
#include "support/scenes.h"

namespace sponno::testing {
namespace {

using Catch::Contains;

std::string measured(const std::string& text, const std::string& key, const std::string& value,
                     const std::string& who = "'name': 'A', 'from': 'X'") {
    return edited(text, "'do': 'measure', 'key': '" + key + "', 'value': '" + value + "', " + who);
}

std::string nudged(const std::string& text, const std::string& name, const std::string& by) {
    return edited(text, "'do': 'nudge', 'name': '" + name + "', 'by': " + by);
}

std::string scaled(const std::string& text, const std::string& scale) {
    return edited(text, "'do': 'set', 'key': 'scale', 'value': '" + scale + "'");
}

}  // namespace

TEST_CASE("a selected base is measured from its nearest neighbour, or from the one chosen") {
    const std::string text = a_and_x + "  B: {side: own, type: Kn(F), at: [120, -5], facing: 10}\n";
    CHECK(called("view", text, "'selected': 'A'").at("/view/selected/measured/words") ==
          "Opposite X: gap 50 mm (100p), 10 mm right");
    CHECK(called("view", text, "'selected': 'B', 'neighbour': 'A'").at("/view/selected/measured/words") ==
          "Right of A: gap 70 mm (140p), 5 mm back, 10° right");
}

TEST_CASE("a typed gap, offset and angle are written as a relative placement") {
    const std::string gap = measured(a_and_x, "gap", "60p");
    CHECK_THAT(gap, Contains("A: {side: own, type: Kn(F), opposite: X, gap: 30, offset: {right: 10}}"));
    CHECK_THAT(measured(measured(gap, "offset", "-55"), "angle", "12.5"),
               Contains("opposite: X, gap: 30, offset: {left: 55}, rotate: 12.5}"));
    CHECK_THAT(measured(a_and_b, "gap", "39", "'name': 'B', 'from': 'A'"),
               Contains("right_of: A, offset: {right: 39}}"));
    CHECK_THROWS_WITH(measured(a_and_x, "gap", "1,5"), Contains("ambiguous"));
    CHECK_THROWS_WITH(measured(a_and_x, "gap", "-5"), Contains("overlap"));
}

TEST_CASE("a base can be measured from one that was placed by it, and from within a group") {
    const std::string text = measured(block, "gap", "70", "'name': 'B', 'from': 'X'");
    CHECK(distance(pose_of(text, "X").at, pose_of(block, "X").at) < 0.01);
    CHECK(pose_of(text, "B").to_own(pose_of(text, "X").at).y == Approx(70).margin(0.01));
}

TEST_CASE("a nudge goes in the base's own directions, and keeps its placement relative") {
    CHECK_THAT(nudged(a_and_x, "X", "[1, 10]"), Contains("at: [-1, 40]"));
    const std::string right = nudged(line_of_three, "C", "[1, 0]");
    CHECK_THAT(right, Contains("right_of: B, offset: {right: 1}}"));
    CHECK(nudged(right, "C", "[-1, 0]") == line_of_three);
    CHECK_THAT(nudged(block, "Y", "[0, 10]"), Contains("opposite: host, gap: 140, ranks"));
}

TEST_CASE("a drag leaves enemies where they are, and names the friends that go along") {
    const Reply reply =
        attempt(block + "elements:\n  F: {side: own, type: Bd, behind: D}\n", dragged("A", -30, -50, 20));
    const std::string text = reply.at("/text");
    CHECK(distance(pose_of(text, "X").at, pose_of(block, "X").at) < 0.01);
    CHECK_THAT(text, Contains("behind: D}"));
    CHECK_THAT(reply.at("/notice"), Contains("whole group") && Contains("go along: F."));
}

TEST_CASE("bases that only stand as a group are selected and dragged as one") {
    const std::string text = line_of_three + "  D: {side: own, type: Kn(O), at: [120, -3]}\n";
    CHECK(called("view", text, "'selected': 'C'").at("/view/selected/standing") == R"(["A","B","C"])");
    const std::string moved = edited(text, dragged("C", 80, 100) + ", 'with': ['A', 'B', 'C']");
    CHECK_THAT(moved, Contains("at: [0, 100]}") && Contains("at: [40, 100]}") && Contains("right_of: B}") &&
                          Contains("at: [120, -3]}"));
}

TEST_CASE("a change of scale keeps the position and the moves in paces") {
    const std::string before =
        "x-far: &far [0, 200]\n"
        "elements:\n"
        "  A: {side: own, type: Wb(F), at: [0, 0], allowance: 100}\n"
        "  B: {side: own, type: Kn(F), at: [40, 0]}\n"
        "  C: {side: own, type: Bd(O), left_of: A, offset: {back: 20}}\n"
        "  X: {side: enemy, type: Bd(O), opposite: A, gap: 5cm, offset: {left: 20p}}  # theirs\n"
        "  Y: {side: enemy, type: Bd(O), at: *far, facing: 170}\n"
        "terrain:\n"
        "  line: {kind: fortification, line: [[100, 0], [150, 50]]}\n"
        "moves:\n"
        "  - {element: A, what_if: true, path: [wheel: {left: 10}, forward: 10, shift: {left: 5}]}\n"
        "  - {element: A, to: {offset: {forward: 25}}, expect: {distance: 25}}\n";
    const std::string after = scaled(before, "25mm");
    CHECK_THAT(after, Contains("at: [0, 0], allowance: 160}") && Contains("type: Kn(F), right_of: A}") &&
                          Contains("left_of: A, offset: {back: 30}}") &&
                          Contains("gap: 80, offset: {left: 20p}}  # theirs") &&
                          Contains("at: [0, 320], facing: 170") && Contains("[[160, 0], [240, 80]]") &&
                          Contains("[wheel: {left: 10}, forward: 16, shift: {left: 8}]") && Contains("distance: 40}"));
    CHECK(play(scene_from(after)).moves[1].ok());
    for (const Element& base : scene_from(scaled(after, "15mm")).elements) {
        CHECK(corner_error(base.size, base.pose, pose_of(before, base.name)) < 0.01);
    }
}

TEST_CASE("terrain is renamed, and gains and loses corners") {
    const auto scene = [](const std::string& name, const std::string& corners) {
        return a_and_b + "terrain:\n  " + name + ": {kind: impassable, outline: [" + corners + "]}\n" +
               "figures:\n  - {caption: By the " + name + "., show: [{measure: [A, " + name + "]}]}\n";
    };
    const std::string three = scene("lake", "[0, 50], [60, 50], [0, 90]");
    const std::string four = scene("lake", "[0, 50], [60, 50], [50, 80], [0, 90]");
    CHECK(edited(three, "'do': 'add-corner', 'name': 'lake', 'corner': 2, 'at': [50.2, 80]") == four);
    CHECK(edited(four, "'do': 'remove-corner', 'name': 'lake', 'corner': 2") == three);
    CHECK_THROWS_WITH(edited(three, "'do': 'remove-corner', 'name': 'lake', 'corner': 2"),
                      Contains("no corner to spare"));
    CHECK(edited(three, "'do': 'rename-terrain', 'name': 'lake', 'to': 'pond'") ==
          scene("pond", "[0, 50], [60, 50], [0, 90]"));
}

TEST_CASE("a rename reaches the words of captions, and leaves the article alone") {
    const auto captioned = [](const std::string& caption) {
        return a_and_b + "moves:\n  - element: B\n    path: []\n    caption: " + caption + '\n';
    };
    const Reply reply = attempt(captioned("A goes by Ax and ÉA. A long way from A’s flank is A."),
                                "'do': 'rename', 'name': 'A', 'to': 'Guard'");
    CHECK(scene_from(reply.at("/text")).moves[0].caption ==
          "Guard goes by Ax and ÉA. A long way from Guard’s flank is Guard.");
    CHECK_THAT(reply.at("/notice"), Contains("ordinary word"));
}

TEST_CASE("an author's marks follow a base that is renamed, and go with one that is deleted") {
    const auto scene = [](const std::string& name) {
        return "elements:\n  A: {side: own, type: Bd, at: [1, 1]}\n  " + name +
               ": {side: own, type: Bd, at: [90, 1]}\n" + "figures:\n  - {crop: [A, " + name +
               "], show: [{arrow: [[1, 1], " + name + ".centre]}, {range: 9, from: " + name +
               "}, {text: Here, at: [1, 9]}]}\n";
    };
    CHECK(edited(scene("1"), "'do': 'rename', 'name': '1', 'to': 'Z'") == scene("Z"));
    CHECK_THAT(edited(scene("Z"), "'do': 'delete', 'name': 'Z'"),
               Contains("{crop: [A], show: [{text: Here, at: [1, 9]}]}"));
}

TEST_CASE("the comment above a base is deleted with it") {
    const std::string first = "# The file\nelements:\n  # ours\n  A: {side: own, type: Bd, at: [0, 0]}\n";
    const std::string last = "  C: {side: own, type: Bd, at: [0, 90]}\n";
    const std::string text = first + "  # B is the general\n  B: {side: own, type: Bd, at: [90, 0]}\n" + last;
    CHECK(edited(text, "'do': 'delete', 'name': 'B'") == first + last);
}

}  // namespace sponno::testing
