#pragma once

#include "model/evidence.h"
#include "model/position.h"

namespace sponno {

/// spontaneous.corner-contact (page 21): an advance does not end front corner to front corner with a friend, unless it
/// ends fighting or supporting a friend who is.
std::optional<Breach> check_corner_contact(const Position& position, ElementId id, const Pose& pose);

}  // namespace sponno
