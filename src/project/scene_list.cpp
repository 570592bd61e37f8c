#include "project/scene_list.h"

#include "page/address.h"
#include "project/scene_file.h"
#include "yaml/yaml_tree.h"

namespace sponno {

std::vector<ListedScene> list_scenes(const Disk& disk, std::span<const std::string> paths) {
    std::vector<ListedScene> scenes;
    for (const std::string& path : paths) {
        if (path == "-" || !disk.is_folder(path)) {
            scenes.push_back({path, path == "-" ? "stdin" : FilePath(path).stem().string()});
            continue;
        }
        const std::size_t before = scenes.size();
        for (const std::string& file : disk.list(path)) {
            if (!has_yaml_extension(file)) continue;
            scenes.push_back({FilePath(path) / file, FilePath(file).replace_extension().string()});
        }
        if (scenes.size() == before) throw DiskError("there are no .yaml or .yml files in " + path);
    }
    return scenes;
}

std::optional<CheckedScene> check_listed(const Disk& disk, const ListedScene& listed,
                                         const std::shared_ptr<const Edition>& rules, Purpose purpose) {
    const bool piped = listed.file == "-";
    LoadOptions options = options_for(disk, piped ? "stdin" : listed.file);
    options.rules = rules;
    if (has_markdown_extension(options.name)) {
        return CheckedScene{options.name,
                            {file_error(options.name, "this is a page, not a scene",
                                        "sponno build draws pages, and build --check checks them")}};
    }
    std::string bytes;
    try {
        bytes = piped ? read_standard_input(max_file_bytes + 1) : read_source(disk, listed.file);
    } catch (const DiskError& error) {
        return CheckedScene{options.name, {file_error(options.name, error.what())}};
    }
    if (piped || !is_edition(bytes)) {
        return purpose == Purpose::to_draw ? check_to_draw(bytes, options) : check_scene(bytes, options);
    }

    std::vector<Diagnostic> faults = edition_diagnostics(listed.file, options.read_file);
    if (!has_errors(faults)) return std::nullopt;
    return CheckedScene{options.name, std::move(faults)};
}

}  // namespace sponno
