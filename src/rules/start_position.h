#pragma once

#include <vector>

#include "model/scene.h"

namespace sponno {

/// A base that stands on another, on impassable terrain or on a fortification.
struct Overlap {
    ElementId element = 0;
    Thing other;  ///< If an element, one listed earlier.
    double depth = 0;
};

/// The first overlap of each element in the position before, for at most `limit` elements.
std::vector<Overlap> overlaps_at_start(const Scene& scene, std::size_t limit);

}  // namespace sponno
