#pragma once

#include <vector>

#include "figure/bases.h"
#include "figure/panels.h"

// For this folder only.
namespace sponno {

/// What one panel has to show.
struct Moment {
    const Scene& scene;
    const Outcome& outcome;
    const Panel& panel;
    std::vector<ShownBase> bases;  ///< By `ElementId`.
};

}  // namespace sponno
