#include <catch2/catch.hpp>

#include "page/address.h"
#include "project/build.h"
#include "project/memory_disk.h"
#include "render/join.h"
#include "render/render.h"
#include "support/pictures.h"
#include "support/sample_project.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;

namespace {

struct Project {
    Project() {
        disk.write("scenes/walk.yaml", walk_scene);
        disk.write("scenes/moves.md", "# Moves\n\n![The walk](walk.yaml#II)\n");
    }

    Status build() {
        const BuildResult result = build_site(disk, disk, options);
        said = format_diagnostics(result.diagnostics);
        UNSCOPED_INFO(said);
        return result.status;
    }
    Status check() {
        options.check = true;
        const Status status = build();
        options.check = false;
        return status;
    }
    [[nodiscard]] std::string made(const std::string& file) const { return disk.read_all("output/" + file); }

    MemoryDisk disk;
    BuildOptions options;
    std::string said;
};

constexpr Colour magenta{0xff00ff};

/// One inch by half an inch in a browser.
std::string magenta_png() {
    Drawing picture{25.4, 12.7};
    picture.fill(rectangle({}, picture.width, picture.height), magenta);
    return render_png(picture, 96);
}

/// A mid-grey JPEG, with one code in each of its tables.
std::string grey_jpeg(unsigned width, unsigned height = 96) {
    using namespace std::string_literals;
    const auto number = [](unsigned value) {
        return std::string{static_cast<char>(value >> 8U), static_cast<char>(value)};
    };
    const std::string codes = '\1' + std::string(16, '\0');
    return "\xff\xd8\xff\xdb\0\x43\0"s + std::string(64, '\1') + "\xff\xc0\0\x0b\x08"s + number(height) +
           number(width) + "\x01\x01\x11\0\xff\xc4\0\x26\0"s + codes + '\x10' + codes +
           "\xff\xda\0\x08\x01\x01\0\0\x3f\0"s + std::string(36, '\0') + "\xff\xd9";
}

}  // namespace

