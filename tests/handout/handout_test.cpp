#include "handout/handout.h"

#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "figure/style.h"
#include "handout/scene_sheets.h"
#include "page/document.h"
#include "solver/play.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace sponno {
namespace {

using Catch::Contains;
using testing::inspect_pdf;
using testing::Raster;
using testing::text_of_pdf;

Prose prose(const std::string& words) { return {{.text = words}}; }

/// An advance of 30 mm, with the enemy `across` mm to one side.
std::shared_ptr<const PlayedScene> advance(int across, int ahead = 60) {
    Scene scene = testing::scene_from(fmt::format(R"(
title: An advance
elements:
  A: {{side: own, type: Wb(F), at: [0, 0]}}
  X: {{side: enemy, type: Bd(O), at: [{}, {}]}}
moves: [{{element: A, path: [forward: 30]}}]
)",
                                                  across, ahead));
    Outcome outcome = play(scene);
    return std::make_shared<PlayedScene>(PlayedScene{"advance", std::move(scene), std::move(outcome)});
}

/// Its panels are too tall to be set at 1:2 unless the sheet has room to spare.
std::shared_ptr<const PlayedScene> long_advance() { return advance(0, 160); }

Document page_with(int across) {
    return {"gaps", "Gaps <&>", "", {{PlacedFigure{advance(across), 0, prose("The caption")}}}};
}

double base_width(const std::string& pdf, int page) {
    return Raster::of_pdf(pdf, page).extent_of(style::livery(Side::own).edge).width();
}

const Wording& english() { return builtin_edition("dbm-3.0")->words; }

std::string printed(const Document& document, Paper paper) { return page_handout(document, {english(), paper}).pdf; }

/// The objects of a PDF, one key to a line.
std::string objects_of(const std::string& pdf) { return inspect_pdf(pdf, {"qpdf", "--json", "--json-key=qpdf"}); }

std::string info(const std::string& pdf) { return inspect_pdf(pdf, {"pdfinfo"}); }

}  // namespace

TEST_CASE("a figure prints at true size on either paper, with its title, edition, number and ruler") {
    const auto [paper, size] = GENERATE(table<Paper, std::string>({{Paper::a4, "(A4)"}, {Paper::letter, "(letter)"}}));
    const std::string pdf = printed(page_with(0), paper);
    CHECK_NOTHROW(inspect_pdf(pdf, {"qpdf", "--check"}));
    CHECK_THAT(info(pdf), Contains(size));
    CHECK(base_width(pdf, 1) == Approx(40).margin(0.2));
    CHECK_THAT(text_of_pdf(pdf), Contains("Gaps <&>") && Contains("The caption") && Contains("DBM 3.0") &&
                                     Contains("Sheet 1 of 1") && !Contains("not true size"));

    // The ruler's line is 15 mm from the foot of the sheet, and starts 12 mm from its left.
    const Raster raster = Raster::of_pdf(pdf);
    const double y = (paper == Paper::a4 ? 297 : 279.4) - 15;
    const auto inked = [&](double x) {
        return std::min(raster.grey_at({x, y - 0.05}), raster.grey_at({x, y + 0.05})) < 160;
    };
    CHECK((inked(12.15) && inked(111.85) && !inked(11.7) && !inked(112.3)));
}

TEST_CASE("a figure too wide for the sheet turns to landscape, still at true size and with its caption") {
    const std::string pdf = printed(page_with(190), Paper::a4);
    CHECK_THAT(info(pdf), Contains("841.89 x 595.276"));
    CHECK(base_width(pdf, 1) == Approx(40).margin(0.2));
    CHECK_THAT(text_of_pdf(pdf, 1), Contains("The caption") && !Contains("not true size"));
}

TEST_CASE("a figure too wide for landscape is reduced and says so") {
    const std::string pdf = printed(page_with(400), Paper::a4);
    CHECK_THAT(text_of_pdf(pdf, 1), Contains("1:2, not true size") && Contains("The caption"));
    CHECK(base_width(pdf, 1) == Approx(20).margin(0.3));
}

