#pragma once

#include <vector>

#include "figure/phrases.h"
#include "handout/sheets.h"

// For this folder only.
namespace sponno {

struct Grid {
    std::vector<double> alignments;          ///< For each column: 0 for left, 0.5 for centred, 1 for right.
    std::vector<std::vector<Phrases>> rows;  ///< The first is the heading.
    double padding = 0.9;                    ///< mm above and below each row.
};

/// A table with rules, a slab for each row, no wider than `width`.
Slabs set_grid(const Grid& grid, double width);

}  // namespace sponno
