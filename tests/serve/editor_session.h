#pragma once

#include <filesystem>
#include <string>

#include "serve/editor_page.h"
#include "serve/served.h"

namespace sponno::testing {

/// The editor with one scene open, as a.yaml; or with a new scene, if there is no text. A test that is not tagged
/// [server] reaches the editor's host only through the constructor, `saved` and `reload`.
class EditorSession {
public:
    explicit EditorSession(const std::string& text = "") : page(address(served, text)) {}

    [[nodiscard]] std::string saved(const std::string& name) const { return served.folder.read("scenes/" + name); }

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
    static std::string address(const Served& served, const std::string& text) {
        if (text.empty()) return served.url("/_editor/");
        served.folder.write("scenes/a.yaml", text);
        return served.url("/_editor/?scene=a.yaml");
    }
};

}  // namespace sponno::testing
