#pragma once

#include "solver/find_way.h"

namespace sponno {

/// What came of looking for a way into lined-up contact.
struct Charge {
    std::optional<Path> path;
    bool searched = false;  ///< Whether a way was ruled out by a search, not by the ruler or an overlap.
    bool finished = true;   ///< False if a search ran out of its budget.
};

/// spontaneous.contact: the way into lined-up contact with a target within the allowance. Wheels and straight steps
/// come before any other way, then the cheapest, and the first of `edges` in a tie.
Charge find_charge(const Ground& ground, ElementId target, std::span<const Edge> edges);

inline constexpr std::array charge_edges{Edge::front, Edge::right, Edge::left, Edge::rear};

/// The same, to the edges on which it must take contact if it can: the front, and a flank or the rear whose line it
/// starts wholly beyond. The others are the owner's choice.
Charge compulsory_charge(const Ground& ground, ElementId target);

}  // namespace sponno
