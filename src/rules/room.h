#pragma once

#include <optional>
#include <span>

#include "model/evidence.h"
#include "rules/situation.h"

namespace sponno {

/// What an element would overlap at `pose`, when those of `moved` stand at their ends.
std::optional<Thing> lack_of_room(const Position& position, ElementId id, const Pose& pose,
                                  std::span<const Member> moved);

/// move.collision, for members of a body that would end on one another.
std::optional<Breach> check_own_room(const Position& position, std::span<const Member> body);

}  // namespace sponno
