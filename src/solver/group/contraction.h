#pragma once

#include <vector>

#include "solver/find_way.h"

namespace sponno {

/// Each element's part, in the order of `move.movers`, as a group contracts into a column behind `head`.
std::vector<Judged> contract_into_column(const Position& position, const Rulebook& rules, const Move& move,
                                         ElementId head);

}  // namespace sponno
