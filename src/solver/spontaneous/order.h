#pragma once

#include <vector>

#include "solver/table.h"

namespace sponno {

/// Each element's spontaneous advance, in the order played. Each sees those before it, and the table is left as it was.
/// With `by_ranks` they go rank by rank, each from whichever end does better; otherwise as the move lists them.
std::vector<MoveOutcome> advance_in_turn(Table& table, const Rulebook& rules, const Move& move, bool by_ranks);

}  // namespace sponno
