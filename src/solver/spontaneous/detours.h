#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/spontaneous/course.h"

namespace sponno {

/// Of the things that stop a base at once: terrain, or else the friend that is most squarely in its way.
Thing main_blocker(const Position& position, const Footprint& mover, std::span<const Thing> blockers);

/// What the middle of a base's front edge is behind, where that makes it stay.
enum class Behind { neither, a_fighter, an_advanced_column };
Behind place_behind(const Position& position, const Footprint& mover, ElementId blocker);

/// The least shift to one side after which a base can pass a friend, or impassable terrain, by going straight ahead.
/// There is none for a fortification, nor for terrain that a base width does not clear.
std::optional<Step> shift_to_clear(const Position& position, const Footprint& mover, Thing blocker, Hand side,
                                   Point aim);

/// One side by which an advance may go round.
struct Detour {
    Hand side = Hand::right;
    double shift = 0;    ///< mm in all, counting any further friends in the same line.
    bool gains = false;  ///< Whether it then goes ahead again, or has a place to stay, within this move.
};

/// spontaneous.deviate (page 21): the sides by which it may go round, the shorter first; in a tie, the side that `aim`
/// is on. A side that leads away from `aim` and gains nothing is none.
std::vector<Detour> ways_round(const Ground& ground, const Course& course, Thing blocker, Point aim);

}  // namespace sponno
