#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/scene.h"
#include "scene/editions.h"
#include "yaml/source_text.h"

namespace sponno {

struct LoadOptions {
    std::string name = "scene.yaml";  ///< The file as messages name it. Its stem is the default title.
    int line_offset = 0;              ///< Lines before the scene in that file; added to every `TextPlace` too.
    /// Used in place of the scene's own `rules`. A move that names its own edition keeps it.
    std::shared_ptr<const Edition> rules;
    FileReader read_file;  ///< For edition files, from the scene's folder. Without it only built-in editions load.
};

struct LoadedScene {
    std::optional<Scene> scene;           ///< Absent if any diagnostic is an error.
    std::vector<Diagnostic> diagnostics;  ///< Errors and warnings, in the order of the file.
    SourceText source;                    ///< For quoting the line at a `TextPlace` later, with `error_at`.
};

/// Reads a scene from a file's bytes, in any encoding that `decode` knows. Bad input never makes it throw.
LoadedScene load_scene(std::string_view bytes, const LoadOptions& options = {});

}  // namespace sponno
