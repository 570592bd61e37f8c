#pragma once

#include <optional>

#include "model/position.h"

namespace sponno {

/// The fighting friend that an element at `pose` is lined up behind.
std::optional<ElementId> rear_support_for(const Position& position, ElementId id, const Pose& pose);

/// The fighting friend that it overlaps for: lined up beside it, or with a side edge along that of its enemy.
std::optional<ElementId> overlap_for(const Position& position, ElementId id, const Pose& pose);

/// The foremost of the friends that are lined up one behind another, from this one on.
ElementId head_of_column(const Position& position, ElementId member);

}  // namespace sponno
