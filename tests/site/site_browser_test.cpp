#include <catch2/catch.hpp>

#include "page/address.h"
#include "project/build.h"
#include "support/browser.h"
#include "support/pictures.h"
#include "support/sample_project.h"
#include "support/temp_folder.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;
using Catch::StartsWith;

namespace {

/// A site in a folder, and a browser to read it with.
struct Reader : TempFolder {
    void build(const FilePath& source) {
        const BuildResult result =
            build_site(real_disk(), real_disk(), {.source = source, .output = path() / "our site", .jobs = 2});
        INFO(format_diagnostics(result.diagnostics));
        REQUIRE(result.status == Status::ok);
    }
    void open(const std::string& page) { browser.open(top + percent_encoded(page)); }

    /// What every page must do at any width.
    void check_page(const std::string& page) {
        INFO(page);
        for (const int width : {360, 1280}) {
            browser.resize(width, 800);
            open(page);
            CHECK(browser.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth") ==
                  "0");
        }
        CHECK_THAT(browser.console_errors(), Catch::Equals(std::vector<std::string>{}));
        for (const std::string& request : browser.requests()) CHECK_THAT(request, StartsWith(top));
        CHECK(browser.evaluate("(ids => ids.length - new Set(ids).size)"
                               "([...document.querySelectorAll('[id]')].map(e => e.id))") == "0");
        std::istringstream links(browser.evaluate(
            "[...new Set([...document.links].map(a => a.href))].filter(h => h.startsWith('file:')).join(' ')"));
        for (std::string link; links >> link;) {
            INFO(link);
            REQUIRE_THAT(link, StartsWith(top));
            const std::size_t mark = link.find('#');
            const std::string file = "our site/" + percent_decoded(link.substr(0, mark).substr(top.size()));
            REQUIRE(has(file));
            if (mark == std::string::npos) continue;
            CHECK(read(file).find("id=\"" + percent_decoded(link.substr(mark + 1)) + '"') != std::string::npos);
        }
    }

    void check_every_page() {
        for (const std::string& file : real_disk().list(path() / "our site")) {
            if (file.ends_with(".html")) check_page(file);
        }
    }

    std::string top = "file://" + percent_encoded(*this / "our site/");
    Browser browser;
};

}  // namespace

TEST_CASE_METHOD(Reader, "our own site opens from a folder on a phone and a laptop, with no fault") {
    build(SPONNO_SOURCE_DIR "/scenes");
    check_every_page();
}

TEST_CASE_METHOD(Reader, "wide figures, tables, code and words do not make a page scroll sideways") {
    const std::string word(120, 'w');
    write("scenes/wide.yaml", replaced(replaced(walk_scene, "[0, 100]", "[600, 100]"), "A short walk", word));
    write("scenes/loose.yaml", replaced(walk_scene, "A short walk", word));
    write("scenes/index.md", "# " + word);
    write("scenes/règles/a #1.md", "# " + word + "\n\n## One\n## Two\n\n![](../wide.yaml \"listing\")\n\n| " + word +
                                       " |\n|---|\n\n- `" + word + "`\n\n[Home](../index.md) [Two](#two)\n");
    write("scenes/second.md", "Words.");
    build(*this / "scenes");
    check_every_page();
}

