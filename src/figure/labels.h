#pragma once

#include <vector>

#include "figure/sketch.h"

// For this folder only.
namespace sponno {

struct PlacedLabel {
    Drawing drawing;  ///< With y down.
    Point top_left;   ///< On the table.
};

/// Gives each of the sketch's labels a place, within `frame` where that costs little. Adds their leader lines to the
/// sketch, and grows its bounds to hold them.
std::vector<PlacedLabel> place_labels(Sketch& sketch, const Bounds& frame);

}  // namespace sponno
