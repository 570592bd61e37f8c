#include <catch2/catch.hpp>

#include "serve/editor_session.h"
#include "support/sample_project.h"
#include "support/waiting.h"

namespace sponno::testing {
namespace {

using Catch::Contains;

const std::string two_bases =
    "# Table 4\n"
    "elements:\n"
    "  X: {side: enemy, type: Bd(O), at: [0, 60]}\n"
    "  A: {side: own, type: Wb(F), at: [0, -40]}  # ours\n";

struct Session : EditorSession {
    Session() : EditorSession(two_bases) {}
};

}  // namespace

TEST_CASE("the first gap example is built, judged, spoilt and saved with the mouse alone", "[browser][server]") {
    EditorSession session;
    EditorPage& page = session.page;
    const Served& served = session.served;
    // The points are the bases' centres. A passes between X's corner at (20, 15) and Y's at (35, 42).
    page.push("#side-enemy");
    page.drag_to(page.centre_of("[data-troop=Bd]"), {0, 7.5});
    page.push("#side-own");
    page.push("[data-grade=F]");
    page.drag_to(page.centre_of("[data-troop=Wb]"), {90, 20});
    page.drag_to(page.centre_of("[data-turn]"), {60, 20});
    page.push("[data-grade=O]");
    page.drag_to(page.centre_of("[data-troop=Bd]"), {55, 49.5});
    const std::string y = page.evaluate("document.getElementById('name').value");

    page.push("#mode-move");
    page.mouse_down(page.base("A"));
    page.mouse_move(page.pixel({60, 20}));
    page.mouse_move(page.pixel({31, 21}));
    page.wait_for_text("#ruling", "60 of 75 mm");  // It follows the drag.
    page.mouse_up();
    CHECK_THAT(page.text(), Contains("{element: A, to: {contact: X, edge: left}}"));
    page.wait_for_text("#ruling .legal h3", "Legal");

    page.push("#mode-setup");
    page.drag_to(page.base(y), {60, 42.5});
    page.wait_for_text("#ruling .illegal", "gap.straight");

    page.click("#save");
    page.push("#choices [value=yes]");
    page.wait_for_text("#saved", "Saved");
    const std::string file = served.folder / "scenes/a-disputed-position.yaml";
    CHECK(served.folder.read("scenes/a-disputed-position.yaml") == page.text());
    const RunResult check = run_sponno({"check", file, "--format", "json"});
    CHECK(check.exit_code == 0);
    const Answer report{200, "", check.out};
    CHECK(report.at("/scenes/0/moves/0/verdict") == "illegal");
    CHECK(report.at("/scenes/0/moves/0/rule") == "gap.straight");

    page.push("#print");
    CHECK(eventually([&] { return exists(page.downloads() / "a-disputed-position-handout.pdf"); }));
    CHECK(page.console_errors().empty());
    for (const std::string& url : page.requests()) CHECK_THAT(url, Contains(served.url("/")));
}

TEST_CASE_METHOD(Session, "the keyboard selects, moves, turns, copies, deletes, undoes and saves", "[browser]") {
    page.evaluate("document.querySelector('[data-base=X]').focus()");
    page.press({keys::tab});
    page.press({keys::shift, keys::right});
    page.press({keys::up});
    const std::string nudged = replaced(two_bases, "[0, -40]", "[10, -39]");
    CHECK(page.text() == nudged);
    page.type("]");
    CHECK_THAT(page.text(), Contains("facing: 5}  # ours"));
    page.type("c");
    CHECK_THAT(page.text(), Contains("B: {side: own, type: Wb(F), right_of: A}"));
    page.press({keys::del});
    CHECK_THAT(page.text(), !Contains("B:"));

    for (int step = 0; step < 5; ++step) page.press({keys::control, "z"});
    CHECK(page.text() == two_bases);
    for (int step = 0; step < 2; ++step) page.press({keys::control, "y"});
    page.press({keys::control, "s"});
    page.settle();
    CHECK(saved("a.yaml") == nudged);
}

TEST_CASE_METHOD(Session, "on a tablet a finger drags a base, and one tap plays its advance", "[browser]") {
    constexpr auto finger = Browser::Pointer::touch;
    page.resize(768, 1024);
    page.push("#zoom-fit");
    CHECK(page.evaluate("document.documentElement.scrollWidth") == "768");
    page.drag_to(page.base("A"), {0, -10}, finger);
    CHECK_THAT(page.text(), Contains("at: [0, 0]}  # ours"));
    page.click("#mode-move", finger);
    page.wait_until("document.body.dataset.mode === 'move'");
    page.settle();
    page.click(page.base("A"), finger);
    page.click("#advance", finger);
    page.wait_for_text("#ruling .legal", "60 of 75 mm");
    CHECK_THAT(page.text(), Contains("{element: A, spontaneous: true}"));
}

TEST_CASE_METHOD(Session, "two fingers zoom the table, and leave the base under them where it is", "[browser]") {
    const auto base_width = [&] { return page.pixel({40, 0}).x - page.pixel({0, 0}).x; };
    const double before = base_width();
    page.pinch(page.base("A"), 40, 80);
    CHECK(page.text() == two_bases);
    CHECK(base_width() == Approx(2 * before).epsilon(0.01));
}

TEST_CASE_METHOD(Session, "terrain is drawn corner by corner, and Escape abandons a drag", "[browser]") {
    page.push("[data-terrain=impassable]");
    for (const Point corner : {Point{50, 0}, {90, 0}, {70, 40}, {50, 0}}) page.click(page.pixel(corner));
    const std::string drawn =
        two_bases + "terrain:\n  lake: {kind: impassable, outline: [[50, 0], [90, 0], [70, 40]]}\n";
    CHECK(page.text() == drawn);

    page.mouse_down(page.base("A"));
    page.mouse_move(page.pixel({-60, -50}));
    page.wait_until("document.getElementById('text').value.includes('[-60, -40]')");
    page.press({keys::escape});
    page.mouse_up();
    CHECK(page.text() == drawn);
}

TEST_CASE_METHOD(Session, "the table follows typing, and an error shows at its line while the figure stays",
                 "[browser]") {
    page.click(page.base("A"));
    page.wait_for_text("#lines .chosen", "A: {side: own");
    page.click("#text");
    page.press({keys::control, keys::end});
    page.type("  <i>: {side: own, type: Bd, behind: A}\n");
    page.wait_until("document.querySelector('[data-base=\"<i>\"]')");
    page.type("  C: {side: own, type: Wv(F), behind: X}");
    page.wait_for_text("#problems", "Line 6: unknown troop type");
    page.wait_for_text("#lines .error", "Wv(F)");
    CHECK(page.evaluate("[document.querySelectorAll('[data-base]').length, "
                        "document.querySelectorAll('i').length]") == "[3,0]");
    // The canvas is still red in the middle of X's rear half.
    const Pixel x = page.pixel({0, 72});
    CHECK(
        page.evaluate(fmt::format("((box) => picture.getContext('2d').getImageData({} - box.left, {} - box.top, 1, 1))"
                                  "(picture.getBoundingClientRect()).data[1] < 128",
                                  x.x, x.y)) == "true");
}

TEST_CASE_METHOD(Session, "a file saved by renaming refreshes the editor, but never over unsaved changes",
                 "[browser][server]") {
    save_elsewhere(replaced(two_bases, "X:", "Z:"));
    page.wait_until("document.querySelector('[data-base=Z]')");

    page.drag_to(page.base("A"), {50, -50});
    const std::string mine = page.text();
    save_elsewhere(two_bases + "# theirs\n");
    page.wait_until("!document.getElementById('outdated').hidden");
    CHECK(page.text() == mine);

    page.click("#save");
    page.wait_for_text("#question", "has changed on disk");
    page.click("#choices [value=rename]");
    page.push("#choices [value=yes]");
    CHECK(served.folder.read("scenes/a.yaml") == two_bases + "# theirs\n");
    CHECK(served.folder.read("scenes/a-2.yaml") == mine);
}

TEST_CASE_METHOD(Session, "an author's expectation is changed only with leave", "[browser][server]") {
    const std::string tested = two_bases + "moves:\n  - {element: A, to: {at: [0, 20]}, expect: legal}\n";
    save_elsewhere(tested);
    page.wait_for_text("#ruling", "Legal");
    page.drag_to(page.base("A"), {0, -80});
    page.click("#save");
    page.wait_for_text("#question", "A ruling has changed");
    CHECK(served.folder.read("scenes/a.yaml") == tested);
    page.push("#choices [value=record]");
    CHECK_THAT(served.folder.read("scenes/a.yaml"), Contains("expect: {verdict: illegal, rule: move.distance}"));
}

TEST_CASE_METHOD(Session, "a page of the site refreshes, keeps its last good figure, and leads to the editor",
                 "[browser][server]") {
    served.folder.write("scenes/page.md", "# A page\n\n![](a.yaml)\n");
    page.open(served.url("/page.html"));
    save_elsewhere("title: Second thoughts\n" + two_bases);
    page.wait_until("document.documentElement.outerHTML.includes('Second thoughts')");

    save_elsewhere(replaced(two_bases, "Wb(F)", "Wv(F)"));
    page.wait_for_text("#sponno-problems", "a.yaml:4:");
    CHECK(page.evaluate("document.querySelector('figure').outerHTML.includes('Second thoughts')") == "true");

    page.wait_for_text("figure .sponno-edit[href$='scene=a.yaml']", "Edit");
    page.click("#sponno-problems .sponno-edit");
    page.wait_for_text("#problems", "Line 4");
}

}  // namespace sponno::testing
