#pragma once

#include <span>
#include <vector>

#include "figure/moment.h"

// For this folder only.
namespace sponno {

struct FramedTable {
    TableView view;
    Drawing drawing;
};

/// The figure's own crop, or else its scene's. Empty for the whole table.
std::vector<Anchor> crop_of(const Scene& scene, const Figure& figure);

/// The ground round the things that a panel is cropped to, with the moves that they make in it.
Bounds ground_round(const Moment& moment, std::span<const Anchor> subjects);

/// Places the labels of some sketches, and puts them on paper in one frame that is at least `least_width` wide. That
/// holds `crop`; or, if it is empty, all that is in any of them.
std::vector<FramedTable> frame_together(std::span<Sketch* const> sketches, const Bounds& crop, double least_width);

}  // namespace sponno
