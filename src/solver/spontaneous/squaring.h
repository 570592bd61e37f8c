#pragma once

#include <optional>

#include "solver/spontaneous/course.h"

namespace sponno {

/// How many steps of a course come before a wheel that gained it next to nothing, and that turning to `facing` would
/// undo; or nothing, if it has no such wheel.
std::optional<std::size_t> before_idle_wheel(const Course& course, double facing);

/// Ends a course at a pose near where it was stopped, if it can pay for that and no rule forbids it. Motion that the
/// last step would only undo is left out.
bool square_up(Course& course, const Pose& end);

/// Squares up on the front of an enemy: the target's, or else the nearest. Gives the one.
std::optional<ElementId> square_up_on_an_enemy(const Ground& ground, Course& course, ElementId target);

/// Squares up behind a friend in its own file, within reach ahead: one who is fighting, or with `or_behind_one` one in
/// a column whose head is. Gives the one.
std::optional<ElementId> square_up_in_file(const Ground& ground, Course& course, bool or_behind_one);

/// Squares up behind a friend; or, if it cannot pay for that, goes as far towards it as it can.
bool square_up_behind(Course& course, const Footprint& ahead);

}  // namespace sponno
