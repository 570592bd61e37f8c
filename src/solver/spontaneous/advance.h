#pragma once

#include "rules/ground.h"

namespace sponno {

/// What the owner decides in a move that is a spontaneous advance.
inline const SpontaneousAdvance& choices_of(const Move& move) { return std::get<SpontaneousAdvance>(move.action); }

/// One way that a spontaneous advance can go when it cannot reach its target.
struct Advance {
    Path path;
    std::optional<Path> unreduced;  ///< The path before the 10p reduction, if that applied.
    std::vector<Thing> stopped_by;
    std::optional<ElementId> aligned_with;
    bool went_round = false;
    std::optional<ElementId> squared_up_on;  ///< The enemy or the friend that it ends lined up against.
    std::optional<ElementId> supports;       ///< The fighting friend for whose sake it stays or stops.
};

/// What an element does if it is fighting, or is lined up behind a friend who is: it stays, whatever its target.
std::optional<Advance> held_in_place(const Mover& mover);

/// The advance as the solver plays it: aligning where it may, and going round friends by the shorter way.
Advance plain_advance(const Ground& ground, ElementId target, std::optional<Deviation> deviate);

/// That advance first, then each other that follows from a choice that is the owner's.
std::vector<Advance> permitted_advances(const Ground& ground, ElementId target, std::optional<Deviation> deviate);

}  // namespace sponno
