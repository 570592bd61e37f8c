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

/// Whether a move is one of a group's, which moved as a body and shares its verdict.
inline bool in_a_body(const Scene& scene, const MoveOutcome& move) {
    const Move& entry = scene.moves[move.entry];
    return entry.movers.size() > 1 && !entry.spontaneous;
}

}  // namespace sponno
