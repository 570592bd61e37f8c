#pragma once

#include "solver/before_and_after.h"

namespace sponno {

/// What came of looking for a way into lined-up contact.
struct Charge {
    std::optional<Path> path;
    bool searched = false;  ///< Whether a way was ruled out by a search, not by the ruler or an overlap.
    bool finished = true;   ///< False if a search ran out of its budget.
};

/// spontaneous.contact: the way into lined-up contact with a target within the allowance. Wheels and straight steps
/// come before any other way, then the cheapest, and the first of `edges` in a tie.
Charge find_charge(const Situation& situation, ElementId target, std::span<const Edge> edges, std::size_t budget);

inline constexpr std::array charge_edges{Edge::front, Edge::right, Edge::left, Edge::rear};

}  // namespace sponno
