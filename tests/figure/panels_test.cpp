#include <catch2/catch.hpp>

#include "drawing/shaping.h"
#include "figure/drawn.h"
#include "figure/phrases.h"
#include "figure/style.h"
#include "render/render.h"

namespace sponno {
namespace {

using Catch::Contains;
using testing::Drawn;
using testing::Raster;

const std::string facing_off = R"(
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [0, 120]}
)";

Text text_named(const Drawing& drawing, const std::string& words) {
    for (const Text& text : testing::texts_of(drawing)) {
        if (text.text == words) return text;
    }
    FAIL("no text " << words);
    return {};
}

}  // namespace

TEST_CASE("a base measures its true width in the SVG and in the PDF") {
    const auto [scale, width, depth] =
        GENERATE(table<std::string, double, double>({{"15mm", 40, 20}, {"25mm", 60, 30}}));
    const Drawn drawn("scale: " + scale + facing_off);
    const Drawing sheet = drawn.panels.sheet();
    for (const Raster& raster : {Raster::of_svg(render_svg(sheet)), Raster::of_pdf(render_pdf(sheet))}) {
        const Bounds base = raster.extent_of(style::livery(Side::own).edge);
        CHECK(base.width() == Approx(width).margin(0.2));
        CHECK(base.height() == Approx(depth).margin(0.2));
    }
}

TEST_CASE("the view says where the table is in a panel, and the sides differ in grey") {
    const Drawn drawn(facing_off);
    const TableView& view = drawn.panels.view();
    const Raster raster = Raster::of_svg(render_svg(drawn.panels.draw(0)));
    CHECK(distance(raster.extent_of(style::livery(Side::own).edge).low, view.to_drawing({-20, 0})) < 0.2);
    CHECK(raster.grey_at(view.to_drawing({0, -10})) - raster.grey_at(view.to_drawing({0, 128})) > 90);
}

TEST_CASE("a base that has not moved stays put from panel to panel") {
    const Drawn drawn(facing_off + "moves: [{element: A, path: [forward: 72]}]");
    const Drawing before = drawn.panels.draw(0);
    const Drawing after = drawn.panels.draw(1);
    CHECK(text_named(before, "X").at == text_named(after, "X").at);
    CHECK(text_named(before, "A").at.y - text_named(after, "A").at.y == Approx(72));
    CHECK_THAT(drawn.words(1), Contains("72 of 75 mm") && Contains("Legal"));
    CHECK_THAT(after.description, Contains("A, own Wb(F), is at (0, 72) facing up") && Contains("Legal"));
}

TEST_CASE("an illegal move does not hide the base, wall or impassable terrain that it ends on") {
    // A ends between y = 30 and 50. Each thing lies under the rear of its left half, clear of its lettering.
    const auto darkening = [](const std::string& thing) {
        const Drawn drawn(facing_off + thing + "\nmoves: [{element: A, path: [forward: 50], expect: illegal}]");
        const Raster raster = Raster::of_svg(render_svg(drawn.panels.draw(1)));
        const TableView& view = drawn.panels.view();
        return raster.grey_at(view.to_drawing({16, 33})) - raster.grey_at(view.to_drawing({-16, 33}));
    };
    CHECK(darkening("  Y: {side: enemy, type: Bd(O), at: [-30, 25]}") > 20);
    CHECK(darkening("terrain: {wall: {kind: fortification, line: [[-16, 10], [-16, 40]]}}") > 20);
    CHECK(darkening("terrain: {lake: {kind: impassable, outline: [[-16, 10], [-16, 40], [-40, 25]]}}") > 20);
}

TEST_CASE("an illegal move is drawn as attempted and marked, and the next starts from before it") {
    const Drawn drawn(facing_off +
                      "moves: [{element: A, path: [forward: 90], expect: illegal}, {element: A, path: [forward: 10]}]");
    const double start = text_named(drawn.panels.draw(0), "A").at.y;
    CHECK(start - text_named(drawn.panels.draw(1), "A").at.y == Approx(90));
    CHECK(start - text_named(drawn.panels.draw(2), "A").at.y == Approx(10));
    CHECK_THAT(drawn.words(1), Contains("Illegal") && Contains("15 mm too far") && Contains("Length of a move"));
}

