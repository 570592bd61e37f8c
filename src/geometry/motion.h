#pragma once

#include <optional>

#include "geometry/pose.h"

namespace sponno {

/// A rigid motion. With `about` it is a rotation round that point. Without, the middle of the front edge goes in a
/// straight line while the rectangle turns evenly.
struct Motion {
    Pose from;
    Pose to;
    double by = 0;  ///< The clockwise turn, in degrees.
    std::optional<Point> about;

    static Motion rotation(const Pose& from, Point about, double by) {
        return {from, from.pivoted(about, by), by, about};
    }
    /// It turns the short way; and for half a circle, towards the side that it is going to.
    static Motion direct(const Pose& from, const Pose& to) {
        Motion motion{from, to, turn_between(from.facing, to.facing), std::nullopt};
        if (std::abs(motion.by) > 180 - 1e-6) motion.by = from.to_own(to.at).x < -1e-6 ? -180 : 180;
        return motion;
    }

    /// Whether it is a direct motion so near half a circle that a reader could not tell which way it turns.
    [[nodiscard]] bool turns_either_way() const { return !about && std::abs(by) > 179.99; }

    /// The pose after a fraction of the motion.
    [[nodiscard]] Pose at(double t) const {
        if (about) return from.pivoted(*about, by * t);
        return {lerp(from.at, to.at, t), normal_bearing(from.facing + by * t)};
    }
    [[nodiscard]] Motion first_part(double t) const { return {from, at(t), by * t, about}; }
    [[nodiscard]] Motion last_part(double t) const { return {at(t), to, by * (1 - t), about}; }
    [[nodiscard]] Motion reversed() const { return {to, from, -by, about}; }
};

}  // namespace sponno
