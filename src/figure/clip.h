#pragma once

#include "drawing/drawing.h"

// For this folder only.
namespace sponno {

/// Cuts each shape at the edges of the drawing, and leaves out any text that is not wholly within them. A `Drawing` has
/// no clipping of its own, so that it can be placed in another and written in any format.
void clip_to_edges(Drawing& drawing);

}  // namespace sponno
