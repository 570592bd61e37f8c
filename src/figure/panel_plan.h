#pragma once

#include "figure/panels.h"

// For this folder only.
namespace sponno {

/// Which moves a figure shows, and its words. `previous` is the panel before it, if there is one. Its caption quotes
/// elements by their names in `scene`, and the rest is worded from `as_shown`.
Panel plan_panel(const Scene& scene, const Scene& as_shown, const Outcome& outcome, const Figure& figure,
                 const Panel* previous, LeadUp lead_up);

}  // namespace sponno
