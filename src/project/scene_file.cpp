#include "project/scene_file.h"

#include "drawing/drawing_error.h"
#include "figure/panels.h"
#include "yaml/suggest.h"
#include "yaml/yaml_tree.h"

namespace sponno {
namespace {

FilePath as_stored(const Disk& disk, const FilePath& folder, const std::string& path) {
    for (const std::string& spelling : {path, composed(path), decomposed(path)}) {
        if (disk.is_file(folder / spelling)) return folder / spelling;
    }
    return folder / path;
}

}  // namespace

FileReader edition_reader(const Disk& disk, const FilePath& folder, const std::optional<FilePath>& within) {
    return [&disk, folder, within](const std::string& path) -> FileContents {
        try {
            const auto is_outside = [&](const FilePath& file) { return within && !disk.is_inside(file, *within); };
            const FilePath file = is_outside(folder / path) ? folder / path : as_stored(disk, folder, path);
            if (is_outside(file)) return {{}, "it is outside the source folder"};
            if (!disk.is_file(file)) return {{}, "there is no such file"};
            return {read_source(disk, file), {}};
        } catch (const DiskError& error) {
            return {{}, error.what()};
        }
    };
}

LoadOptions options_for(const Disk& disk, const FilePath& file, const std::optional<FilePath>& within) {
    return {.name = file.string(), .read_file = edition_reader(disk, file.parent_path(), within)};
}

std::string read_source(const Disk& disk, const FilePath& file) { return disk.read(file, max_file_bytes + 1); }

CheckedScene check_to_draw(std::string_view bytes, const LoadOptions& options) {
    LoadedScene loaded = load_scene(bytes, options);
    try {
        if (loaded.scene) require_drawable(*loaded.scene);
    } catch (const DrawingError& error) {
        loaded.diagnostics.push_back(file_error(options.name, error.what()));
        if (options.line_offset > 0) loaded.diagnostics.back().line = options.line_offset;
        loaded.scene.reset();
    }
    return check_loaded(options.name, std::move(loaded));
}

std::vector<Diagnostic> edition_diagnostics(const FilePath& file, const FileReader& read_file) {
    LoadedEdition loaded = load_edition(file.filename().string(), read_file, file.parent_path().string());
    if (!loaded.problem.empty()) loaded.diagnostics.push_back(file_error(file, loaded.problem, loaded.hint));
    return loaded.diagnostics;
}

Diagnostic file_error(const FilePath& file, std::string message, std::string hint) {
    return {.file = file.string(), .message = std::move(message), .hint = std::move(hint)};
}

}  // namespace sponno
