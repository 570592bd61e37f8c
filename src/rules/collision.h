#pragma once

#include "rules/situation.h"

namespace sponno {

/// Whether a step runs into anything that the mover may not pass through.
bool collides(const Situation& situation, const Step& step);

/// move.collision, for a base that stands at `pose`. Nothing may be interpenetrated at the end of a move.
std::optional<Breach> check_end_overlap(const Situation& situation, const Pose& pose);

/// move.collision
std::optional<Breach> check_collision(const Situation& situation, const Path& path);

}  // namespace sponno
