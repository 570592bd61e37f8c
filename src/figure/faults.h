#pragma once

#include "figure/moment.h"
#include "figure/sketch.h"

// For this folder only.
namespace sponno {

/// Marks where an illegal move goes wrong, and where an advance should have ended.
void mark_faults(Sketch& sketch, const Moment& moment, const MoveOutcome& move);

}  // namespace sponno
