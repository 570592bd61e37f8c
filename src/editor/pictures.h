#pragma once

#include <optional>

#include "figure/panels.h"

namespace sponno::editor {

struct TablePicture {
    Drawing drawing;
    TableView view;
};

struct Showing {
    std::optional<std::size_t> entry;  ///< The move to picture; absent for the position before.
    double lettering = 1;              ///< How much larger than on paper, for a table seen from afar.
};

/// The table as its figure shows it. Nothing if it is bare. May throw `DrawingError`.
std::optional<TablePicture> table_picture(Scene scene, const Outcome& outcome, const Showing& showing);

}  // namespace sponno::editor
