#pragma once

#include <optional>
#include <string>

#include "figure/panels.h"
#include "handout/handout.h"

// Each of these may throw `DrawingError`.
namespace sponno::serve {

struct TablePicture {
    Drawing drawing;
    TableView view;
};

struct Showing {
    std::optional<std::size_t> entry;  ///< The move to picture; absent for the position before.
    double lettering = 1;              ///< How much larger than on paper, for a table seen from afar.
};

/// The table as its figure shows it. Nothing if it is bare.
std::optional<TablePicture> table_picture(Scene scene, const Outcome& outcome, const Showing& showing);

enum class Download { svg, pdf, png, handout };

/// Every panel on one sheet. What the text expects is no concern of a picture, which shows the engine's own verdicts.
std::string download_bytes(const Scene& scene, Outcome outcome, Download type, Paper paper);

}  // namespace sponno::serve
