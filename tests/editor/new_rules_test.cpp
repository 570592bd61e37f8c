#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "editor/editing.h"
#include "solver/play.h"
#include "support/scenes.h"

namespace sponno::testing {
namespace {

using Catch::Contains;
using Catch::EndsWith;

const std::string column =
    "elements:\n"
    "  A: {side: own, type: Ax(O), at: [0, 0]}\n"
    "  B: {side: own, type: Ax(O), behind: A}\n"
    "  C: {side: own, type: Ax(O), behind: B}\n";
const std::string charge = "format: 2\n" + a_and_x + "moves:\n  - {element: A, to: {contact: X}}\n";

}  // namespace

TEST_CASE("each open enemy edge is marked as in or out of reach") {
    const std::string text =
        "elements:\n"
        "  X: {side: enemy, type: Bd(O), at: [0, 30]}\n"
        "  Y: {side: enemy, type: Bd(O), right_of: X}\n"
        "  A: {side: own, type: Kn(O), at: [40, 30]}\n";
    std::string marks;
    for (const nlohmann::json& option :
         nlohmann::json::parse(called("options", text, "'selected': 'A', 'move': 0").at("/options"))) {
        for (const char* key : {"enemy", "edge", "verdict"}) marks += option[key].get<std::string>() + ' ';
    }
    CHECK_THAT(marks,
               Contains("X left legal") && Contains("Y right illegal") && !Contains("X right") && !Contains("Y left"));
}

TEST_CASE("a mover is shown the threat zones, which it does not cut short itself") {
    const std::string text = "format: 2\n" + edited(a_and_x, dragged("A", 10, 30));
    const Reply reply = called("view", text, "'selected': 'A', 'move': 0");
    double nearest = 50;
    for (const nlohmann::json& corner : nlohmann::json::parse(reply.at("/view/selected/zones/0"))) {
        nearest = std::min(nearest, corner[1].get<double>());
    }
    CHECK(nearest == Approx(10).margin(0.3));
    CHECK(called("view", text, "'selected': 'A'").at("/view/selected/zones") == "[]");
}

TEST_CASE("an outcome follows the moves, and a base moves afresh in a new bound") {
    const std::string recoiled = edited(charge, "'do': 'outcome', 'name': 'X', 'outcome': 'recoil'", "'move': 0");
    const Reply bound = attempt(recoiled, "'do': 'next-bound'", "'move': 1");
    CHECK(bound.at("/view/moves/2/label") == "A new bound");
    const Reply again = attempt(bound.at("/text"), dragged("A", 0, 20, 0, "move"), "'move': 2");
    CHECK_THAT(again.at("/text"), EndsWith("  - {element: A, to: {contact: X}}\n  - {element: X, outcome: recoil}\n"
                                           "  - {next: bound}\n  - {element: A, to: {offset: {back: 30}}}\n"));
    CHECK(again.at("/view/moves/3/rulings/0/verdict") == "legal");

    // With the first bound in the picture, a new move belongs to that one.
    CHECK_THAT(edited(again.at("/text"), "'do': 'outcome', 'name': 'A', 'outcome': 'follow-up'", "'move': 0"),
               Contains("outcome: follow-up}\n  - {next: bound}"));
}

TEST_CASE("a destroyed base can no longer be taken hold of, or snapped to") {
    const std::string text = charge + "  - {element: X, outcome: destroyed}\n  - next: bound\n";
    const Reply reply = attempt(text, dragged("A", 0, 62, 0, "move"), "'move': 2");
    CHECK_THAT(reply.at("/text"), EndsWith("to: {offset: {forward: 12}}\n"));
    CHECK(nlohmann::json::parse(reply.at("/view/bases")).size() == 1);
}

TEST_CASE("a column expands, or wheels and is still one in the next bound") {
    const Reply expanded = attempt(column, "'do': 'expand', 'name': 'B', 'expand': 'right'");
    CHECK_THAT(expanded.at("/text"), EndsWith("{group: [A, B, C], expand: right}\n"));
    CHECK(expanded.at("/view/moves/0/rulings/0/verdict") == "legal");

    const std::string bent =
        column + "moves:\n  - {group: [A, B, C], path: [wheel: {left: 45}, forward: 10]}\n  - next: bound\n";
    const Reply reply = called("view", bent, "'selected': 'C', 'move': 1");
    CHECK(reply.at("/view/selected/standing") == R"(["A","B","C"])");
    CHECK(reply.at("/view/selected/head") == "A");
    const Reply on = attempt(bent, "'do': 'nudge-move', 'name': 'A', 'by': [0, 30], 'together': true", "'move': 1");
    CHECK(on.at("/view/moves/2/rulings/0/verdict") == "legal");
}

TEST_CASE("slow going is drawn, and a base is given its move there") {
    const std::string slow = edited(
        charge, "'do': 'add-terrain', 'kind': 'rough', 'points': [[-200, 10], [200, 10], [200, 30], [-200, 30]]");
    CHECK(called("view", slow).at("/view/moves/0/rulings/0/missing") == R"({"going":"rough","name":"A"})");
    const Reply reply =
        attempt(slow, "'do': 'allowance', 'name': 'A', 'going': 'rough', 'value': '150'", "'selected': 'A'");
    CHECK_THAT(reply.at("/text"), Contains("allowance: {rough: 150p}"));
    CHECK(reply.at("/view/selected/allowance/rough") == "150");
    CHECK(reply.at("/view/moves/0/rulings/0/verdict") == "legal");
    CHECK(edited(reply.at("/text"), "'do': 'allowance', 'name': 'A', 'going': 'rough', 'value': ''") == slow);
}

TEST_CASE("the umpire's ruling is written, shown as the umpire's, and withdrawn") {
    const auto ruled = [](const std::string& text, const std::string& key, const std::string& value) {
        return edited(text, "'do': 'umpire', 'move': 0, 'key': '" + key + "', 'value': '" + value + "'");
    };
    const std::string text = ruled(ruled(charge, "verdict", "illegal"), "because", "No PIP, so no move");
    CHECK_THAT(text, Contains(R"(ruling: {verdict: illegal, because: "No PIP, so no move"})"));
    CHECK(called("view", text).at("/view/moves/0/rulings/0/umpired") == "true");
    CHECK(called("view", ruled(text, "verdict", "none")).at("/view/moves/0/rulings/0/verdict") == "unjudged");
    CHECK(ruled(text, "verdict", "") == charge);
}

TEST_CASE("recording moves the other bases that an expectation places") {
    const std::string text =
        column +
        "moves:\n  - {group: [A, B, C], expand: right, expect: {others: {B: {right_of: A}, C: {at: [9, 9]}}}}\n";
    const std::string recorded = edited(text, "'do': 'record'");
    CHECK_THAT(recorded, Contains("others: {B: {right_of: A}, C: {at: [80, 0]"));
    CHECK(play(scene_from(recorded)).ok());
}

}  // namespace sponno::testing