TEST_CASE("wherever a figure falls, each of its panels has the caption on its sheet") {
    Document document{"page", "Page"};
    for (int i = 0; i < 6; ++i) {
        for (int line = 0; line < 5 * i; ++line) document.blocks.push_back({Paragraph{prose("Some prose.")}});
        document.blocks.push_back({PlacedFigure{advance(90), std::nullopt, prose("The caption")}});
    }
    const std::string pdf = printed(document, Paper::a4);
    const int pages = std::stoi(inspect_pdf(pdf, {"qpdf", "--show-npages"}));
    REQUIRE(pages > 5);
    for (int page = 1; page <= pages; ++page) {
        const std::string text = text_of_pdf(pdf, page);
        CHECK((text.find("Wb(F)") == std::string::npos) == (text.find("The caption") == std::string::npos));
        CHECK(text.find("The caption") <= text.find("Wb(F)"));
    }
}

TEST_CASE("a figure that fills a sheet keeps true size and its caption, though its reasons have to follow") {
    Scene scene = testing::scene_from(R"(
groups:
  band: {side: own, type: Wb(F), at: [0, 0], ranks: [[A, B, C, D], [E, F, G, H]]}
  line: {side: enemy, type: Bd(O), at: [120, 155], ranks: [[W, X, Y, Z]]}
moves: [{group: band, spontaneous: true}]
)");
    Outcome outcome = play(scene);
    const auto played = std::make_shared<PlayedScene>(PlayedScene{"band", std::move(scene), std::move(outcome)});
    const Document document{
        "page", "Page", "", {{Heading{2, prose("Heading")}}, {PlacedFigure{played, 1, prose("The caption")}}}};
    const std::string pdf = printed(document, Paper::a4);
    CHECK_THAT(text_of_pdf(pdf), !Contains("not true size") && Contains("is closest"));
    CHECK_THAT(text_of_pdf(pdf, 2), Contains("The caption") && Contains("Wb(F)") && Contains("Legal"));
}

TEST_CASE("every kind of prose reaches the paper, even a cell longer than a sheet") {
    std::string endless;
    for (int i = 0; i < 3000; ++i) endless += fmt::format("word{} ", i);
    const Document document{
        "page",
        "Page",
        "A summary.",
        {{Heading{2, prose("A heading")}},
         {Paragraph{{{.text = "See "}, {.text = "the club", .italic = true, .link = "https://example.org/"}}}},
         {List{3, true, {{{Paragraph{prose("third")}}}, {}}}},
         {BlockQuote{{{Paragraph{prose("quoted")}}}}},
         {CodeBlock{"yaml", "side: own\n"}},
         {HtmlBlock{"<hr>"}},
         {Table{{Table::Align::left}, {{prose("Column")}, {prose(endless)}}}}}};
    const std::string pdf = printed(document, Paper::letter);
    const std::string text = text_of_pdf(pdf);
    CHECK_THAT(text, Contains("A summary.") && Contains("See the club (https://example.org/)") && Contains("third") &&
                         Contains("4.") && Contains("quoted") && Contains("side: own") && !Contains("<hr>"));
    int lost = 0;
    for (int i = 0; i < 3000; ++i) lost += text.find(fmt::format("word{} ", i)) == std::string::npos;
    CHECK(lost == 0);
    CHECK_THAT(inspect_pdf(pdf, {"qpdf", "--json", "--json-key=outlines"}), Contains("A heading"));
}

