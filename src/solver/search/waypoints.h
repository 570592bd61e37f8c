#pragma once

#include "solver/search/space.h"

namespace sponno::search {

/// A free pose at which a good path is likely to change its course.
struct Waypoint {
    Stance stance;
    /// Whether it is in line with the start or the end, so that it is worth trying every kind of link to it.
    bool in_line = false;
};

/// Which facings the waypoints take.
enum class Facings { start_and_end, obstacles_too };

/// Poses made from the obstacles' own edges and corners, by way of which a move could cost no more than `limit`.
/// Moves end flush against other bases and run through slots with no room to spare, which a grid would miss.
/// The start and the end are the first two.
std::vector<Waypoint> waypoints(const Space& space, double limit, Facings facings);

}  // namespace sponno::search
