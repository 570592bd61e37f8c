#pragma once

#include "solver/spontaneous/course.h"

namespace sponno {

/// The start of a spontaneous advance: the wheel that points it at its target's centre, after a turn if that is
/// cheaper, and after going straight ahead by the least that frees the wheel, or by `ahead_first` if that is more.
Course aimed_at(const Ground& ground, ElementId target, double ahead_first = 0);

}  // namespace sponno
