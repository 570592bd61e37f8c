#include <catch2/catch.hpp>

#include "figure/drawn.h"
#include "figure/style.h"
#include "geometry/polygon.h"
#include "render/render.h"

namespace sponno {
namespace {

using Catch::Contains;
using testing::Drawn;
using testing::Raster;
using testing::words_of;

const std::string three_bases = R"(
elements:
  A: {side: own, type: Wb(F), at: [0, 0], facing: right}
  X: {side: enemy, type: Bd(O), at: [100, 60]}
  Far: {side: enemy, type: Bd(O), at: [600, 400]}
)";

constexpr Rgb marking = 0x0000ff;

/// The ground that the lines of the marking colour cover, on the table.
Bounds marked_ground(const Panels& panels) {
    Bounds ground;
    for (const Drawing::Item& item : panels.table(0).items) {
        const Shape* shape = std::get_if<Shape>(&item);
        if (!shape || (shape->pen ? shape->pen->colour : shape->fill.value_or(Colour{})).rgb != marking) continue;
        for (const Contour& contour : shape->contours) {
            for (const Point point : contour.points) ground.add(panels.view().to_table(point));
        }
    }
    return ground;
}

}  // namespace

TEST_CASE("each of an author's marks lies where its points say") {
    // A faces right, so its front left corner is (0, 20) and its own right is down the page.
    const auto [mark, low, high] = GENERATE(table<std::string, Point, Point>({
        {"line: [A.front-left, [50, 70]]", {0, 20}, {50, 70}},
        {"line: [A.centre, {from: A.front-left, forward: 40, right: 1bw}]", {-10, -20}, {40, 0}},
        {"line: [A, [50, 0]]", {0, 0}, {50, 0}},
        {"area: [A.front-left, A.front-right, X.front-right]", {0, -20}, {80, 60}},
        {"range: 100p, from: A", {-70, -70}, {50, 70}},
        {"range: 30, from: [5, 5]", {-25, -25}, {35, 35}},
        {"highlight: A", {-22.4, -22.4}, {2.4, 22.4}},
    }));
    INFO(mark);
    const Bounds ground =
        marked_ground(Drawn(three_bases + "figures: [{show: [{colour: '#00f', " + mark + "}]}]").panels);
    CHECK(distance(ground.low, low) < 0.1);
    CHECK(distance(ground.high, high) < 0.1);
}

TEST_CASE("an edge is extended right across the picture, and makes it no larger") {
    const Drawn drawn(three_bases + "figures: [{show: [{extend: X.left, colour: '#00f'}]}]");
    const Bounds ground = marked_ground(drawn.panels);
    CHECK(ground.low.x == Approx(120));
    CHECK(ground.height() == Approx(drawn.panels.view().height).margin(0.5));
    CHECK(drawn.panels.view().height == Drawn(three_bases).panels.view().height);
}

TEST_CASE("a mark's label is drawn, and may quote the solver") {
    const Drawn drawn(three_bases + R"(
moves: [{element: A, path: [forward: 30]}]
figures:
  - after: 1
    show: [{arrow: [A, X], label: "after {{A.distance}}"}, {text: Here, at: [0, 60]}, {range: 40, from: X},
           {measure: [[0, 100], [30, 140]], label: span}, {note: There, on: [200, 0]}]
)");
    CHECK_THAT(drawn.words(0), Contains("after 30 mm") && Contains("Here") && Contains("within 40 mm") &&
                                   Contains("span: 50 mm") && Contains("There"));
}

TEST_CASE("a crop shows only the ground round its subjects, at true size, with nothing outside its frame") {
    const Drawn drawn(three_bases + R"(
terrain: {lake: {kind: impassable, look: water, outline: [[30, 100], [500, 60], [500, 300], [30, 300]]}}
figures: [{crop: [A, X], show: [{range: 300, from: A}]}, {}]
)");
    const Drawing cropped = drawn.panels.table(0);
    CHECK(cropped.width < 180);
    CHECK(drawn.panels.view(1).width > 600);
    CHECK_THAT(words_of(cropped), Contains("X") && !Contains("Far") && !Contains("lake"));
    Bounds all;
    for (const Drawing::Item& item : cropped.items) {
        if (const Shape* shape = std::get_if<Shape>(&item)) {
            for (const Contour& contour : shape->contours) all.add(bounds_of(contour.points));
        }
    }
    CHECK(std::min({all.low.x, all.low.y, cropped.width - all.high.x, cropped.height - all.high.y}) > -1e-6);
    CHECK(Raster::of_svg(render_svg(cropped)).extent_of(style::livery(Side::own).edge).height() ==
          Approx(40).margin(0.2));
}

