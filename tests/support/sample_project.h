#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

#include "project/disk.h"

namespace sponno::testing {

/// A walks 30 mm of its 75, well clear of X. The move is on line 6.
inline constexpr std::string_view walk_scene = R"(title: A short walk
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [0, 100]}
moves:
  - {element: A, path: [forward: 30]}
)";

/// `text` with the first `from` changed to `to`. Throws if there is none.
inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    return std::string(text).replace(text.find(from), from.size(), to);
}

/// The walk made 80 mm long: illegal, though the scene expects otherwise.
inline std::string failing_scene() { return replaced(walk_scene, "forward: 30", "forward: 80"); }

/// The walk with an unknown troop type on line 3, at column 24.
inline std::string broken_scene() { return replaced(walk_scene, "Wb(F)", "Wv(F)"); }

/// The bytes of each file in a folder, by its path.
inline std::map<std::string, std::string> contents_of(const Disk& disk, const FilePath& folder) {
    std::map<std::string, std::string> files;
    for (const std::string& file : disk.list(folder)) files[file] = disk.read_all(folder / file);
    return files;
}

}  // namespace sponno::testing
