#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "project/disk.h"
#include "serve/editor_page.h"
#include "serve/served.h"
#include "support/waiting.h"

namespace sponno::testing {

/// The editor with one scene open, as a.yaml; or with a new scene, if there is no text. A test that is not tagged
/// [server] reaches the editor's host only through the constructor, `saved` and `reload`, so that it
/// can run against the single file too, when SPONNO_TABLE names that.
class EditorSession {
public:
    explicit EditorSession(const std::string& text = "") : page(address(served, text)) {
        if (table() == nullptr || text.empty()) return;
        page.choose_files("#picker", {served.folder / "scenes/a.yaml"});
        page.wait_until("location.search === '?scene=a.yaml'");
        // The table opens a file at its ruling, where the server's editor starts in Set up.
        page.settle();
        page.push("#mode-setup");
        page.evaluate("document.activeElement.blur()");
    }

    [[nodiscard]] std::string saved(const std::string& name) const {
        if (table() == nullptr) return served.folder.read("scenes/" + name);
        eventually([&] { return exists(page.downloads() / name); });
        return real_disk().read_all(page.downloads() / name);
    }

    void reload() {
        page.open(page.evaluate("location.href"));
        page.settle();
    }

    /// As a text editor does it: to a new file, which is then renamed over the old.
    void save_elsewhere(const std::string& text) const {
        served.folder.write("draft", text);
        std::filesystem::rename(served.folder / "draft", served.folder / "scenes/a.yaml");
    }

    Served served;
    EditorPage page;

private:
    static const char* table() { return std::getenv("SPONNO_TABLE"); }

    static std::string address(const Served& served, const std::string& text) {
        if (!text.empty()) served.folder.write("scenes/a.yaml", text);
        if (table() != nullptr) return std::string("file://") + table();
        return served.url(text.empty() ? "/_editor/" : "/_editor/?scene=a.yaml");
    }
};

}  // namespace sponno::testing
