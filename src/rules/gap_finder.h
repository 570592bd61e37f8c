#pragma once

#include <span>
#include <vector>

#include "model/evidence.h"
#include "rules/obstacle.h"

namespace sponno {

/// A gap, ready to test a mover against.
struct GapGround {
    Gap gap;
    std::vector<Convex> pieces;
    /// The facings of those of its two sides that the mover may interpenetrate by going straight.
    std::vector<double> passable_along;
};

/// The gaps less than `base_width` wide between the obstacles, where they reach into `area`.
std::vector<GapGround> find_gaps(const Position& position, std::span<const Obstacle> obstacles, double base_width,
                                 const Bounds& area);

}  // namespace sponno
