#pragma once

#include "model/path.h"
#include "model/position.h"

namespace sponno {

/// Where a placement puts an element that now stands at `now`.
Pose pose_for(const Position& position, ElementId id, const Pose& now, const Placement& placement);

/// A written step, placed on the table.
Step placed_step(const Position& position, ElementId id, const Pose& from, const WrittenStep& step);

Path placed_path(const Position& position, ElementId id, const std::vector<WrittenStep>& steps);

}  // namespace sponno