TEST_CASE_METHOD(Project, "a page offers both sizes of handout, and calls one true size only if all of it is") {
    disk.write("scenes/walk.yaml", replaced(walk_scene, "[0, 100]", "[120, 100]"));
    REQUIRE(build() == Status::ok);
    CHECK_THAT(made("moves.html"), Contains(R"(moves.pdf">Handout at true size (PDF, 1 sheet))") &&
                                       Contains(R"(moves.fit.pdf">Handout reduced to fit)"));
    const std::string fitted = made("handouts/moves.fit.pdf");

    SECTION("by the option") { options.size = HandoutSize::fit; }
    SECTION("by front matter") {
        disk.write("scenes/moves.md", "---\nsize: fit\n---\n" + disk.read_all("scenes/moves.md"));
    }
    CHECK(check() == Status::unexpected);
    REQUIRE(build() == Status::ok);
    CHECK((made("handouts/moves.pdf") == fitted));
    CHECK_FALSE(disk.is_file("output/handouts/moves.fit.pdf"));
    CHECK_THAT(text_of_pdf(made("booklet.pdf")), Contains("not true size"));

    disk.write("scenes/walk.yaml", replaced(walk_scene, "[0, 100]", "[400, 100]"));
    REQUIRE(build() == Status::ok);
    CHECK_THAT(made("moves.html"),
               Contains(R"(moves.true.pdf">Handout, some figures reduced)") && !Contains("at true size"));
}

TEST_CASE_METHOD(Project, "each figure has a PNG, and a PDF that fits the paper") {
    options.paper = Paper::letter;
    REQUIRE(build() == Status::ok);
    CHECK_THAT(made("moves.html"), Contains(R"(href="figures/walk.png")") && !Contains("Try it"));
    CHECK(made("figures/walk.png").starts_with("\x89PNG"));
    CHECK_THAT(inspect_pdf(made("figures/walk.pdf"), {"pdfinfo"}), Contains("(letter)"));
}

TEST_CASE_METHOD(Project, "with the table, each figure opens its scene and edition there") {
    disk.write("scenes/club.yaml", "extends: dbm-3.0\n");
    disk.write("scenes/loose.yaml", "rules: club.yaml\n" + std::string(walk_scene));
    options.table = "table.html";
    CHECK(build() == Status::bad_input);
    CHECK_THAT(said, Contains("table.html: error: there is no such file"));

    disk.write("table.html", "<!DOCTYPE html>");
    REQUIRE(build() == Status::ok);
    CHECK(made("sponno.html") == "<!DOCTYPE html>");
    CHECK_THAT(made("moves.html"),
               Contains("sponno.html#move=1&amp;yaml=" + percent_encoded(walk_scene) + "\">Try it"));
    CHECK_THAT(made("index.html"), Contains("sponno.html#file:club.yaml=extends"));
    CHECK(check() == Status::ok);

    disk.write("table.html", "<!DOCTYPE html>newer");
    CHECK(check() == Status::unexpected);
    CHECK_THAT(said, Contains("output/sponno.html: error: stale"));
    options.table.reset();
    REQUIRE(build() == Status::ok);
    CHECK_FALSE(disk.is_file("output/sponno.html"));
    CHECK_THAT(made("moves.html"), !Contains("Try it"));
}

TEST_CASE_METHOD(Project, "an author's picture is printed, however the page shows it, and again when it changes") {
    disk.write("scenes/photo.png", magenta_png());
    disk.write("scenes/moves.md", GENERATE("Words ![Our table](photo.png) more", "| a |\n|---|\n| ![](photo.png) |\n",
                                           "---\nhtml: true\n---\n<p align=center><img src=\"photo.png\"></p>"));
    REQUIRE(build() == Status::ok);
    CHECK(said.empty());
    CHECK((made("photo.png") == magenta_png()));
    const Bounds printed = Raster::of_pdf(made("booklet.pdf"), 2).extent_of(magenta);
    CHECK(printed.width() == Approx(25.4).margin(0.5));
    CHECK(printed.height() == Approx(12.7).margin(0.5));
    disk.write("scenes/photo.png", render_png({10, 10}, 96));
    REQUIRE(build() == Status::ok);
    CHECK(Raster::of_pdf(made("handouts/moves.pdf")).extent_of(magenta).empty());
}

TEST_CASE_METHOD(Project, "a JPEG stays a JPEG on paper") {
    disk.write("scenes/photo.jpg", grey_jpeg(96));
    disk.write("scenes/moves.md", "![](photo.jpg)");
    REQUIRE(build() == Status::ok);
    CHECK_THAT(inspect_pdf(made("handouts/moves.pdf"), {"pdfimages", "-list"}), Contains("jpeg"));
    CHECK(Raster::of_pdf(made("handouts/moves.pdf")).grey_at({25, 40}) == Approx(128).margin(3));
}

TEST_CASE_METHOD(Project, "a picture that cannot be read is an error at its line, or in an older page a warning") {
    std::string cause = "damaged";
    SECTION("no picture") { disk.write("scenes/photo.png", "pixels"); }
    SECTION("empty") { disk.write("scenes/photo.png", ""); }
    SECTION("cut short") { disk.write("scenes/photo.png", magenta_png().substr(0, magenta_png().size() - 40)); }
    SECTION("a JPEG cut short") { disk.write("scenes/photo.png", grey_jpeg(96).substr(0, grey_jpeg(96).size() - 9)); }
    SECTION("too many pixels") {
        disk.write("scenes/photo.png", grey_jpeg(20000, 20000));
        cause = "20000 by 20000 pixels, and the limit is 64 million";
    }
    disk.write("scenes/moves.md", "---\nformat: 2\n---\n![Our table](photo.png)");
    CHECK(build() == Status::bad_input);
    CHECK_THAT(said, Contains("moves.md:4:14: error: the picture") && Contains(cause));

    disk.write("scenes/moves.md", "![Our table](photo.png)");
    CHECK(build() == Status::ok);
    CHECK_THAT(said, Contains("moves.md:1:14: warning: the picture") && Contains(cause));
    CHECK_THAT(text_of_pdf(made("handouts/moves.pdf")), Contains("[picture: Our table]"));
}

TEST_CASE_METHOD(Project, "a character that no font has is an error at its line on every build, and kills no link") {
    disk.write("scenes/moves.md", "# Moves\n\nOne \U00010FFD\n");
    for (int run = 0; run < 2; ++run) {
        CHECK(build() == Status::bad_input);
        CHECK_THAT(said, Contains("moves.md:3:5: error: no font has"));
        CHECK_THAT(text_of_pdf(made("booklet.pdf")), Contains("One ?"));
    }
}

TEST_CASE_METHOD(Project, "links to the top, to every figure, and to a heading in Hindi work") {
    disk.write("scenes/hindi.md",
               "---\nhandout: false\n---\n## हिन्दी\n\n[a](#हिन्दी) [b](#हनद) [c](#top) [d](rule-index.html#figures) "
               "[e](moves.md#top)\n");
    REQUIRE(build() == Status::ok);
    CHECK_THAT(made("hindi.html"), Contains(R"(id="हिन्दी")") && Contains(R"(id="हनद")"));
}

TEST_CASE_METHOD(Project, "footnotes, alerts and breaks reach the page and the paper") {
    disk.write("scenes/moves.md", "---\nhtml: true\n---\n100p<br>200p[^2]\n\n> [!TIP]\n> Measure.\n\n[^2]: Ibid.\n");
    REQUIRE(build() == Status::ok);
    CHECK_THAT(made("moves.html"), Contains(R"(100p<br>200p<a href="moves.html#fn-1"><sup id="fnref-1">1</sup></a>)") &&
                                       Contains(R"(<li id="fn-1">Ibid. <a href="#fnref-1")") &&
                                       Contains(R"(<p class="alert-title">Tip</p><p>Measure.</p>)"));
    CHECK_THAT(text_of_pdf(made("handouts/moves.pdf")),
               Contains("100p 200p¹") && Contains("Tip Measure.") && Contains("1. Ibid."));
}

TEST_CASE_METHOD(Project, "README.md is the front page if there is no index.md") {
    disk.write("scenes/README.md", "# Our club\n\n## Rules\n");
    disk.write("scenes/moves.md", "[Home](README.md#rules)");
    REQUIRE(build() == Status::ok);
    CHECK_THAT(made("index.html"), Contains("<title>Our club</title>"));
    CHECK_THAT(made("moves.html"), Contains(R"(href="index.html#rules")"));

    disk.write("scenes/index.md", "# Front");
    REQUIRE(build() == Status::ok);
    CHECK_THAT(made("moves.html"), Contains(R"(href="README.html#rules")"));
}

TEST_CASE_METHOD(Project, "a figure template that prints no verdicts gets them in its pictures") {
    disk.write("looks/figure.html", "{{#panels}}{{{picture}}}{{/panels}}");
    options.templates = "looks";
    REQUIRE(build() == Status::ok);
    CHECK_THAT(made("moves.html"), Contains("Legal</text>"));
}

TEST_CASE_METHOD(Project, "an umpire's ruling and an unjudged move are not shown as the solver's verdicts") {
    disk.write("scenes/walk.yaml", replaced(walk_scene, "[forward: 30]}", R"([back: 90], ruling: none}
  - {element: X, path: [back: 90], ruling: {verdict: legal, because: It marches.}})"));
    disk.write("scenes/moves.md", "![](walk.yaml)");
    REQUIRE(build() == Status::ok);
    CHECK_THAT(made("moves.html"), !Contains("verdict illegal") && Contains("verdict umpire") &&
                                       Contains("It marches.") && !Contains("verdict legal") &&
                                       !Contains("data-wrong"));
    CHECK_THAT(made("rule-index.html"), !Contains("Broken in"));
}

TEST_CASE("the first release's pages are light, and its longest handout fits five sheets") {
    MemoryDisk output;
    const BuildOptions options{
        .source = SPONNO_SOURCE_DIR "/tests/released/1.0/scenes", .size = HandoutSize::fit, .jobs = 2};
    REQUIRE(build_site(real_disk(), output, options).status == Status::ok);
    CHECK(output.read_all("output/rules.html").size() <= 400'000);
    CHECK(pdf_page_count(output.read_all("output/handouts/spontaneous.pdf")) <= 5);
}
