#pragma once

#include "model/wheeling.h"

namespace sponno {

/// mm between the lengths tried for the first and the last step of a group's way.
inline constexpr double group_resolution = 2.0;

/// Ways by going straight ahead and at most one wheel that end near `to`, or as near as each form can.
std::vector<Path> ways_with_one_wheel(const Pose& from, const Pose& to, const WheelPoints& points);

/// Ways by two wheels, with straight steps before, between and after them, that end at `to`: the plainest first.
/// Neither of the points goes further than `range`.
std::vector<Path> ways_with_two_wheels(const Pose& from, const Pose& to, const WheelPoints& points, double range);

/// The same with a third wheel, which is the first step or the last.
std::vector<Path> ways_with_three_wheels(const Pose& from, const Pose& to, const WheelPoints& points, double range);

}  // namespace sponno
