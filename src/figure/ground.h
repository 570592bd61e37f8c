#pragma once

#include "figure/sketch.h"
#include "model/element.h"

// For this folder only.
namespace sponno {

void draw_terrain(Sketch& sketch, const Terrain& terrain);

}  // namespace sponno
