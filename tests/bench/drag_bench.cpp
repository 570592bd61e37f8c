// How long the editor takes from a movement of the mouse to the new ruling and picture, in headless Chromium: with the
// server, and with the table that SPONNO_TABLE names.

#include <fmt/format.h>

#include "page/table_link.h"
#include "serve/editor_page.h"
#include "support/waiting.h"
#include "web/table_page.h"

namespace sponno::testing {
namespace {

/// Two broken lines of nine, and two bases between them, of which A has a move.
std::string twenty_bases() {
    std::string text = "elements:\n  A: {side: own, type: Kn(F), at: [10, -20]}\n";
    text += "  B: {side: own, type: Ax(O), at: [-45, 15]}\n";
    for (int i = 0; i < 9; ++i) {
        text += fmt::format("  O{}: {{side: own, type: Sp(O), at: [{}, -60]}}\n", i, 40 * i + 25 * (i / 3) - 185);
        text += fmt::format("  E{}: {{side: enemy, type: Bd(O), at: [{}, 60]}}\n", i, 40 * i + 25 * (i / 3) - 185);
    }
    return text + "moves:\n  - {element: A, to: {contact: E4, edge: front}}\n";
}

/// Moves the pointer round an ellipse, waiting each time until the reply is drawn, and then for the next frame.
constexpr const char* timing_script = R"js((async () => {
    const drawn = [], painted = [];
    for (let step = 0; step < 220; step += 1) {
        const point = new DOMPoint(-5 + 75 * Math.cos(step / 9), -12 - 33 * Math.sin(step / 9));
        const { x, y } = point.matrixTransform(table.getScreenCTM());
        const start = performance.now();
        dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX: x, clientY: y }));
        if (document.body.ariaBusy !== "true") continue;
        await new Promise((done) => new MutationObserver((_, observer) => {
            if (document.body.ariaBusy === "false") done(observer.disconnect());
        }).observe(document.body, { attributes: true }));
        table.getBBox();
        drawn.push(performance.now() - start);
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        painted.push(performance.now() - start);
    }
    const at = (times, share) => times.sort((a, b) => a - b)[Math.floor(share * (times.length - 1))];
    return [drawn.length, at(drawn, 0.5), at(drawn, 0.95), at(painted, 0.5)];
})())js";

/// Returns the median, in ms.
double time_drag(EditorPage& page, const std::string& mode, const std::string& base, const std::string& host) {
    page.push("#mode-" + mode);
    page.mouse_down(page.base(base));
    const std::vector<double> times = nlohmann::json::parse(page.evaluate(timing_script));
    page.press({keys::escape});
    page.mouse_up();
    page.settle();
    fmt::print(
        "  {}: {} steps judged and redrawn in {:.1f} ms at the median, {:.1f} at the 95th centile; "
        "{:.1f} ms with the wait for the next frame\n",
        host, times.at(0), times.at(1), times.at(2), times.at(3));
    return times.at(1);
}

}  // namespace
}  // namespace sponno::testing

int main() {
    using namespace sponno::testing;
    const TableFolder table;
    fmt::print("The table's file: {:.2f} MB; the target is at most 4\n",
               1e-6 * static_cast<double>(table.folder.read("sponno.html").size()));
    table.folder.write("twenty.yaml", twenty_bases());
    Process server({SPONNO_PROGRAM, "serve", table.folder.path(), "--port", "0"});
    EditorPage served(fmt::format("http://127.0.0.1:{}/_editor/?scene=twenty.yaml", printed_port(server, "127.0.0.1:")),
                      false);
    EditorPage alone(table.address() + sponno::table_fragment(twenty_bases(), {}), false);
    alone.centre_of("[data-base=A]");

    for (const auto& [mode, base, words] :
         {std::array{"move", "A", "the end of a move"}, std::array{"setup", "B", "a base in its way"}}) {
        fmt::print("Dragging {}, in a scene of 20 bases\n", words);
        const double with_server = time_drag(served, mode, base, "the server");
        const double with_table = time_drag(alone, mode, base, "the table");
        fmt::print("  the table takes {:.2f} times as long; the target is at most 3\n", with_table / with_server);
    }
}
