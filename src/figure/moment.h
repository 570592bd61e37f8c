#pragma once

#include <vector>

#include "figure/bases.h"
#include "figure/panels.h"

// For this folder only.
namespace sponno {

/// What one panel has to show.
struct Moment {
    const Scene& scene;    ///< In the panel's units, with elements going by the names on their bases.
    const Scene& written;  ///< The same, with the names by which an author quotes them.
    const Outcome& outcome;
    const Panel& panel;
    std::vector<ShownBase> bases;  ///< By `ElementId`.

    [[nodiscard]] std::string say(std::string_view key, std::initializer_list<Filler> fillers = {}) const {
        return scene.words().say(key, fillers);
    }
    /// The corners of what an anchor stands for: one point, a base, or a piece of terrain.
    [[nodiscard]] std::vector<Point> outline_of(const Anchor& anchor) const;
    /// The point itself, or the middle of a thing.
    [[nodiscard]] Point point_of(const Anchor& anchor) const;
};

Moment moment_of(const Scene& scene, const Scene& written, const Outcome& outcome, const Panel& panel);

}  // namespace sponno
