#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "page/table_link.h"
#include "support/process.h"
#include "support/sample_project.h"
#include "web/table_page.h"

namespace sponno::testing {
namespace {

using Catch::Contains;

const std::string slow_edition = "extends: dbm-3.0\ntitle: Club rules\ntroops:\n  Wb: {move: 0p}\n";

/// What a page asks for, other than what it has made itself.
std::vector<std::string> fetched_by(Browser& page) {
    std::vector<std::string> urls = page.requests();
    std::erase_if(urls, [](const std::string& url) { return url.starts_with("blob:") || url.starts_with("data:"); });
    return urls;
}

std::string shared_link(TablePage& page, Browser::Pointer pointer = Browser::Pointer::mouse) {
    page.click("#share", pointer);
    page.wait_for_text("dialog[open]", "Share this position");
    std::string link = page.evaluate("document.getElementById('answer').value");
    page.click("#choices [value=copy]", pointer);
    page.wait_for_text("#message", "copied");
    return link;
}

/// A link of Share's form, whatever it holds. `json` is a JavaScript expression.
std::string packed(Browser& page, const std::string& json) {
    return page.evaluate(
        "new Response(new Blob([" + json +
        "]).stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer().then(bytes => '#z=' + "
        "btoa(String.fromCharCode(...new Uint8Array(bytes))).replaceAll('+', '-').replaceAll('/', '_'))");
}

}  // namespace

TEST_CASE("on a phone a position is set up by touch, ruled on, and opened again from its link", "[.table]") {
    constexpr auto finger = Browser::Pointer::touch;
    TablePage page;
    page.resize(390, 844);
    const auto tap = [&](const std::string& selector) {
        page.click(selector, finger);
        page.settle();
    };
    page.wait_until("document.querySelector('#folded #save')");
    tap("#zoom-fit");
    page.drag_to(page.centre_of("[data-troop=Ax]"), {0, -40}, finger);
    tap("#side-enemy");
    page.drag_to(page.centre_of("[data-troop=Bd]"), {0, 37.5}, finger);
    tap("#mode-move");
    page.drag_to(page.base("A"), {0, 18}, finger);
    page.wait_for_text("#ruling .legal", "60 of 75 mm");
    const std::string text = page.text();
    CHECK_THAT(text, Contains("{element: A, to: {contact: X, edge: front}}"));
    CHECK(page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") ==
          "[390,844]");

    const std::string link = shared_link(page, finger);
    CHECK(link.size() < page.address().size() + table_fragment(text, {}).size());
    CHECK(fetched_by(page) == std::vector{page.address()});
    CHECK(page.console_errors().empty());

    EditorPage opponent(link);
    opponent.resize(390, 844);
    opponent.wait_for_text("#ruling .legal", "60 of 75 mm");
    CHECK(opponent.text() == text);
    CHECK(opponent.evaluate("document.getElementById('ruling').getBoundingClientRect().bottom <= 844") == "true");
    CHECK(fetched_by(opponent) == std::vector{page.address()});
}

TEST_CASE_METHOD(TablePage, "a link carries an edition, which lasts through an edit, a reload and Share", "[.table]") {
    const std::string scene = "rules: ../club.yaml\n" + walk;
    follow(table_fragment(scene, {.read_file = [](const std::string&) { return FileContents{slow_edition}; }}));
    wait_for_text("#ruling .illegal", "25 mm");
    wait_for_text("#message", "rules of its own");

    drag_to(base("A"), {0, 5});
    wait_for_text("#ruling .legal", "15 of 25 mm");
    const std::string edited = text();
    evaluate("location.reload()");
    wait_for_scene(edited);
    wait_for_text("#ruling .legal", "15 of 25 mm");

    EditorPage opponent(shared_link(*this));
    opponent.wait_for_text("#ruling .legal", "15 of 25 mm");
}

TEST_CASE_METHOD(TablePage, "Try it opens a published figure with its club's edition", "[.table]") {
    folder.write("scenes/club.yaml", slow_edition);
    folder.write("scenes/moves/walk.yaml", "rules: ../club.yaml\n" + replaced(walk, "30]", "30], expect: illegal"));
    folder.write("scenes/index.md", "# Our club\n\n![](moves/walk.yaml)\n");
    const RunResult built =
        run_sponno({"build", "scenes", "-o", "site", "--table", "sponno.html"}, {.folder = folder.path()});
    REQUIRE(built.exit_code == 0);
    open("file://" + folder / "site/index.html");
    open(evaluate("[...document.links].find(link => link.textContent.includes('Try it')).href"));
    wait_for_text("#ruling .illegal", "30 of 25 mm");
    wait_for_text("#ruling", "Club rules");
}

TEST_CASE_METHOD(TablePage, "a link opens as people make one, and what it holds stays text", "[.table]") {
    follow(evaluate("'#' + new URLSearchParams({yaml: " + nlohmann::json(walk).dump() + "})"));
    wait_for_scene(walk);

    const std::string two = walk + "  - {element: X, path: [forward: 55], caption: 'R&D + 1'}\n";
    follow(evaluate("'#move=2&yaml=' + encodeURI(" + nlohmann::json(two).dump() + ")"));
    wait_for_scene(two);
    wait_for_text("#ruling .illegal", "55");

    const std::string markup =
        "title: '</title><i>'\nelements:\n  <i>: {side: own, type: Wb(F), at: [0, 0]}\n"
        "moves:\n  - {element: <i>, path: [forward: 30], caption: '</script><i id=x>'}\n";
    follow(packed(*this, "JSON.stringify([" + nlohmann::json(markup).dump() + "])") + ").");
    wait_for_scene(markup);
    wait_for_text("#ruling", "<i>");
    CHECK(evaluate("document.querySelectorAll('i').length") == "0");
    CHECK(console_errors().empty());
}

TEST_CASE_METHOD(TablePage, "a damaged or oversized link is refused, and the work in hand stays", "[.table]") {
    push("[data-troop=Bd]");
    const std::string mine = text();
    const std::string good = packed(*this, "JSON.stringify([" + nlohmann::json(walk).dump() + "])");
    std::string altered = good;
    altered[40] = altered[40] == 'A' ? 'B' : 'A';
    const std::vector<std::pair<std::string, std::string>> cases{
        {good.substr(0, good.size() - 9), "cut short"},
        {altered, "damaged"},
        {"#z=", "damaged"},
        {"#yaml=title%3A%20T%C3", "cut short"},
        {"#file:club.yaml=extends", "cut short"},
        {packed(*this, "'[5]'"), "damaged"},
        {packed(*this, R"('["title: T", {"club.yaml": 5}]')"), "damaged"},
        {packed(*this, "' '.repeat(3e7)"), "limit is 1 MiB"},
        {"#yaml=title:" + std::string(1'100'000, 'T'), "1 MiB"},
        {"#yaml=eggs%20and%20milk", "not a scene"},
        {"#yaml=", "it is empty"},
    };
    for (const auto& [fragment, words] : cases) {
        INFO(fragment.substr(0, 80));
        follow(fragment);
        wait_for_text("dialog[open]", words);
        push("#choices button");
        CHECK(text() == mine);
    }

    follow(good);
    wait_for_text("dialog[open]", "Leave this scene?");
    push("#choices [value='']");
    CHECK(text() == mine);
    push("#undo");
    CHECK_THAT(text(), !Contains("Bd"));
}

TEST_CASE_METHOD(TablePage, "the page stays in use during a long search, which can be stopped", "[.table]") {
    // Each move ends just behind the line, so its search tries every way round: some minutes in all.
    std::string scene =
        "groups:\n  line: {side: own, type: Sp(O), at: [-40, 25], ranks: [[P, Q, R]]}\n"
        "elements:\n  A: {side: own, type: Wb(F), at: [0, 0]}\nfigures: [{label: I}]\nmoves:\n";
    for (int i = 0; i < 3000; ++i) {
        scene += fmt::format("  - {{element: A, what_if: true, to: {{at: [{}, 50]}}}}\n", i / 1000.0);
    }
    follow(table_fragment(scene, {}));
    centre_of("#stop");
    const double before = pixel({40, 0}).x - pixel({0, 0}).x;
    click("#zoom-in");
    CHECK(pixel({40, 0}).x - pixel({0, 0}).x > before);
    CHECK(evaluate("document.body.ariaBusy") == "true");
    click("#stop");
    wait_for_text("#message", "Stopped");
    CHECK(text() == scene);

    follow(table_fragment(walk, {}));
    wait_for_text("#ruling .legal", "30 of 75 mm");
}

}  // namespace sponno::testing
