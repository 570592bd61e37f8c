#pragma once

#include "solver/before_and_after.h"

namespace sponno {

/// Plays one element's spontaneous advance out, or judges the one that `move` draws.
MoveOutcome play_spontaneous(const Mover& mover, const Move& move);

}  // namespace sponno
