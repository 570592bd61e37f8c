#include <catch2/catch.hpp>

#include "serve/editor_session.h"
#include "support/sample_project.h"

// That no work is lost, or put in the wrong place.
namespace sponno::testing {
namespace {

using Catch::Contains;

const std::string one_move =
    "elements:\n"
    "  A: {side: own, type: Bd(O), at: [0, 0]}\n"
    "  B: {side: own, type: Bd(O), at: [100, 0]}\n"
    "moves:\n"
    "  - {element: A, path: [forward: 20]}\n";

struct Work : EditorSession {
    Work() : EditorSession(one_move) {}

    /// Until `release`, each request waits before it is sent; or fails, as it does when the server has stopped.
    void hold(bool failing) {
        page.evaluate(
            std::string("window.realFetch ||= fetch, window.gate = Promise.withResolvers(), window.fetch = ") +
            (failing ? "() => Promise.reject()" : "(...all) => gate.promise.then(() => realFetch(...all))") + ", true");
    }
    void release() { page.evaluate("window.fetch = realFetch, gate.resolve(), true"); }

    std::string value(const std::string& id) { return page.evaluate("document.getElementById('" + id + "').value"); }
};

}  // namespace

TEST_CASE_METHOD(Work, "words typed in a box outlast a reload, and are one step to undo", "[browser]") {
    page.click("#set-title");
    page.press({keys::control, "a"});
    page.type("Table 4");
    page.wait_for_text("#saved", "Not saved");
    page.push("#mode-move");
    page.click("#caption");
    page.type("Half a sen");
    reload();
    CHECK(value("caption") == "Half a sen");
    const std::string kept = page.text();
    CHECK_THAT(kept, Contains("title: Table 4") && Contains("caption: Half a sen}"));
    page.wait_for_text("#saved", "Not saved");

    page.click("#caption");
    page.press({keys::end});
    page.type("tence");
    page.press({keys::control, "z"});
    CHECK(page.text() == kept);
    CHECK(value("caption") == "Half a sen");

    // From a list too, Ctrl+Z is the scene's.
    page.evaluate("document.getElementById('move-rules').focus()");
    page.press({keys::end});
    CHECK_THAT(page.text(), Contains("rules: dbm-"));
    page.press({keys::control, "z"});
    page.press({keys::control, "s"});
    page.settle();
    CHECK(saved("a.yaml") == kept);
}

TEST_CASE_METHOD(Work, "typing and Undo go on while the server is away", "[browser][server]") {
    page.drag_to(page.base("B"), {100, -50});
    hold(true);
    page.push("#undo");
    page.wait_for_text("#silence", "not answering");
    release();
    page.wait_until("document.getElementById('silence').textContent === ''");
    CHECK(page.text() == one_move);
    CHECK(page.base("B").y == Approx(page.base("A").y).margin(1));

    page.push("#mode-move");
    hold(true);
    page.click("#caption");
    page.type("Unheard");
    page.wait_for_text("#saved", "Not saved");
    CHECK(page.text() == one_move);
    reload();
    CHECK_THAT(page.text(), Contains("caption: Unheard}"));
}

TEST_CASE_METHOD(Work, "a late reply does not take back what was chosen meanwhile", "[browser][server]") {
    page.click(page.base("A"));
    page.push("#name");
    hold(false);
    page.press({keys::control, "a"});
    page.type("Guard");
    page.click(page.base("B"));
    release();
    page.settle();
    page.press({keys::del});
    CHECK_THAT(page.text(), Contains("  Guard: {") && Contains("element: Guard") && !Contains("B:"));
}

TEST_CASE_METHOD(Work, "what another program does to the file is neither missed nor undone", "[browser][server]") {
    page.push("#mode-move");
    page.click("#caption");
    const std::string theirs = replaced(one_move, "moves:\n", "moves:\n  - {element: B, path: [], caption: Theirs}\n");
    save_elsewhere(theirs);
    page.wait_for_text("#moves", "2. A");
    page.settle();
    page.type("Mine");
    page.press({keys::control, "s"});
    page.settle();
    const std::string both = replaced(theirs, "20]}", "20], caption: Mine}");
    CHECK(saved("a.yaml") == both);

    page.push("#undo");
    page.push("#undo");
    page.click("#save");
    page.wait_for_text("#question", "has changed on disk");
    page.press({keys::escape});
    page.push("#redo");
    page.push("#redo");
    page.wait_for_text("#saved", "Saved");

    std::filesystem::remove(served.folder / "scenes/a.yaml");
    page.wait_for_text("#saved", "Not saved");
    reload();
    page.push("#save");
    CHECK(saved("a.yaml") == both);
}

TEST_CASE_METHOD(Work, "keys change only what they are aimed at", "[browser]") {
    page.click(page.base("A"));
    page.press({keys::tab});
    CHECK(page.evaluate("document.activeElement.id") == "name");
    CHECK(value("name") == "A");

    page.push("#mode-move");
    page.click(page.base("B"));
    page.press({keys::del});
    page.wait_for_text("#message", "B has no move");
    for (const char* pane : {"#moves button", "#ruling"}) {
        page.push(pane);
        page.press({keys::down});
    }
    page.click("#file-menu summary");
    page.press({keys::escape});
    CHECK(page.evaluate("document.getElementById('file-menu').open") == "false");
    CHECK(page.text() == one_move);

    page.click("#caption");
    page.type("To {{A.target}}");
    page.push("#save");
    page.wait_for_text("#saved", "fails its check");
}

TEST_CASE_METHOD(Work, "a refused outline keeps its corners, and a wall closes on its first", "[browser]") {
    page.push("[data-terrain=impassable]");
    for (const Point corner : {Point{30, 30}, {90, 60}, {90, 30}, {30, 60}}) page.click(page.pixel(corner));
    page.push("#finish-draft");
    page.wait_for_text("#message", "crosses itself");
    page.press({keys::control, "z"});
    page.push("#finish-draft");
    CHECK_THAT(page.text(), Contains("outline: [[30, 30], [90, 60], [90, 30]]"));

    page.push("[data-terrain=fortification]");
    for (const Point corner : {Point{30, -30}, {90, -30}, {60, -60}, {30, -30}}) page.click(page.pixel(corner));
    CHECK_THAT(page.text(), Contains("line: [[30, -30], [90, -30], [60, -60], [30, -30]]"));
}

}  // namespace sponno::testing
