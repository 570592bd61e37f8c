#pragma once

#include "model/outcome.h"
#include "model/position.h"

namespace sponno {

/// A group's move in formation or into a column: an outcome for each of `move.movers`, all with one verdict.
std::vector<MoveOutcome> play_group(const Position& position, const Move& move);

}  // namespace sponno
