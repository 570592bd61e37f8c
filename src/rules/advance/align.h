#pragma once

#include "model/path.h"
#include "model/position.h"

namespace sponno {

/// spontaneous.align (page 21): the friends whose facing an element at `pose` may take, the least turn first. Each is
/// within a base width, and touches an enemy or has advanced spontaneously in this bound.
std::vector<ElementId> friends_to_align_with(const Position& position, ElementId id, const Pose& pose);

/// The pivot to a facing in which one front corner stays and the other goes back.
Step backward_pivot(const Footprint& from, double facing);

}  // namespace sponno
