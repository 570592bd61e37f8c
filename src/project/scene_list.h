#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "project/disk.h"
#include "report/checked_scene.h"

namespace sponno {

/// A file that should hold a scene.
struct ListedScene {
    FilePath file;     ///< "-" for standard input.
    std::string name;  ///< Its path from the folder that it was found in, without the extension.
};

/// Each path that is not a folder, and the YAML files of each that is, in sorted order. A folder with none is an error.
std::vector<ListedScene> list_scenes(const Disk& disk, std::span<const std::string> paths);

enum class Purpose { to_judge, to_draw };

/// Reads and checks a scene, by `rules` if that is not null. A file that cannot be read is a scene with an error.
/// Gives nothing for a sound edition file.
std::optional<CheckedScene> check_listed(const Disk& disk, const ListedScene& listed,
                                         const std::shared_ptr<const Edition>& rules,
                                         Purpose purpose = Purpose::to_judge);

}  // namespace sponno
