#pragma once

#include <vector>

#include "geometry/pose.h"

namespace sponno {

/// spontaneous.skirmishers (page 21): enemy skirmishers count only if directly to the front, or within a base width of
/// a flank or the rear.
bool skirmisher_counts(const Footprint& mover, const Footprint& skirmisher);

/// The strip between the lines of the side edges, from the front edge to `range` ahead of it.
Corners strip_ahead(const Footprint& mover, double range);

/// The outline of the ground within a base width of the side and rear edges.
std::vector<Point> zone_round_flanks(const Footprint& mover);

}  // namespace sponno
