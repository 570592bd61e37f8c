#pragma once

#include <span>

#include "solver/spontaneous/course.h"

namespace sponno {

/// Of the things that stop a base at once: terrain, or else the friend that is most squarely in its way.
Thing main_blocker(const Position& position, const Footprint& mover, std::span<const Thing> blockers);

/// What the middle of a base's front edge is behind, where that makes it stay.
enum class Behind { neither, a_fighter, an_advanced_column };

Behind place_behind(const Position& position, const Footprint& mover, ElementId blocker);

/// Lines up behind a friend, if the way is clear.
void line_up_behind(Course& course, const Footprint& ahead);

/// The least shift to one side after which a base can pass a friend by going straight ahead.
Step shift_to_clear(const Footprint& mover, const Footprint& blocker, Hand side);

/// spontaneous.deviate (page 21): the sides by which it may go round a friend. The shorter is first, counting any
/// further friends in the same line; in a tie, the side that `aim` is on.
std::vector<Hand> ways_round(const Ground& ground, const Course& course, ElementId blocker, Point aim);

}  // namespace sponno
