#include "report/github.h"

#include <fmt/format.h>

namespace sponno {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
    std::string result;
    for (const char each : text) {
        if (special.find(each) == std::string_view::npos) {
            result += each;
        } else {
            result += fmt::format("%{:02X}", static_cast<int>(each));
        }
    }
    return result;
}

}  // namespace

std::string github_annotations(std::span<const Diagnostic> diagnostics) {
    std::string lines;
    for (const Diagnostic& each : diagnostics) {
        // GitHub matches the path as text against the repository's files.
        const std::string_view file = std::string_view(each.file).substr(each.file.starts_with("./") ? 2 : 0);
        lines += fmt::format("::{} file={}", each.severity == Severity::error ? "error" : "warning",
                             escaped(file, "%\r\n:,"));
        if (each.line > 0) lines += fmt::format(",line={},col={}", each.line, each.column);
        lines += fmt::format(",title=sponno::{}\n", escaped(each.sentence(), "%\r\n"));
    }
    return lines;
}

}  // namespace sponno
