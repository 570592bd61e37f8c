#pragma once

#include <span>

#include "figure/moment.h"
#include "figure/sketch.h"

// For this folder only.
namespace sponno {

/// Draws the evidence that a figure's `show` asks for; without one, what bears on the verdict and no more.
void draw_evidence(Sketch& sketch, const Moment& moment, std::span<const Panel> panels, std::size_t index);

}  // namespace sponno
