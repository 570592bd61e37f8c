#pragma once

#include <vector>

#include "figure/phrases.h"
#include "handout/sheets.h"

// For this folder only.
namespace sponno {

struct Cell {
    Phrases phrases;
    std::vector<Drawing> pictures;  ///< Above the words, and reduced if the column is narrower.
};

struct Grid {
    std::vector<double> alignments;       ///< For each column: 0 for left, 0.5 for centred, 1 for right.
    std::vector<std::vector<Cell>> rows;  ///< The first is the heading.
    double padding = 0.9;                 ///< mm above and below each row.
};

/// Whether all its columns go side by side with their words whole.
bool fits_across(const Grid& grid, double width);

/// A table with rules, a slab for each row, no wider than `width`. Columns that do not fit go on below, with the first
/// one again.
Slabs set_grid(const Grid& grid, double width);

}  // namespace sponno
