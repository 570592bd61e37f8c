#pragma once

#include "model/outcome.h"

namespace sponno {

/// Works out what the scene's figures ask to be shown, at the moments that they show it. `play` has done this for the
/// figures that the scene had then.
void answer_figures(const Scene& scene, Outcome& outcome);

}  // namespace sponno