TEST_CASE("the summary has each rule in force under its section, with its source and never its id") {
    const auto edition = builtin_edition(GENERATE("dbm-3.0", "dbm-2.1"));
    const std::string pdf = summary_handout(*edition, GENERATE(Paper::a4, Paper::letter));
    CHECK(std::stoi(inspect_pdf(pdf, {"qpdf", "--show-npages"})) <= 2);
    const std::string text = text_of_pdf(pdf);
    CHECK_THAT(text, Contains("Ruling:") && Contains("250p*") && Contains("(a ruling)"));
    for (const EditionRule& rule : edition->rules) {
        INFO(rule.title);
        CHECK((text.find(rule.title + " (") != std::string::npos) == rule.in_force);
        CHECK_THAT(text, Contains(rule.section) && !Contains(std::string(keyword(rule.id))));
    }
}

TEST_CASE("a scene's handout is one sheet, and gives up the position before rather than true size") {
    const auto small = advance(0);
    CHECK_THAT(text_of_pdf(scene_handout(small->scene, small->outcome, Paper::a4)),
               Contains("Sheet 1 of 1") && Contains("position before") && Contains("Legal"));
    const auto wide = advance(190);
    const std::string pdf = scene_handout(wide->scene, wide->outcome, Paper::a4);
    CHECK_THAT(text_of_pdf(pdf), Contains("Sheet 1 of 1") && !Contains("position before") && Contains("Legal"));
    CHECK(base_width(pdf, 1) == Approx(40).margin(0.2));
}

TEST_CASE("a booklet has contents, running numbers and bookmarks, and keeps true size") {
    const std::string first = printed(page_with(0), Paper::a4);
    const std::string second = printed(page_with(190), Paper::a4);
    const std::vector<BookletPart> parts{{"Upright", first}, {"Sideways", second}};
    const std::string pdf = booklet("Club rulings", parts, Paper::a4, english()).pdf;
    CHECK_NOTHROW(inspect_pdf(pdf, {"qpdf", "--check"}));
    CHECK_THAT(text_of_pdf(pdf, 1), Contains("Club rulings") && Contains("Upright 2") && Contains("Sideways 3"));
    CHECK_THAT(text_of_pdf(pdf, 3), Contains("Page 3") && Contains("The caption"));
    CHECK(base_width(pdf, 3) == Approx(40).margin(0.2));
    CHECK_THAT(inspect_pdf(pdf, {"qpdf", "--json", "--json-key=outlines"}), Contains("Sideways"));
}

TEST_CASE("a fitted handout sets panels side by side at the reduction that it states, in type of 7 pt or more") {
    const auto played = advance(190);
    const Document document{"page", "Page", "", {{PlacedFigure{played, std::nullopt, prose("The caption")}}}};
    const Handout roomy = page_handout(document, {english()});
    const Handout fitted = page_handout(document, {.words = english(), .size = HandoutSize::fit});
    CHECK((roomy.true_size && roomy.sheets == 2));
    CHECK((!fitted.true_size && fitted.sheets == 1));
    CHECK_THAT(text_of_pdf(fitted.pdf), Contains("1:3, not true size") && Contains("Legal"));
    CHECK_FALSE(page_handout(page_with(400), {english()}).true_size);

    const Panels panels(played->scene, played->outcome);
    const PdfDocument sheets = figure_sheets(played->scene, played->outcome, panels, Paper::a4, true);
    std::vector<Point> enemies;
    for (const Text& text : testing::texts_of(sheets.pages.at(0))) {
        INFO(text.text);
        CHECK(text.font.points >= 6.999);
        if (text.text == "X") enemies.push_back(text.at);
    }
    REQUIRE(enemies.size() == 2);
    CHECK(enemies[0].y == Approx(enemies[1].y));
    const Document one{"page", "Page", "", {{PlacedFigure{advance(110), 0}}}};
    const std::string pdf = page_handout(one, {.words = english(), .size = HandoutSize::fit}).pdf;
    CHECK_THAT(text_of_pdf(pdf), Contains("1:1.5, not true size"));
    CHECK(base_width(pdf, 1) == Approx(40 / 1.5).margin(0.3));
}

