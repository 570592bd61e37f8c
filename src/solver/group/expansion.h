#pragma once

#include <vector>

#include "solver/find_way.h"

namespace sponno {

/// Each element's part as a column expands, in the order of `move.movers`, and its head.
struct Expanded {
    std::vector<Judged> parts;
    ElementId head = 0;
};

Expanded expand_column(const Position& position, const Rulebook& rules, const Move& move, const Expansion& expansion);

}  // namespace sponno
