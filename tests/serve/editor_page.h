#pragma once

#include <fmt/format.h>

#include <sstream>

#include "geometry/point.h"
#include "support/browser.h"

namespace sponno::testing {

/// The editor in a browser, at the size of a laptop's screen.
class EditorPage : public Browser {
public:
    explicit EditorPage(const std::string& url, bool log_requests = true) : Browser(1366, 768, log_requests) {
        open(url);
        settle();
    }

    /// Waits until every edit so far has been answered and drawn.
    void settle() { wait_until("document.body.ariaBusy === 'false'"); }

    void push(const std::string& selector) {
        click(selector);
        settle();
    }

    /// Where a point of the table is in the window.
    Pixel pixel(Point table) {
        std::istringstream numbers(evaluate(fmt::format(
            "(p => p.x + ' ' + p.y)(new DOMPoint({}, {}).matrixTransform(table.getScreenCTM()))", table.x, -table.y)));
        Pixel found;
        numbers >> found.x >> found.y;
        return found;
    }

    Pixel base(const std::string& name) { return centre_of("[data-base='" + name + "']"); }

    void drag_to(Pixel from, Point table, Pointer pointer = Pointer::mouse) {
        drag(from, pixel(table), pointer);
        settle();
    }

    std::string text() {
        settle();
        return evaluate("document.getElementById('text').value");
    }
};

}  // namespace sponno::testing
