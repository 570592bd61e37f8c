#pragma once

#include <vector>

#include "rules/situation.h"

namespace sponno {

/// Ground between two obstacles that are less than a base width apart.
struct Gap {
    Thing first;
    Thing second;
    Segment narrowest;
    std::vector<Convex> pieces;  ///< Only terrain needs more than one.
    /// The facings of those of its two sides that the mover may interpenetrate by going straight.
    std::vector<double> passable_along;
};

/// The gaps between a situation's obstacles, where they reach into its area.
std::vector<Gap> find_gaps(const Situation& situation);

}  // namespace sponno
