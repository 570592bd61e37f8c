#pragma once

#include <vector>

#include "model/outcome.h"
#include "model/position.h"

namespace sponno {

/// What came of a group's move.
struct GroupOutcome {
    std::vector<MoveOutcome> members;  ///< One for each of `move.movers`, all with one verdict.
    ElementId guide = 0;               ///< The one that the group's `to` and expected `end` place.
};

/// A group's move in formation, into a column or out of one.
GroupOutcome play_group(const Position& position, const Rulebook& rules, const Move& move);

}  // namespace sponno