TEST_CASE("an advance that stops short shows where it should have ended") {
    const Drawn drawn(facing_off + "moves: [{element: A, spontaneous: true, to: {at: [0, 40]}, expect: illegal}]");
    CHECK_THAT(drawn.words(1), Contains("A should end here") && Contains("page 21"));
}

TEST_CASE("target lines are drawn before an advance, only for a real choice, and not if show is empty") {
    // From (20, 0) to X's far corner (-20, 120) is 126.5 mm; from (-20, 0) to Y's (60, 120) is 144.2 mm.
    const std::string rival = "  Y: {side: enemy, type: Bd(O), at: [40, 120]}\n";
    const std::string distant = "  Z: {side: enemy, type: Bd(O), at: [400, 120]}\n";
    const std::string advance = "moves: [{element: A, spontaneous: true}]\n";
    const Drawn choice(facing_off + rival + distant + advance);
    CHECK_THAT(choice.words(0), Contains("X: 126.5 mm") && Contains("Y: 144.2 mm") && !Contains("Z:"));
    CHECK(text_named(choice.panels.draw(0), "X: 126.5 mm").font.bold);
    CHECK_THAT(choice.words(1), !Contains("X:"));
    CHECK_THAT(Drawn(facing_off + distant + advance).words(0), !Contains("X:"));
    CHECK_THAT(Drawn(facing_off + rival + advance + "figures: [{after: 1}]").words(0), Contains("X: 126.5 mm"));
    CHECK_THAT(Drawn(facing_off + rival + advance + "figures: [{after: 0, show: []}]").words(0), !Contains("X:"));
}

TEST_CASE("each kind of show draws its evidence") {
    const Drawn drawn(facing_off + R"(
  S: {side: enemy, type: Ps(O), at: [90, 40]}
  P: {side: enemy, type: Bg, at: [0, 300]}
moves: [{element: A, path: [forward: 30]}]
figures:
  - {after: 0, show: [{targets: A}, {skirmishers: A}]}
  - {after: 0, show: [{baggage: A}]}
  - {after: 0, show: [{measure: [A, X]}, {measure: [A.front-right, S.front-right]}]}
  - {after: 0, show: [{intent: A}, {note: "<b> & co", on: X}]}
)");
    CHECK_THAT(drawn.words(0), Contains("ignored") && Contains("skirmisher") && Contains("directly ahead"));
    CHECK_THAT(drawn.words(1), Contains("200p") && Contains("X blocks the route"));
    // From (20, 0) to (70, 40).
    CHECK_THAT(drawn.words(2), Contains("120 mm") && Contains("64 mm"));
    CHECK_THAT(drawn.words(3), Contains("A means to end here") && Contains("<b> & co"));
}

TEST_CASE("a gap is given its width, and the place where a move swerves in it is marked") {
    // The corners (20, 15) and (44, 33) are 30 mm apart.
    const Drawn drawn(R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  Y: {side: own, type: Bd(O), at: [64, 48]}
  A: {side: own, type: Wb(F), at: [70, 12], facing: left}
moves: [{element: A, path: [forward: 50, shift: {right: 8}], expect: illegal}]
)");
    CHECK_THAT(drawn.words(1), Contains("gap 30 mm") && Contains("not straight in the gap") && Contains("page 20"));
}

