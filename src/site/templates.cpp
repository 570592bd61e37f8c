#include "site/templates.h"

#include "page/address.h"
#include "source/embedded.h"

namespace sponno {

Templates builtin_templates() {
    constexpr std::string_view folder = "templates/";
    Templates templates;
    for (const EmbeddedFile& file : embedded_files()) {
        // The folders within it hold the editor and the starter project.
        const std::string_view name = base_name(file.path);
        if (file.path.starts_with(folder) && file.path.substr(folder.size()) == name)
            templates.emplace(name, file.bytes);
    }
    return templates;
}

bool is_mustache(const std::string& name) { return extension_of(name) == ".html"; }

}  // namespace sponno
