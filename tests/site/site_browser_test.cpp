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
        for (const auto& [width, height] : {std::pair(390, 844), std::pair(1366, 657)}) {
            browser.resize(width, height);
            open(page);
            CHECK(browser.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth") ==
                  "0");
        }
        // On the laptop, each picture is in view together with its Play button.
        CHECK(browser.evaluate(R"([...document.querySelectorAll('.play')].filter(play => innerHeight <
            play.getBoundingClientRect().bottom - play.closest('.panel').getBoundingClientRect().top).length)") == "0");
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
            if (mark == std::string::npos || file.ends_with("sponno.html")) continue;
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

TEST_CASE_METHOD(Reader, "Pause stops a base where it is, Back works from the end, and a wrong step is named") {
    write("scenes/walk.yaml", replaced(walk_scene, "[forward: 30]",
                                       "[forward: 30, forward: 50, wheel: {left: 5}], expect: {verdict: illegal}"));
    write("scenes/index.md", "![](walk.yaml#II)");
    build(*this / "scenes");
    open("index.html");
    CHECK_THAT(browser.evaluate("document.querySelector('.verdict.illegal').innerText"), Contains("Illegal"));
    CHECK_THAT(browser.evaluate("[...document.querySelectorAll('.picture text')].map(t => t.textContent).join()"),
               Contains("Wb(F)") && !Contains("Illegal"));
    browser.click(".back");
    browser.wait_for_text("output.wrong", "Step 2 of 3. A: forward 50 mm. This step is wrong");
    browser.click(".back");
    browser.wait_for_text("output:not(.wrong)", "Step 1 of 3");

    // With the clock in the test's hands, it pauses exactly half-way through the first step.
    CHECK(browser.evaluate(R"((async () => {
        const frame = () => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
        const y = () => document.querySelector('.overlay > g').transform.baseVal[0].matrix.f;
        const play = document.querySelector('.play');
        let now = 0;
        performance.now = () => now;
        document.querySelector('.back').click();
        const start = y();
        const gone = [];
        for (const [click, time] of [[true, 300], [false, 400], [true, 5000], [true, 0], [false, 400]]) {
            if (click) play.click();
            now += time;
            await frame();
            gone.push(Math.round(start - y()));
        }
        return gone.join(' ');
    })())") == "0 15 15 15 30");
}

TEST_CASE_METHOD(Reader, "a destroyed base leaves the player's table, and comes back with Back") {
    write("scenes/walk.yaml",
          replaced(walk_scene, "{element: A, path: [forward: 30]}", "{element: X, outcome: destroyed}"));
    write("scenes/index.md", "![](walk.yaml#II)");
    build(*this / "scenes");
    open("index.html");
    const std::string opacity = "getComputedStyle(document.querySelectorAll('.overlay > g')[1]).opacity";
    browser.click(".step");
    browser.click(".step");
    browser.wait_until(opacity + " === '0'");
    browser.click(".back");
    CHECK(browser.evaluate(opacity) == "1");
}

TEST_CASE_METHOD(Reader, "on a phone the contents come first, and a tap makes a picture's lettering 9 px or more") {
    write("scenes/walk.yaml", replaced(walk_scene, "[0, 100]", "[250, 100]"));
    write("scenes/moves.md", "## One\n\n![](walk.yaml#II)\n\n## Two\n");
    build(*this / "scenes");
    browser.resize(390, 844);
    open("moves.html");
    CHECK(browser.evaluate("document.querySelector('.sidebar').getBoundingClientRect().bottom <= "
                           "document.querySelector('h1').getBoundingClientRect().top") == "true");
    const std::string smallest = R"(Math.min(...[...document.querySelectorAll('.picture > svg:first-child text')].map(
        text => parseFloat(getComputedStyle(text).fontSize) * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b))))";
    CHECK(std::stod(browser.evaluate(smallest)) < 9);
    browser.click(".picture", Browser::Pointer::touch);
    browser.wait_until("document.querySelector('dialog[open] .picture')");
    CHECK(std::stod(browser.evaluate(smallest)) >= 9);
    browser.click("dialog .step", Browser::Pointer::touch);
    browser.wait_for_text("dialog output", "Before the move");
    browser.click("dialog > button", Browser::Pointer::touch);
    browser.wait_until("!document.querySelector('dialog') && document.querySelector('.panels > .panel')");
    CHECK(browser.console_errors().empty());
}

TEST_CASE_METHOD(Reader, "the browser's own print keeps captions with their figures, and every column of a table") {
    write("scenes/walk.yaml", replaced(walk_scene, "[0, 100]", "[90, 100]"));
    std::string page;
    for (int i = 0; i < 5; ++i) {
        for (int line = 0; line < 4 * i; ++line) page += "Some prose.\n\n";
        page += i % 2 == 0 ? "![The caption](walk.yaml#II)\n\n" : "![The caption](walk.yaml)\n\n";
    }
    std::string heading = "|", rule = "|";
    for (int column = 10; column < 22; ++column) {
        heading += "mounted" + std::to_string(column) + '|';
        rule += "---|";
    }
    write("scenes/index.md", page + heading + '\n' + rule + '\n');
    build(*this / "scenes");
    open("index.html");
    browser.print(*this / "printed.pdf");
    const std::string pdf = read("printed.pdf");
    const int sheets = std::stoi(inspect_pdf(pdf, {"qpdf", "--show-npages"}));
    REQUIRE(sheets > 3);
    for (int sheet = 1; sheet <= sheets; ++sheet) {
        const std::string text = text_of_pdf(pdf, sheet);
        CHECK((text.find("Wb(F)") == std::string::npos) == (text.find("The caption") == std::string::npos));
        CHECK((text.find("30 of 75 mm") == std::string::npos) == (text.find("Legal") == std::string::npos));
    }
    const std::string text = text_of_pdf(pdf);
    for (int column = 10; column < 22; ++column) CHECK_THAT(text, Contains("mounted" + std::to_string(column)));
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
        CHECK(browser.evaluate("document.scripts.length") == "2");
        for (const std::string& selector : selectors) {
            CHECK_THAT(browser.evaluate("document.querySelector('" + selector + "').textContent"), Contains(odd));
        }
    }
    for (const char* file : {"booklet.pdf", "handouts/odd.pdf", "figures/odd.pdf"}) {
        CHECK_THAT(text_of_pdf(read(std::string("our site/") + file)), Contains(odd));
    }
}
