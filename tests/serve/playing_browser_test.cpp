#include <catch2/catch.hpp>

#include "serve/editor_session.h"

// That a player can finish the job, with a mouse or a finger.
namespace sponno::testing {
namespace {

using Catch::Contains;

const std::string line_and_foe =
    "elements:\n"
    "  A: {side: own, type: Kn(O), at: [0, 0]}\n"
    "  B: {side: own, type: Kn(O), at: [40, 0]}\n"
    "  D: {side: own, type: Kn(O), behind: A}\n"
    "  X: {side: enemy, type: Bd(O), at: [20, 110]}\n";

struct Game : EditorSession {
    Game() : EditorSession(line_and_foe) {}
};

/// Whether the first match of a selector is wholly in the window and uppermost at its middle, with no scrolling.
bool is_in_reach(EditorPage& page, const std::string& selector) {
    return page.evaluate(
               "((it, box = it.getBoundingClientRect()) => box.left >= 0 && box.top >= 0 && box.height >= 30 && "
               "box.right <= innerWidth && box.bottom <= innerHeight && "
               "it.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))"
               "(document.querySelector('" +
               selector + "'))") == "true";
}

}  // namespace

TEST_CASE_METHOD(Game, "bases that stand as a group wheel by its handle, about the outer front corner", "[browser]") {
    page.push("#mode-move");
    page.click(page.base("B"));
    page.push("#together");
    const Pixel hinge = page.pixel({-20, 0});
    const Pixel handle = page.centre_of("[data-turn]");
    const Point swung = turned({handle.x - hinge.x, hinge.y - handle.y}, -30);
    page.drag(handle, {hinge.x + swung.x, hinge.y - swung.y});
    CHECK_THAT(page.text(), Contains("{group: [A, B, D], path: [wheel: {left: 30}]}"));
    page.wait_for_text("#ruling .legal", "Group of 3: B");
    CHECK(page.console_errors().empty());
}

TEST_CASE_METHOD(Game, "a measured position is typed, and is the same in paces at 25mm", "[browser]") {
    page.click(page.base("X"));
    page.wait_for_text("#relation", "Opposite");
    page.push("#gap");
    page.type("100p");
    CHECK_THAT(page.text(), Contains("opposite: A, gap: 50, offset: {left: 20}}"));

    page.evaluate("document.getElementById('set-scale').focus()");
    page.press({keys::down});
    CHECK_THAT(page.text(), Contains("scale: 25mm") && Contains("right_of: A}") && Contains("gap: 80,"));
    page.push("#ruler");
    page.drag_to(page.pixel({0, 0}), {2, 80});
    page.wait_for_text("#tape", "80 mm, 100p");
}

TEST_CASE_METHOD(Game, "a rear rank that is turned and turned back is where it was", "[browser]") {
    page.click(page.base("D"));
    page.push("#turn-left");
    CHECK_THAT(page.text(), Contains("facing: 315"));
    page.push("#turn-right");
    CHECK(page.text() == line_and_foe);
}

TEST_CASE("a selected base shows the zones and the edges in reach, and a press on one attacks it", "[browser]") {
    EditorSession session(
        "format: 2\nelements:\n"
        "  X: {side: enemy, type: Bd(O), at: [0, 30]}\n"
        "  A: {side: own, type: Kn(O), at: [45, 30]}\n");
    EditorPage& page = session.page;
    page.push("#mode-move");
    page.click(page.base("A"));
    page.wait_until("document.querySelector('.zone') && document.querySelector('.illegal[data-edge=right]')");
    page.push(".legal[data-edge=left] circle");
    CHECK_THAT(page.text(), Contains("{element: A, to: {contact: X, edge: left}}"));
    page.wait_for_text("#ruling .legal", "left flank");
}

TEST_CASE("terrain is picked from under another piece, and given a corner", "[browser]") {
    EditorSession session(
        "terrain:\n"
        "  wood: {kind: scenery, outline: [[0, 0], [60, 0], [0, 60]]}\n"
        "  hill: {kind: scenery, outline: [[-20, -20], [120, -20], [-20, 120]]}\n");
    EditorPage& page = session.page;
    for (int press = 0; press < 2; ++press) page.click(page.pixel({15, 15}));
    page.drag_to(page.centre_of("[data-after='0']"), {30, -10});
    CHECK_THAT(page.text(), Contains("wood: {kind: scenery, outline: [[0, 0], [30, -10], [60, 0], [0, 60]]}"));
}

TEST_CASE("on a phone, a position is set up and judged by touch without scrolling", "[browser]") {
    constexpr auto finger = Browser::Pointer::touch;
    EditorSession session;
    EditorPage& page = session.page;
    const auto tap = [&](const std::string& selector) {
        INFO(selector);
        CHECK(is_in_reach(page, selector));
        page.click(selector, finger);
    };
    page.resize(390, 844);
    tap("#zoom-fit");
    tap("[data-troop=Kn]");
    page.wait_until("document.querySelector('[data-base=A]')");
    tap("#side-enemy");
    page.wait_until("document.getElementById('palette').className === 'enemy'");
    page.drag_to(page.centre_of("[data-troop=Bd]"), {-50, 10}, finger);
    const std::string set_up = page.text();
    CHECK_THAT(set_up, Contains("format: 2") && Contains("X: {side: enemy, type: Bd(O)"));

    const Pixel a = page.base("A");
    page.drag(a, {a.x + 6, a.y + 6}, finger);  // A tap that slips.
    page.wait_until("document.getElementById('name').value === 'A'");
    CHECK(page.text() == set_up);
    CHECK(is_in_reach(page, "#angle"));

    tap("#mode-move");
    page.wait_until("document.body.dataset.mode === 'move'");
    page.settle();
    page.drag_to(page.base("A"), {-12, 18}, finger);
    CHECK_THAT(page.text(), Contains("to: {contact: X, edge: left}"));
    page.wait_for_text("#ruling h3", "under DBM 3.0");
    CHECK(is_in_reach(page, "#ruling"));

    page.resize(844, 390);
    tap("#mode-setup");
    page.wait_until("document.body.dataset.mode === 'setup'");
    for (const char* part : {"#table", "#ruling", "[data-troop=Bg]"}) {
        INFO(part);
        CHECK(is_in_reach(page, part));
    }
    CHECK(page.console_errors().empty());
}

}  // namespace sponno::testing
