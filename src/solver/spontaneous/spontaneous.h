#pragma once

#include "model/outcome.h"
#include "solver/find_way.h"

namespace sponno {

/// Plays one element's spontaneous advance out, or judges the one that `move` draws.
MoveOutcome play_spontaneous(const Mover& mover, const Move& move);

}  // namespace sponno
