#pragma once

#include "solver/search/waypoints.h"

namespace sponno::search {

/// The cheapest way from the first waypoint to the second by way of the others, if there is one within `limit`.
/// It gives up when the space's work reaches `most_work`.
std::optional<Steps> search_roadmap(Space& space, const std::vector<Waypoint>& waypoints, double limit,
                                    std::size_t most_work);

}  // namespace sponno::search
