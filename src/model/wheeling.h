#pragma once

#include <optional>
#include <vector>

#include "model/path.h"

namespace sponno {

/// The two points that a body wheels about, in the frame of the pose that stands for it.
struct WheelPoints {
    Point left;
    Point right;

    static WheelPoints of(Size size) { return {own_spot(size, Spot::front_left), own_spot(size, Spot::front_right)}; }
    /// The one for a clockwise angle.
    [[nodiscard]] Point for_angle(double angle) const { return angle > 0 ? right : left; }
};

/// Adds a wheel, unless it would go nowhere.
void add_wheel(Path& path, const WheelPoints& points, double angle);

/// Ways by going straight ahead and at most one wheel that end near `to`, or as near as each form can.
std::vector<Path> ways_with_one_wheel(const Pose& from, const Pose& to, const WheelPoints& points);

/// Each way from one pose to another by a wheel, a step straight ahead and a wheel, any of which may be left out.
/// With `slack`, also those that would need to be about that many mm shorter than they can be, and so end near `to`.
std::vector<Path> wheel_straight_wheel(const Pose& from, const Pose& to, const WheelPoints& points, double slack = 0);

/// The clockwise angle, from -360 to 360, of the wheel that points a base's centre line at `aim`, about the front
/// corner on that side. There is none if `aim` is within half a base width of that corner.
std::optional<double> angle_to_aim(const Footprint& from, Point aim);

}  // namespace sponno
