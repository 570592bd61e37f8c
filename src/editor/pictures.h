#pragma once

#include <optional>
#include <string>
#include <vector>

#include "figure/panels.h"

namespace sponno::editor {

struct TablePicture {
    Drawing drawing;
    TableView view;
};

struct Showing {
    std::optional<std::size_t> entry;  ///< The move to picture; absent for the position before.
    double lettering = 1;              ///< How much larger than on paper, for a table seen from afar.
    bool moving = false;               ///< Whether the player is making moves, though there may be none yet.
    std::string selected;              ///< The name of a base; or empty.
    std::string neighbour;             ///< The base to measure it from; or empty, for the likeliest.
    std::vector<std::string> with;     ///< The bases that are selected with it.
};

/// Makes a scene and its outcome tell of one move alone, from the position that the earlier ones leave.
void keep_only_move(Scene& scene, Outcome& outcome, std::size_t entry);

/// The table as its figure shows it. Nothing if it is bare. May throw `DrawingError`.
std::optional<TablePicture> table_picture(Scene scene, const Outcome& outcome, const Showing& showing);

}  // namespace sponno::editor
