#include <catch2/catch.hpp>

#include "support/pictures.h"
#include "support/sample_project.h"
#include "support/waiting.h"
#include "web/table_page.h"
#include "yaml/decode.h"

namespace sponno::testing {
namespace {

using Catch::Contains;

std::string downloaded(const Browser& page, const std::string& name) {
    REQUIRE(eventually([&] { return exists(page.downloads() / name); }));
    return real_disk().read_all(page.downloads() / name);
}

/// Of X's base, in mm. It is the only thing in its colour.
double enemy_width(const Raster& raster) {
    const Bounds extent = raster.extent_of(Colour{0xb5403a});
    return extent.high.x - extent.low.x;
}

}  // namespace

TEST_CASE_METHOD(TablePage, "a file opens as Notepad saves it, and is saved as a file that checks", "[.table]") {
    const std::string scene = replaced(walk, "A short walk", "Départ à 5 €");
    pick("wide.yaml", encode(scene, {Encoding::utf16_little, true, true}));
    wait_for_scene(scene);
    wait_for_text("#ruling .legal", "30 of 75 mm");

    pick("walk.yaml", encode(scene + "# again\n", {Encoding::windows_1252, false, true}));
    wait_for_scene(scene + "# again\n");
    wait_for_text("#message", "Windows-1252");

    drag_to(base("A"), {0, 70});
    wait_for_text("#ruling", "Illegal");
    push("#save");
    const std::string saved = downloaded(*this, "walk.yaml");
    CHECK(saved == text());
    CHECK(run_sponno({"check", "-"}, {.input = saved}).exit_code == 0);
}

TEST_CASE_METHOD(TablePage, "a scene asks for its edition, which can be opened after it", "[.table]") {
    pick("walk.yaml", "rules: editions/club.yaml\n" + walk);
    wait_for_text("#problems", "choose Open and pick that file too");
    pick("club.yaml", "extends: dbm-3.0\ntroops:\n  Wb: {move: 0p}\n");
    wait_for_text("#ruling .illegal", "30");
}

TEST_CASE_METHOD(TablePage, "a file that is no scene is refused, and the work in hand stays", "[.table]") {
    push("[data-troop=Bd]");
    const std::string mine = text();
    const std::vector<std::array<std::string, 3>> cases{
        {"army.docx", "PK\3\4 and so on", "word processor"},
        {"table.png", std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16), "not a scene"},
        {"list.yaml", "eggs: 6\nmilk: 2\n", "list.yaml is not a scene: it has no elements"},
        {"empty.yaml", "", "it is empty"},
        {"huge.yaml", walk + std::string(3'000'000, '\n'), "1 MiB"},
    };
    for (const auto& [name, bytes, words] : cases) {
        INFO(name);
        pick(name, bytes);
        wait_for_text("dialog[open]", words);
        push("#choices button");
        CHECK(text() == mine);
    }

    pick("broken.yaml", broken_scene());
    wait_for_text("dialog[open]", "Leave this scene?");
    push("#choices [value=discard]");
    wait_for_text("#problems", "Line 3: unknown troop type");
}

TEST_CASE_METHOD(TablePage, "the table's SVG, PNG and print are all at true size", "[.table]") {
    const std::string one_panel = walk + "figures: [{after: 1}]\n";
    pick("walk.yaml", one_panel);
    wait_for_scene(one_panel);
    const auto download = [&](const std::string& type) {
        click("#file-menu summary");
        push("[data-download=" + type + "]");
        return downloaded(*this, "walk." + type);
    };
    const std::string svg = download("svg");
    CHECK_THAT(svg, Contains("30 of 75 mm"));
    CHECK(enemy_width(Raster::of_svg(svg)) == Approx(40).margin(1));

    const std::string png = download("png");
    const auto number_at = [&](std::size_t at) {
        return 256.0 * static_cast<unsigned char>(png.at(at + 2)) + static_cast<unsigned char>(png.at(at + 3));
    };
    const double png_mm = 1000 * number_at(png.find("IHDR") + 4) / number_at(png.find("pHYs") + 4);
    CHECK(png_mm == Approx(std::stod(svg.substr(svg.find(" width=\"") + 8))).margin(0.2));

    evaluate("void (window.print = () => { window.printed = true; })");
    push("#print");
    wait_until("window.printed");
    print(folder / "printed.pdf");
    const std::string pdf = folder.read("printed.pdf");
    CHECK_THAT(inspect_pdf(pdf, {"pdfinfo"}), Catch::Matches("(.|\n)*Pages: +1\n(.|\n)*"));
    CHECK_THAT(text_of_pdf(pdf), Contains("30 of 75 mm") && !Contains("Undo"));
    CHECK(enemy_width(Raster::of_pdf(pdf)) == Approx(enemy_width(Raster::of_svg(svg))).margin(0.25));
    CHECK(console_errors().empty());
}

}  // namespace sponno::testing
