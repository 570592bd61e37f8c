#pragma once

#include "geometry/sweep.h"
#include "model/position.h"

namespace sponno {

/// A base, or one edge of impassable terrain or a fortification, as it stands in one mover's way.
struct Obstacle {
    Thing thing;
    Convex shape;
    const TerrainEdge* edge = nullptr;
    /// Set for a friend that the mover may interpenetrate straight ahead or back: the way that friend faces.
    std::optional<double> passable_along;
    /// Set where the scene lets the mover pass through it in any way. It still may not end there.
    bool always_passable = false;
};

/// The furthest that a corner of the base at `pose` is from the line that it would keep to by going straight ahead or
/// back from `from`.
double stray(Size size, const Pose& from, const Pose& pose);

/// Whether a base that faces `facing` and goes straight can pass through a friend that faces `friend_facing`.
bool in_line_with(Size size, double facing, double friend_facing);

}  // namespace sponno
