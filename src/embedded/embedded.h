#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace sponno {

/// A data file compiled into the program: the .json and .yaml files under src/ and, but for the browser, templates/.
struct EmbeddedFile {
    std::string_view path;  ///< From the top of the repository, such as "templates/site/page.html".
    std::string_view bytes;
};

const std::vector<EmbeddedFile>& embedded_files();

inline std::optional<std::string_view> embedded_file(std::string_view path) {
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path == path) return file.bytes;
    }
    return std::nullopt;
}

}  // namespace sponno
