#pragma once

#include "model/wheeling.h"

namespace sponno {

/// mm between the lengths tried for the first and the last step of a group's way.
inline constexpr double group_resolution = 2.0;

/// Ways by two wheels, with straight steps before, between and after them, that end at `to`: the plainest first.
/// Neither of the points goes further than `range`.
std::vector<Path> ways_with_two_wheels(const Pose& from, const Pose& to, const WheelPoints& points, double range);

/// The same with a third wheel, which is the first step or the last.
std::vector<Path> ways_with_three_wheels(const Pose& from, const Pose& to, const WheelPoints& points, double range);

/// Ways by at most one wheel, and then a shift of no more than `aside` somewhere on the straight to `to`.
std::vector<Path> ways_with_a_shift(const Pose& from, const Pose& to, const WheelPoints& points, double range,
                                    double aside);

/// Many ways that differ from some of straight steps and wheels by up to `slack` mm in each step.
std::vector<Path> ways_much_like(const std::vector<Path>& ways, const WheelPoints& points, double slack);

}  // namespace sponno