TEST_CASE_METHOD(Reader, "a move can be stepped through and played from the keyboard") {
    write("scenes/walk.yaml", replaced(walk_scene, "forward: 30", "forward: 30, wheel: {right: 30}"));
    write("scenes/index.md", "![](walk.yaml#II)");
    build(*this / "scenes");
    open("index.html");
    for (int tabs = 0; tabs < 20 && browser.evaluate("document.activeElement.className") != "step"; ++tabs) {
        browser.press({keys::tab});
    }
    browser.press({keys::enter});
    browser.wait_for_text("output", "Before the move");

    // In table mm from X, which stands at (0, 100).
    const auto wait_for_a_at = [&](double x, double y) {
        browser.wait_until("(([a, x]) => Math.hypot(a.e - x.e - " + std::to_string(x) + ", 100 + x.f - a.f - " +
                           std::to_string(y) +
                           ") < 0.05)([...document.querySelectorAll('.overlay > g')].map(g => [...g.transform.baseVal]"
                           ".reduce((all, one) => all.multiply(DOMMatrix.fromMatrix(one.matrix)), new DOMMatrix())))");
    };
    wait_for_a_at(0, 0);
    // X in the overlay lies exactly on X in the picture.
    CHECK(browser.evaluate(R"((([picture, overlay]) => Math.hypot(picture.e - overlay.e, picture.f - overlay.f,
        100 * (picture.a - overlay.a)) < 1)([...document.querySelectorAll('.picture > svg')].map(s => s.getScreenCTM()))
        )") == "true");
    browser.press({keys::right});
    browser.wait_for_text("output", "Step 1 of 2. A: forward 30 mm");
    wait_for_a_at(0, 30);
    browser.press({keys::right});
    // The wheel is about (20, 30).
    wait_for_a_at(20 - 20 * std::cos(radians(30)), 40);
    browser.press({keys::left});
    wait_for_a_at(0, 30);
    browser.press({keys::escape});
    CHECK(browser.evaluate("getComputedStyle(document.querySelector('.overlay')).display") == "none");

    browser.click(".play");
    browser.wait_until("!document.querySelector('.stepping')");
    wait_for_a_at(0, 0);
    CHECK(browser.console_errors().empty());
}

TEST_CASE_METHOD(Reader, "twenty figures on one page each draw their own letters") {
    std::string page;
    for (char letter = 'B'; letter < 'B' + 20; ++letter) {
        const std::string name(1, letter);
        write("scenes/" + name + ".yaml", "elements: {" + name + ": {side: own, type: Wb(F), at: [0, 0]}}");
        page += "![](" + name + ".yaml)\n\n";
    }
    write("scenes/index.md", page + "![Again](B.yaml)");
    build(*this / "scenes");
    check_page("index.html");
    // The outlines that each figure draws, found as the browser finds them: by id, anywhere in the page.
    const std::string drawn = R"([...document.querySelectorAll('.picture > svg')].map(svg =>
        [...svg.querySelectorAll('use')].map(use => document.getElementById(use.href.baseVal.slice(1)))
            .map(glyph => svg.contains(glyph) ? (glyph.querySelector('path') ?? glyph).getAttribute('d') : null)))";
    CHECK(browser.evaluate(drawn + ".filter(glyphs => glyphs.length > 0 && !glyphs.includes(null)).length") == "21");
    CHECK(browser.evaluate("new Set(" + drawn + ".map(String)).size") == "20");
}

TEST_CASE_METHOD(Reader, "markup in titles, names and prose is shown as those characters everywhere") {
    const std::string odd = "<script>&\"";
    const std::string quoted = "'" + odd + "'";
    write("scenes/odd.yaml", "title: " + quoted + "\nelements: {" + quoted +
                                 ": {side: own, type: Wb(F), at: [0, 0]}}\n" + "moves: [{element: " + quoted +
                                 ", path: [forward: 30], caption: " + quoted + "}]");
    write("scenes/index.md", "---\ntitle: " + quoted + "\n---\n");
    write("scenes/odd.md", "---\ntitle: " + quoted + "\nsummary: " + quoted + "\n---\n" + odd + "\n\n![](odd.yaml#II)");
    build(*this / "scenes");
    const std::map<std::string, std::vector<std::string>> places{
        {"index.html", {"title", "h1", ".site-title", ".cards a", ".cards p"}},
        {"rule-index.html", {".applied a", ".scene-list a"}},
        {"odd.html", {"title", "h1", ".lead", ".actions + p", ".caption", "figcaption", "svg desc", ".overlay text"}}};
    for (const auto& [page, selectors] : places) {
        check_page(page);
        CHECK(browser.evaluate("document.scripts.length") == "1");
        for (const std::string& selector : selectors) {
            CHECK_THAT(browser.evaluate("document.querySelector('" + selector + "').textContent"), Contains(odd));
        }
    }
    for (const char* file : {"booklet.pdf", "handouts/odd.pdf", "figures/odd.pdf"}) {
        CHECK_THAT(text_of_pdf(read(std::string("our site/") + file)), Contains(odd));
    }
}
