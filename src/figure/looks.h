#pragma once

#include "figure/sketch.h"
#include "model/element.h"

// For this folder only.
namespace sponno {

struct GroundColours {
    Colour fill;
    Colour edge;
};

GroundColours colours_of(Look look);

/// Scatters a look's symbols over a piece of terrain, or sets them along it. They tell the looks apart in grey.
void draw_symbols(Sketch& sketch, const Terrain& terrain, Look look);

/// No piece has more, however large it is.
inline constexpr std::size_t most_symbols = 300;

}  // namespace sponno
