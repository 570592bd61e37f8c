#pragma once

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "serve/editor_page.h"
#include "support/sample_project.h"
#include "support/temp_folder.h"

namespace sponno::testing {

inline const std::string walk(walk_scene);

/// A folder with nothing in it but the file that SPONNO_TABLE names.
struct TableFolder {
    TableFolder() {
        const char* built = std::getenv("SPONNO_TABLE");
        if (built == nullptr) throw std::runtime_error("SPONNO_TABLE must name sponno.html: run make test-web");
        std::filesystem::copy_file(built, folder / "sponno.html");
    }

    [[nodiscard]] std::string address() const { return "file://" + folder / "sponno.html"; }

    TempFolder folder;
};

/// The table, opened from a folder with no server.
class TablePage : public TableFolder, public EditorPage {
public:
    TablePage() : EditorPage(address()) {}

    /// As if it were pasted into the address bar.
    void follow(const std::string& fragment) {
        evaluate("void (location.hash = " + nlohmann::json(fragment).dump() + ")");
    }

    void pick(const std::string& name, std::string_view bytes) {
        folder.write(name, bytes);
        choose_files("#picker", {folder / name});
    }

    void wait_for_scene(const std::string& scene) {
        wait_until("document.getElementById('text').value === " + nlohmann::json(scene).dump());
        settle();
    }
};

}  // namespace sponno::testing