TEST_CASE("where elements move in turn, a gap is drawn unasked only if its sides still stand there") {
    // A goes straight between X's corner at (20, 15) and Y's at (35, 42), which are 30.9 mm apart.
    const auto words = [](const std::string& second_mover, const std::string& show) {
        return Drawn(R"(
elements:
  X: {side: enemy, type: Bd(O), at: [0, 0]}
  Y: {side: own, type: Bd(O), at: [55, 57]}
  A: {side: own, type: Wb(F), at: [80, 20], facing: left}
  B: {side: own, type: Bd(O), at: [200, 0]}
moves: [{element: A, path: [forward: 60]}, {path: [forward: 40], element: )" +
                     second_mover + "}]\nfigures: [{after: 0}, {after: 2" + show + "}]")
            .words(1);
    };
    CHECK_THAT(words("B", ""), Contains("gap 30.9 mm"));
    CHECK_THAT(words("Y", ""), Contains("60 of 75 mm") && !Contains("gap 30.9 mm"));
    CHECK_THAT(words("Y", ", show: [gaps]"), Contains("gap 30.9 mm"));
}

TEST_CASE("a group's advance is one panel, or one for each element named, and shows the 10p reduction") {
    const std::string scene = R"(
groups:
  band: {side: own, type: Wb(F), at: [0, 0], ranks: [[A, B]]}
  line: {side: enemy, type: Bd(O), at: [40, 200], ranks: [[X, Y]]}
moves: [{group: band, spontaneous: true}]
)";
    CHECK_THAT(Drawn(scene).words(1),
               Contains("A: 75 of 75 mm") && Contains("B: 70 of 75 mm") && Contains("10p (5 mm) less"));
    const Drawn steps(scene + "figures: [{after: A}, {after: B, caption: 'B goes for {{B.target}}.'}]");
    CHECK(steps.panels.all()[0].moves == std::vector<std::size_t>{0});
    CHECK(steps.panels.all()[1].moves == std::vector<std::size_t>{1});
    CHECK(steps.panels.all()[1].caption == "B goes for X.");
}

TEST_CASE("a name too long for its base is given in full beside it") {
    const Drawn drawn(
        "elements: {A: {side: own, type: Bd(O), at: [0, 0], label: The First Cohort of the Twentieth Legion on the "
        "march to Deva}}");
    CHECK_THAT(drawn.words(0), Contains("…") && Contains("Deva"));
}

TEST_CASE("the reasons call an element what its base does") {
    const Drawn drawn(
        facing_off +
        "  Y: {side: enemy, type: Bd(O), at: [0, 90], label: Legion}\nmoves: [{element: A, spontaneous: true}]");
    CHECK_THAT(drawn.panels.all()[1].reasons.at(0), Contains("Legion") && !Contains("Y "));
}

TEST_CASE("a panel names the edition that judged its move") {
    const Drawn drawn(facing_off + "moves: [{element: A, rules: dbm-2.1, path: [forward: 5]}]");
    CHECK_THAT(drawn.words(1), Contains("DBM 2.1") && !Contains("DBM 3.0"));
}

TEST_CASE("a panel shows each move played since the panel before, but no trials") {
    const Drawn drawn(facing_off + R"(
moves:
  - {element: A, what_if: true, path: [back: 5]}
  - {element: A, path: [forward: 10], caption: A edges up.}
  - {element: X, path: [forward: 20], caption: So does X.}
figures: [{after: 0}, {after: 3}]
)");
    CHECK(drawn.panels.all()[1].moves == std::vector<std::size_t>{1, 2});
    CHECK(drawn.panels.all()[1].caption == "A edges up. So does X.");
    CHECK_THAT(drawn.panels.all()[1].reasons.at(0), Catch::StartsWith("A moves"));
    CHECK_THAT(drawn.words(1), Contains("A: 10 of 75 mm") && Contains("X: 20 of 50 mm"));
}

TEST_CASE("a paragraph does not end in a stub") {
    const std::string line = "It goes straight while in the gap between X and";
    const std::vector<Drawing> lines = set_lines({{line + " Y.", {}}}, text_width(line, {}) + 1);
    REQUIRE(lines.size() == 2);
    CHECK_THAT(testing::words_of(lines[1]), Contains("and Y."));
}

TEST_CASE("a forced figure says that it failed its check") {
    const Drawn drawn(facing_off);
    CHECK_THAT(testing::words_of(drawn.panels.sheet({.forced = true})), Contains("FAILED"));
    CHECK_THAT(testing::words_of(drawn.panels.sheet()), !Contains("FAILED"));
}

TEST_CASE("an empty table can be drawn") {
    CHECK_THAT(render_svg(Drawn("title: Nothing").panels.sheet()), Contains("An empty table."));
}

TEST_CASE("more than 500 panels are refused") {
    std::string yaml = facing_off + "moves:\n";
    for (int i = 0; i < 500; ++i) yaml += "  - {element: A, what_if: true, path: [forward: 1]}\n";
    CHECK_THROWS_WITH(Drawn(yaml), Contains("501 panels") && Contains("figures"));
}

}  // namespace sponno