TEST_CASE("a crowded figure grows into spare room, keeps its place for links, and never costs a sheet") {
    const auto page = [](int paragraphs) {
        Document document{"page", "Page", "", {{PlacedFigure{.scene = long_advance(), .id = "advance"}}}};
        for (int i = 0; i < paragraphs; ++i) document.blocks.push_back({Paragraph{prose("More words.")}});
        return page_handout(document, {.words = english(), .size = HandoutSize::fit});
    };
    const Handout roomy = page(0);
    CHECK(roomy.sheets == 1);
    CHECK_THAT(text_of_pdf(roomy.pdf), Contains("1:2, not true size"));
    CHECK_THAT(objects_of(roomy.pdf), Contains("page.html#advance"));

    int paragraphs = 0;
    while (page(paragraphs + 1).sheets == 1) ++paragraphs;
    CHECK_THAT(text_of_pdf(page(paragraphs).pdf), Contains("1:3, not true size"));
}

TEST_CASE("a wide table keeps its words whole, and every column") {
    const std::size_t columns = GENERATE(9, 13, 40);
    Table table{std::vector(columns, Table::Align::left), {{}, {}}};
    for (std::size_t i = 0; i < columns; ++i) {
        table.rows[0].push_back(prose(fmt::format("mounted{}", i)));
        table.rows[1].push_back(prose(i % 3 == 0 ? "a good many short words go in here" : "interpenetration"));
    }
    const std::string text = text_of_pdf(printed({"page", "Page", "", {{table}}}, Paper::a4));
    for (std::size_t i = 0; i < columns; ++i) CHECK_THAT(text, Contains(fmt::format("mounted{} ", i)));
    std::size_t whole = 0;
    for (std::size_t at = 0; (at = text.find("interpenetration", at)) != std::string::npos; ++at) ++whole;
    CHECK(whole == columns - (columns + 2) / 3);
}

TEST_CASE("links can be clicked and say where they lead, and in a booklet those between pages are jumps") {
    const Document first{"old/one",
                         "One",
                         "",
                         {{Paragraph{{{.text = "there", .link = "two.html#end"},
                                      {.text = " or "},
                                      {.text = "away", .link = "https://example.org/a(b"}}}}}};
    const Document second{"two", "Two", "", {{Heading{2, prose("The end"), "end"}}}};
    const std::string one = page_handout(first, {.words = english(), .titles = {{"two.html", "Two"}}}).pdf;
    CHECK_THAT(text_of_pdf(one), Contains("there (see “Two”)"));
    CHECK_THAT(objects_of(one),
               Contains(R"("/URI": "u:../../two.html#end")") && Contains(R"("/URI": "u:https://example.org/a%28b")"));

    const std::string two = printed(second, Paper::a4);
    const std::vector<BookletPart> parts{{"One", one}, {"Two", two}};
    const std::string pdf = booklet("Club", parts, Paper::a4, english()).pdf;
    CHECK_NOTHROW(inspect_pdf(pdf, {"qpdf", "--check"}));
    const std::string urls = inspect_pdf(pdf, {"pdfinfo", "-url"});
    CHECK_THAT(urls, Contains("example.org") && !Contains("two.html"));
    const std::string links = inspect_pdf(pdf, {"pdftohtml", "-stdout", "-xml", "-i"});
    CHECK_THAT(links, Contains("#3\">there"));
}

TEST_CASE("a tick or a cross prints, and a character that no font has is named") {
    const Handout handout =
        page_handout({"page", "Page ✅", "", {{Paragraph{prose("✅ ❌ ✔️ ⚠️ \U00010FFD")}}}}, {english()});
    CHECK_THAT(text_of_pdf(handout.pdf), Contains("✔") && Contains("✘") && Contains("⚠") && Contains("?"));
    REQUIRE(handout.missing.size() == 1);
    CHECK_THAT(handout.missing.begin()->second, Contains("U+10FFD"));
}

}  // namespace sponno