TEST_CASE("the legend is full, the verdict alone, or nothing") {
    const auto sheet = [](const std::string& legend) {
        return Drawn("title: Walk\nlegend: " + legend + three_bases +
                     "moves: [{element: A, path: [forward: 30], caption: Onward.}]\nfigures: [{after: 1}]")
            .panels.sheet();
    };
    CHECK_THAT(words_of(sheet("full")),
               Contains("Walk") && Contains("Onward") && Contains("Legal") && Contains("Not judged"));
    CHECK_THAT(words_of(sheet("verdict")),
               Contains("Legal") && !Contains("Walk") && !Contains("Onward") && !Contains("Not judged"));
    CHECK_THAT(words_of(sheet("none")), Contains("30 of 75 mm") && !Contains("Legal") && !Contains("scale"));
}

TEST_CASE("a sheet has the columns asked for, or else is about square") {
    const std::string nine =
        "elements: {A: {side: own, type: Sp, at: [0, 0]}, B: {side: own, type: Sp, at: [0, 50]}}\n"
        "figures: [{}, {}, {}, {}, {}, {}, {}, {}, {}]\n";
    const Drawing square = Drawn(nine).panels.sheet();
    CHECK(square.width / square.height == Approx(1).margin(0.25));
    const Drawn two(nine + "columns: 2");
    CHECK(two.panels.sheet().width / two.panels.view().width == Approx(2.15).margin(0.1));
}

TEST_CASE("every length in a figure is in its own units, or else its scene's") {
    const Drawn drawn("units: paces" + three_bases + R"(
moves: [{element: A, path: [forward: 90], expect: illegal, caption: "It goes {{A.distance}}."}]
figures: [{after: 1}, {after: 1, units: inches}]
)");
    CHECK_THAT(words_of(drawn.panels.draw(0)),
               Contains("180 of 150p") && Contains("30p too far") && Contains("It goes 180p") && !Contains(" mm"));
    CHECK_THAT(words_of(drawn.panels.draw(1)),
               Contains("3.54 of 2.95 in") && Contains("goes 3.54 in") && !Contains(" mm"));
}

TEST_CASE("the looks of terrain differ in their shapes, and so in grey") {
    std::vector<std::vector<Point>> symbols;
    for (const std::string_view look : keywords<Look>) {
        const Drawn drawn(
            "terrain: {it: {kind: scenery, label: false, outline: [[0, 0], [60, 0], [60, 40], [0, 40]], look: " +
            std::string(look) + "}}");
        const Drawing table = drawn.panels.table(0);
        CHECK(words_of(table).empty());
        const std::vector<Point> symbol = std::get<Shape>(table.items.at(1)).contours.at(0).points;
        CHECK(std::find(symbols.begin(), symbols.end(), symbol) == symbols.end());
        symbols.push_back(symbol);
    }
}

TEST_CASE("a base of any colour has lettering and a front edge that show on it") {
    for (const Rgb fill : {0x000000U, 0xffffffU, 0x0000ffU, 0xffff00U, 0x808080U, 0xc0141cU}) {
        const style::Livery livery = style::livery(fill);
        const auto grey = [](Colour colour) {
            return 0.299 * (colour.rgb >> 16U) + 0.587 * (colour.rgb >> 8U & 255U) + 0.114 * (colour.rgb & 255U);
        };
        CAPTURE(fill);
        CHECK(std::abs(grey(livery.lettering) - grey(livery.fill)) > 100);
        CHECK(std::abs(grey(livery.edge) - grey(livery.fill)) > 30);
    }
}

TEST_CASE("enlarged for a reduction, no lettering on the table is under 7 pt when printed") {
    const Drawn drawn(three_bases +
                      "moves: [{element: A, path: [forward: 90], expect: illegal}]\n"
                      "figures: [{after: 1, show: [{text: Here, at: [0, 90]}]}]");
    for (const double enlargement : {1.5, 2.7, 4.0}) {
        const Drawing table = Panels(drawn.scene, drawn.outcome, enlargement).table(0);
        CHECK_THAT(words_of(table), Contains("Far") && Contains("too far"));
        for (const Text& text : testing::texts_of(table)) CHECK(text.font.points >= 7 * enlargement - 1e-9);
    }
}

}  // namespace sponno
