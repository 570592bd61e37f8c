#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/disk.h"
#include "report/checked_scene.h"
#include "scene/is_edition.h"

namespace sponno {

/// Reads edition files from `folder`. With `within`, it refuses any that lie outside that folder, links included.
FileReader edition_reader(const Disk& disk, const FilePath& folder, const std::optional<FilePath>& within = {});

/// How to load the scene that is, or will be, in `file`: pass them with its bytes to `check_scene` or `load_scene`.
LoadOptions options_for(const Disk& disk, const FilePath& file, const std::optional<FilePath>& within = {});

/// The bytes of a scene, an edition or a page, or just enough of one that is too large to show that it is.
std::string read_source(const Disk& disk, const FilePath& file);

/// As `check_scene`, but one with too many panels to draw is refused before any time is spent on solving it.
CheckedScene check_to_draw(std::string_view bytes, const LoadOptions& options);

/// What is wrong with an edition file. `read_file` reads from its folder.
std::vector<Diagnostic> edition_diagnostics(const FilePath& file, const FileReader& read_file);

/// A fault with a file as a whole.
Diagnostic file_error(const FilePath& file, std::string message, std::string hint = {});

}  // namespace sponno
