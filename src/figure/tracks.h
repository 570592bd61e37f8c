#pragma once

#include "figure/moment.h"
#include "figure/sketch.h"

// For this folder only.
namespace sponno {

/// The panel's moves: ghosts, arrows, distances, and where an illegal one goes wrong.
void draw_moves(Sketch& sketch, const Moment& moment);

}  // namespace sponno
