#pragma once

#include "model/path.h"

namespace sponno {

/// How far each front corner has gone, in mm.
struct Travel {
    double left = 0;
    double right = 0;

    [[nodiscard]] double distance() const { return std::max(left, right); }
    friend Travel operator+(Travel a, Travel b) { return {a.left + b.left, a.right + b.right}; }
    friend Travel operator-(Travel a, Travel b) { return {a.left - b.left, a.right - b.right}; }
};

/// What a ruler measures between two poses: the cost of one step, and the least that any path can cost.
Travel ruler(double width, const Pose& from, const Pose& to);
Travel travel_of(const std::vector<Step>& steps, double width);
inline Travel travel_of(const Path& path, double width) { return travel_of(path.steps, width); }

/// The part of a path that is no longer than `limit`. A turn is made whole or not at all.
Path truncated(const Path& path, Size size, double limit);

}  // namespace sponno
