#include <catch2/catch.hpp>

#include "editor/editing.h"
#include "editor/requests.h"
#include "figure/panels.h"
#include "solver/play.h"
#include "support/scenes.h"

namespace sponno::testing {
namespace {

using Catch::Contains;
using Catch::EndsWith;

const std::string whole_line = ", 'with': ['A', 'B', 'C']";
const std::string two_moves = a_and_b +
                              "moves:\n"
                              "  - {element: A, path: [forward: 5]}\n"
                              "  - {element: B, path: [forward: 9]}\n";

std::string turned_by(double degrees) { return "'do': 'turn-move', 'name': 'B', 'by': " + std::to_string(degrees); }

}  // namespace

TEST_CASE("a group wheels about its outer front corner, and can go on from there") {
    const Reply left = attempt(line_of_three, turned_by(-20) + whole_line);
    CHECK_THAT(left.at("/text"), EndsWith("  - {group: [A, B, C], path: [wheel: {left: 20}]}\n"));
    CHECK(left.at("/view/moves/0/rulings/0/verdict") == "legal");
    CHECK_THAT(edited(left.at("/text"), turned_by(30)), EndsWith("path: [wheel: {right: 10}]}\n"));

    const Pose on = Pose{{40, 0}, 0}.pivoted({-20, 0}, -20).moved({2, 25});
    CHECK_THAT(edited(left.at("/text"), dragged("B", on.at.x, on.at.y, on.facing, "move")),
               EndsWith("path: [wheel: {left: 20}, forward: 25]}\n"));
    const std::string ahead = edited(line_of_three, dragged("B", 41, 30, 0, "move") + whole_line);
    CHECK_THAT(edited(ahead, turned_by(15)), EndsWith("path: [forward: 30, wheel: {right: 15}]}\n"));
}

TEST_CASE("a group's ruling leads with the base that goes too far") {
    const Reply reply = attempt(line_of_three, turned_by(-50) + whole_line);
    CHECK(reply.at("/view/moves/0/rulings/0/verdict") == "illegal");
    CHECK(reply.at("/view/moves/0/rulings/0/name") == "C");
}

TEST_CASE("a base's move becomes its group's, and its own again") {
    const std::string alone = line_of_three + "moves:\n  - {element: B, to: {offset: {forward: 30}}, caption: On}\n";
    const std::string together = edited(alone, "'do': 'regroup', 'name': 'B'" + whole_line);
    CHECK_THAT(together, EndsWith("{group: [A, B, C], to: {offset: {forward: 30}}, caption: On}\n"));
    CHECK(edited(together, "'do': 'regroup', 'name': 'B'") == alone);
    CHECK_THAT(edited(alone, dragged("B", 40, 20, 0, "move") + ", 'together': true"),
               Contains("{group: [A, B, C], to: {offset: {forward: 20}}"));
}

TEST_CASE("a base dropped at an enemy's flank or rear attacks it, whichever way it faces") {
    const auto dropped = [](double x, double y) { return edited(a_and_x, dragged("A", x, y, 0, "move")); };
    CHECK_THAT(dropped(42, 72), EndsWith("to: {contact: X, edge: left}}\n"));
    CHECK_THAT(dropped(-40, 80), EndsWith("to: {contact: X, edge: right}}\n"));
    CHECK_THAT(dropped(12, 97), EndsWith("to: {contact: X, edge: rear}}\n"));
    CHECK_THAT(dropped(41, 49), EndsWith("to: {overlap: X, edge: left}}\n"));
    CHECK_THAT(dropped(10, 40), EndsWith("to: {offset: {forward: 40}}}\n"));
    CHECK_THAT(dropped(10, 47), EndsWith("to: {contact: X, edge: front}}\n"));
    CHECK_THAT(edited(a_and_x, "'do': 'contact', 'name': 'A', 'enemy': 'X', 'edge': 'left'"),
               EndsWith("{element: A, to: {contact: X, edge: left}}\n"));
}

TEST_CASE("the end of a move is typed and nudged as a start is") {
    const std::string typed =
        edited(a_and_x, "'do': 'measure-move', 'name': 'A', 'from': 'X', 'key': 'gap', 'value': '8'");
    CHECK_THAT(typed, EndsWith("to: {opposite: X, gap: 8, offset: {right: 10}}}\n"));
    CHECK_THAT(edited(typed, "'do': 'nudge-move', 'name': 'A', 'by': [-10, 1]"),
               EndsWith("to: {opposite: X, gap: 7}}\n"));
}

TEST_CASE("deleting a base's move never deletes another's") {
    const std::string one = a_and_b + "moves:\n  - {element: A, path: [forward: 5]}\n";
    CHECK_THROWS_WITH(edited(one, "'do': 'delete-own-move', 'name': 'B'", "'move': 0"), Contains("B has no move"));
    CHECK(edited(two_moves, "'do': 'delete-own-move', 'name': 'B'", "'move': 0") == one);
}

TEST_CASE("figures go with their moves when those change places") {
    const std::string text = two_moves +
                             "figures:\n"
                             "  - {label: I, after: 0}\n"
                             "  - {label: II, after: 1, caption: A goes}\n"
                             "  - {label: III, after: 2, caption: B goes, show: []}\n";
    const std::string swapped = edited(text, "'do': 'later', 'move': 0");
    CHECK_THAT(swapped, EndsWith("  - {label: II, after: 1, caption: B goes, show: []}\n"
                                 "  - {label: III, after: 2, caption: A goes}\n"));
    CHECK(edited(swapped, "'do': 'earlier', 'move': 1") == text);
    CHECK_THAT(edited(two_moves + "figures: [{after: 2}]\n", "'do': 'later', 'move': 0"), EndsWith("[{after: 2}]\n"));
}

TEST_CASE("the caption that is edited is the one that is printed") {
    const std::string text = two_moves + "figures:\n  - {after: 1, caption: Its own}\n  - {after: 2}\n";
    CHECK(called("view", text).at("/view/moves/0/caption") == "Its own");
    for (const int move : {0, 1}) {
        const Scene scene =
            scene_from(edited(text, "'do': 'caption', 'caption': 'New', 'move': " + std::to_string(move)));
        CHECK(scene.figures[static_cast<std::size_t>(move)].caption == "New");
    }
}

TEST_CASE("a second what-if starts from the same place, and has a figure of its own") {
    const std::string text = two_moves + "figures:\n  - {label: I, after: 1}\n  - {label: II, after: 2}\n";
    const Reply reply = attempt(text, "'do': 'another-what-if', 'move': 1");
    CHECK(reply.at("/view/shown") == "1");
    CHECK_THAT(edited(reply.at("/text"), dragged("B", 200, -20, 0, "move"), "'move': 1"),
               EndsWith("  - {element: B, to: {offset: {back: 20}}, what_if: true}\n"
                        "  - {element: B, path: [forward: 9]}\n"
                        "figures:\n  - {label: I, after: 1}\n  - {after: 2, label: Ia}\n  - {label: II, after: 3}\n"));
}

TEST_CASE("a move can have its own edition, which its ruling names") {
    const Reply reply = attempt(two_moves, "'do': 'move-rules', 'move': 1, 'rules': 'dbm-2.1'");
    CHECK(reply.at("/view/moves/0/edition") == "DBM 3.0");
    CHECK(reply.at("/view/moves/1/edition") == "DBM 2.1");
}

TEST_CASE("recording replaces each part of an expectation that differs") {
    const std::string text = a_and_x +
                             "  Y: {side: enemy, type: Bd(O), at: [300, 50]}\n"
                             "moves:\n  - {element: A, spontaneous: true, expect: {end: {at: [9, 9]}, stopped_by: [Y], "
                             "applied: [gap.straight]}}\n";
    const Scene scene = scene_from(edited(text, "'do': 'record'"));
    const Expectation& expect = scene.moves[0].expect;
    CHECK((expect.end && expect.end->at == Point{0, 50}));
    CHECK(expect.stopped_by.has_value());
    CHECK(!expect.applied.empty());
    CHECK(play(scene).ok());
}

TEST_CASE("the view says whether the scene would pass its check") {
    CHECK(called("view", two_moves).at("/passes") == "true");
    const Reply reply = attempt(two_moves, "'do': 'caption', 'move': 0, 'caption': 'To {{A.target}}'");
    CHECK(reply.at("/passes") == "false");
    CHECK(reply.at("/problems/0/fails") == "true");
}

TEST_CASE("one move can be printed by itself") {
    const nlohmann::json request{{"text", two_moves}, {"move", 1U}};
    const editor::Played played = editor::played_for_print(editor::RequestFields(request), {});
    const Panels panels(played.scene, played.outcome);
    REQUIRE(panels.all().size() == 1);
    REQUIRE(panels.all()[0].moves.size() == 1);
    CHECK(played.outcome.moves[panels.all()[0].moves[0]].element == id_of(played.scene, "B"));
    CHECK(played.scene.elements[0].pose.at == Point{0, 5});
}

}  // namespace sponno::testing
