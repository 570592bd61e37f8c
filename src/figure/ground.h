#pragma once

#include "figure/sketch.h"
#include "model/element.h"
#include "model/wording.h"

// For this folder only.
namespace sponno {

/// Roads lie over other ground, and what stops a base over both.
void draw_terrain(Sketch& sketch, std::span<const Terrain> pieces, const Wording& words);

/// Points well inside an outline, or along a line; the best first.
std::vector<Point> terrain_anchors(const Terrain& terrain);
std::vector<Point> anchors_within(Outline polygon);

/// The most symbols that a piece of terrain's look may take.
std::size_t marks_of_look(const Terrain& terrain);

}  // namespace sponno
