#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/edition.h"
#include "yaml/diagnostic.h"

namespace sponno {

inline constexpr std::string_view default_edition_id = "dbm-3.0";
inline constexpr auto builtin_edition_ids = word_list("dbm-3.0", "dbm-2.1");

/// An edition that is compiled in, in any letter case; or null. Safe to call from any thread.
std::shared_ptr<const Edition> builtin_edition(std::string_view id);

struct FileContents {
    std::optional<std::string> bytes;
    std::string problem;  ///< Why there are no bytes, such as "no such file".
};

/// Reads a file that another names. The path is absolute, or relative to the first file's folder; it may hold "..".
using FileReader = std::function<FileContents(const std::string& path)>;

struct LoadedEdition {
    std::shared_ptr<const Edition> edition;  ///< Null if there is an error.
    std::vector<Diagnostic> diagnostics;
    /// Set in place of diagnostics when `name` itself leads nowhere, for the caller to report where it was written.
    std::string problem;
    std::string hint;
};

/// A built-in edition by its id, or a club's by its path, with all that it extends. `folder` goes before the
/// paths in diagnostics.
LoadedEdition load_edition(std::string_view name, const FileReader& read_file, std::string_view folder = {});

}  // namespace sponno
