#include "support/browser.h"

#include <glib.h>
#include <httplib.h>
#include <unistd.h>

#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>

#include "support/waiting.h"

namespace sponno::testing {
namespace {

using Json = nlohmann::json;

Json capabilities(const std::filesystem::path& folder, bool log_requests) {
    Json flags{"--headless",
               "--disable-gpu",
               "--disable-quic",
               "--no-first-run",
               "--disable-background-networking",
               "--disable-component-update",
               "--disable-sync",
               "--disable-dev-shm-usage",
               "--no-proxy-server",
               "--remote-debugging-pipe",
               "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
               "--user-data-dir=" + (folder / "profile").string()};
    if (geteuid() == 0) flags.push_back("--no-sandbox");  // Chromium will not start as root without it.
    Json wanted;
    wanted["goog:chromeOptions"]["args"] = flags;
    wanted["goog:loggingPrefs"] = {{"browser", "ALL"}};
    if (log_requests) wanted["goog:loggingPrefs"]["performance"] = "ALL";
    wanted["timeouts"] = {{"script", 120'000}};
    return {{"capabilities", {{"alwaysMatch", wanted}}}};
}

Json move_to(Pixel where) {
    return {{"type", "pointerMove"}, {"x", std::lround(where.x)}, {"y", std::lround(where.y)}, {"duration", 0}};
}
Json button(const char* action) { return {{"type", action}, {"button", 0}}; }
Json key(const char* action, const std::string& value) { return {{"type", action}, {"value", value}}; }
std::string first_match(const std::string& selector) { return "document.querySelector(" + Json(selector).dump() + ")"; }

void save_base64(const std::filesystem::path& file, std::string bytes) {
    gsize size = 0;
    g_base64_decode_inplace(bytes.data(), &size);
    std::ofstream(file, std::ios::binary).write(bytes.data(), static_cast<std::streamsize>(size));
}

}  // namespace

struct Browser::Session {
    TempFolder folder;
    Process driver{{"chromedriver", "--port=0"}, {.environment = {"TMPDIR=" + folder.path().string()}}};
    httplib::Client client{"127.0.0.1", printed_port(driver, "started successfully on port ")};
    std::string path = "/session";

    Json answer(const httplib::Result& result, const std::string& command) const {
        if (!result) throw std::runtime_error("chromedriver did not answer " + command + "\n" + driver.err());
        Json value = Json::parse(result->body).at("value");
        if (result->status != 200) throw std::runtime_error(command + ": " + value.value("message", result->body));
        return value;
    }
    Json post(const std::string& command, const Json& body) {
        return answer(client.Post(path + command, body.dump(), "application/json"), command);
    }
    Json devtools(const char* command, const Json& parameters) {
        return post("/goog/cdp/execute", {{"cmd", command}, {"params", parameters}});
    }
    void perform(const Json& source) { post("/actions", {{"actions", Json::array({source})}}); }
    void point(Pointer pointer, const std::vector<Json>& actions) {
        const char* kind = pointer == Pointer::mouse ? "mouse" : "touch";
        perform({{"type", "pointer"}, {"id", kind}, {"parameters", {{"pointerType", kind}}}, {"actions", actions}});
    }
    void strike(const std::vector<Json>& actions) { perform({{"type", "key"}, {"id", "keys"}, {"actions", actions}}); }
};

Browser::Browser(int width, int height, bool log_requests) : session_(std::make_unique<Session>()) {
    session_->client.set_read_timeout(300);
    session_->client.set_tcp_nodelay(true);
    const Json started = session_->post("", capabilities(session_->folder.path(), log_requests));
    session_->path += "/" + started.at("sessionId").get<std::string>();
    std::filesystem::create_directory(downloads());
    session_->devtools("Browser.setDownloadBehavior", {{"behavior", "allow"}, {"downloadPath", downloads().string()}});
    open("about:blank");
    resize(width, height);
    if (log_requests) requests();  // Those of Chromium's own first page.
    console_errors();
}

Browser::~Browser() { session_->client.Delete(session_->path); }

void Browser::open(const std::string& url) { session_->post("/url", {{"url", url}}); }

void Browser::resize(int width, int height) {
    session_->devtools("Emulation.setDeviceMetricsOverride",
                       {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

std::string Browser::evaluate(const std::string& expression) {
    const Json value =
        session_->post("/execute/sync", {{"script", "return (" + expression + ");"}, {"args", Json::array()}});
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void Browser::wait_until(const std::string& expression) {
    std::string last;
    const bool met = eventually([&] {
        try {
            last = evaluate("Boolean(" + expression + ")");
        } catch (const std::runtime_error& error) {
            last = error.what();
        }
        return last == "true";
    });
    if (!met) {
        throw std::runtime_error("never came true: " + expression + "\nlast: " + last + "\nthe page says:\n" +
                                 evaluate("document.body.innerText.slice(0, 3000)"));
    }
}

void Browser::wait_for_text(const std::string& selector, const std::string& words) {
    wait_until(first_match(selector) + ".textContent.includes(" + Json(words).dump() + ")");
}

Pixel Browser::centre_of(const std::string& selector) {
    wait_until(first_match(selector) + ".getBoundingClientRect().width > 0");
    const Json box = Json::parse(
        evaluate("(found => (found.scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'}), "
                 "found.getBoundingClientRect().toJSON()))(" +
                 first_match(selector) + ")"));
    const auto side = [&](const char* name) { return box.at(name).get<double>(); };
    return {(side("left") + side("right")) / 2, (side("top") + side("bottom")) / 2};
}

void Browser::click(const std::string& selector, Pointer pointer) { click(centre_of(selector), pointer); }

void Browser::click(Pixel where, Pointer pointer) {
    session_->point(pointer, {move_to(where), button("pointerDown"), button("pointerUp")});
}

void Browser::drag(Pixel from, Pixel to, Pointer pointer) {
    const Pixel half_way{(from.x + to.x) / 2, (from.y + to.y) / 2};
    session_->point(pointer,
                    {move_to(from), button("pointerDown"), move_to(half_way), move_to(to), button("pointerUp")});
}

void Browser::pinch(Pixel middle, double from, double to) {
    const auto touch = [&](const char* type, double apart) {
        const auto finger = [&](int id, double by) { return Json{{"id", id}, {"x", middle.x + by}, {"y", middle.y}}; };
        const Json fingers = apart > 0 ? Json::array({finger(0, -apart / 2), finger(1, apart / 2)}) : Json::array();
        session_->devtools("Input.dispatchTouchEvent", {{"type", type}, {"touchPoints", fingers}});
    };
    touch("touchStart", from);
    touch("touchMove", (from + to) / 2);
    touch("touchMove", to);
    touch("touchEnd", 0);
}

void Browser::mouse_down(Pixel where) { session_->point(Pointer::mouse, {move_to(where), button("pointerDown")}); }

void Browser::mouse_move(Pixel where) { session_->point(Pointer::mouse, std::vector<Json>(1, move_to(where))); }

void Browser::mouse_up() { session_->point(Pointer::mouse, std::vector<Json>(1, button("pointerUp"))); }

void Browser::press(const std::vector<std::string>& chord) {
    std::vector<Json> actions(2 * chord.size());
    for (std::size_t i = 0; i < chord.size(); ++i) {
        actions[i] = key("keyDown", chord[i]);
        actions[actions.size() - 1 - i] = key("keyUp", chord[i]);
    }
    session_->strike(actions);
}

void Browser::type(std::string_view text) {
    std::vector<Json> actions;
    for (const char* at = text.data(); at < text.data() + text.size(); at = g_utf8_next_char(at)) {
        const std::string letter = *at == '\n' ? keys::enter : std::string(at, g_utf8_next_char(at) - at);
        actions.push_back(key("keyDown", letter));
        actions.push_back(key("keyUp", letter));
    }
    session_->strike(actions);
}

void Browser::choose_files(const std::string& selector, const std::vector<std::string>& files) {
    const Json input = session_->post("/element", {{"using", "css selector"}, {"value", selector}});
    std::string lines;
    for (const std::string& file : files) lines += (lines.empty() ? "" : "\n") + file;
    session_->post("/element/" + input.begin()->get<std::string>() + "/value", {{"text", lines}});
}

std::vector<std::string> Browser::console_errors() {
    std::vector<std::string> errors;
    for (const Json& entry : session_->post("/se/log", {{"type", "browser"}})) {
        if (entry.at("level") == "SEVERE") errors.push_back(entry.at("message"));
    }
    return errors;
}

std::vector<std::string> Browser::requests() {
    std::vector<std::string> urls;
    for (const Json& entry : session_->post("/se/log", {{"type", "performance"}})) {
        const Json event = Json::parse(entry.at("message").get<std::string>()).at("message");
        if (event.at("method") != "Network.requestWillBeSent") continue;
        const Json& details = event.at("params");
        if (!details.value("documentURL", "").starts_with("chrome")) urls.push_back(details.at("request").at("url"));
    }
    return urls;
}

std::filesystem::path Browser::downloads() const { return session_->folder.path() / "downloads"; }

void Browser::screenshot(const std::filesystem::path& file) {
    save_base64(file, session_->devtools("Page.captureScreenshot", Json::object()).at("data"));
}

void Browser::print(const std::filesystem::path& file) {
    save_base64(file, session_->devtools("Page.printToPDF", {{"preferCSSPageSize", true}}).at("data"));
}

}  // namespace sponno::testing
