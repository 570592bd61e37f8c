#include "site/templates.h"

#include "embedded/embedded.h"
#include "page/address.h"

namespace sponno {

Templates builtin_templates() {
    constexpr std::string_view folder = "templates/site/";
    Templates templates;
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path.starts_with(folder)) templates.emplace(base_name(file.path), file.bytes);
    }
    return templates;
}

bool is_mustache(const std::string& name) { return extension_of(name) == ".html"; }

}  // namespace sponno
