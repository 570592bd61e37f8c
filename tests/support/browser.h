#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sponno::testing {

/// A place in the window, in CSS pixels from its top left.
struct Pixel {
    double x = 0;
    double y = 0;
};

/// WebDriver's codes for the keys that print nothing.
namespace keys {
inline const std::string backspace = "\uE003", tab = "\uE004", enter = "\uE007", shift = "\uE008", control = "\uE009",
                         escape = "\uE00C", end = "\uE010", home = "\uE011", left = "\uE012", up = "\uE013",
                         right = "\uE014", down = "\uE015", del = "\uE017";
}

/// Headless Chromium, driven through chromedriver; both are looked for on PATH. It can reach files and 127.0.0.1
/// only. Anything that goes wrong throws. A folder of tests gets it by having a file named *browser_test.cpp.
class Browser {
public:
    enum class Pointer { mouse, touch };

    /// Logging requests, for `requests()`, slows each one down.
    explicit Browser(int width = 1280, int height = 800, bool log_requests = true);
    ~Browser();

    /// Returns when the page has loaded.
    void open(const std::string& url);
    /// Sets the size of the page's viewport.
    void resize(int width, int height);

    /// The value of a JavaScript expression, awaited if it is a promise: a string as it is, anything else as JSON.
    std::string evaluate(const std::string& expression);
    /// Waits until a JavaScript expression is truthy; one that throws counts as not yet.
    void wait_until(const std::string& expression);
    /// Waits until the text of the first match of a CSS selector contains `words`.
    void wait_for_text(const std::string& selector, const std::string& words);
    /// The middle of the first match of a CSS selector, once it is visible. It is scrolled into view.
    Pixel centre_of(const std::string& selector);

    void click(const std::string& selector, Pointer pointer = Pointer::mouse);
    void click(Pixel where, Pointer pointer = Pointer::mouse);
    void drag(Pixel from, Pixel to, Pointer pointer = Pointer::mouse);
    /// Two fingers, either side of a place, go from one distance apart to another.
    void pinch(Pixel middle, double from, double to);
    /// The parts of a drag, for a test that looks at the page in the middle of one.
    void mouse_down(Pixel where);
    void mouse_move(Pixel where);
    void mouse_up();
    /// Holds the keys down in order and lets them go: `press({keys::control, "z"})`.
    void press(const std::vector<std::string>& chord);
    /// Types into whatever has the focus.
    void type(std::string_view text);
    /// Gives files to the first match of a CSS selector, which is an `<input type=file>`.
    void choose_files(const std::string& selector, const std::vector<std::string>& files);

    /// Errors in the console since the last call, uncaught exceptions and failed loads included.
    std::vector<std::string> console_errors();
    /// The URL of each request that pages have made since the last call.
    std::vector<std::string> requests();
    /// Where downloaded files arrive.
    [[nodiscard]] std::filesystem::path downloads() const;
    /// Saves a PNG of the viewport.
    void screenshot(const std::filesystem::path& file);
    /// Saves a PDF of the page as it would be printed, on the paper that it asks for.
    void print(const std::filesystem::path& file);

private:
    struct Session;
    std::unique_ptr<Session> session_;
};

}  // namespace sponno::testing
