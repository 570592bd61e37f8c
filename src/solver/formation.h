#pragma once

#include "solver/before_and_after.h"

namespace sponno {

/// Each element's part in the move of a group that keeps its shape, in the order of `move.movers`, judged against
/// the slowest element's allowance. The rule for contact, which is for the group as a whole, is left out.
std::vector<Judged> move_in_formation(const Position& position, const Move& move, const Allowance& slowest);

}  // namespace sponno
