#pragma once

#include <array>

#include "geometry/point.h"

namespace sponno {

/// Where a rectangle stands: the middle of its front edge, and the compass bearing that it faces.
struct Pose {
    Point at;
    double facing = 0;

    [[nodiscard]] Point forward() const { return heading(facing); }
    [[nodiscard]] Point right() const { return rightward(forward()); }
    /// From the pose's own frame (x to its right, y ahead) to the table, and back.
    [[nodiscard]] Point to_table(Point own) const { return at + turned(own, facing); }
    [[nodiscard]] Point to_own(Point table) const { return turned(table - at, -facing); }
    /// The pose displaced in its own frame.
    [[nodiscard]] Pose moved(Point own) const { return {to_table(own), facing}; }
    /// The pose turned clockwise about a point on the table.
    [[nodiscard]] Pose pivoted(Point about, double angle) const {
        return {about + turned(at - about, angle), normal_bearing(facing + angle)};
    }
};

struct Size {
    double width = 0;
    double depth = 0;
};

/// The corners go clockwise, and index a `Corners`.
enum class Spot { front_left, front_right, rear_right, rear_left, centre };
enum class Edge { front, right, rear, left };
enum class Hand { left, right };

using Corners = std::array<Point, 4>;

/// Where a spot is in the rectangle's own frame.
constexpr Point own_spot(Size size, Spot spot) {
    switch (spot) {
        case Spot::front_left: return {-size.width / 2, 0};
        case Spot::front_right: return {size.width / 2, 0};
        case Spot::rear_right: return {size.width / 2, -size.depth};
        case Spot::rear_left: return {-size.width / 2, -size.depth};
        case Spot::centre: break;
    }
    return {0, -size.depth / 2};
}

/// A rectangle on the table.
struct Footprint {
    Pose pose;
    Size size;

    [[nodiscard]] Point spot(Spot which) const { return pose.to_table(own_spot(size, which)); }
    [[nodiscard]] Point centre() const { return spot(Spot::centre); }
    [[nodiscard]] Corners corners() const {
        const Point ahead = pose.forward();
        const Point half = rightward(ahead) * (size.width / 2);
        const Point rear = pose.at - ahead * size.depth;
        return {pose.at - half, pose.at + half, rear + half, rear - half};
    }
    [[nodiscard]] Segment edge(Edge which) const {
        const Corners all = corners();
        const auto first = static_cast<std::size_t>(which);
        return {all[first], all[(first + 1) % 4]};
    }
    /// The pose that faces the other way on the same ground.
    [[nodiscard]] Pose turned_about() const {
        return {pose.to_table({0, -size.depth}), normal_bearing(pose.facing + 180)};
    }
};

/// How far the worst corner is from where it would be in the other pose.
inline double corner_error(Size size, const Pose& a, const Pose& b) {
    const Corners first = Footprint{a, size}.corners();
    const Corners second = Footprint{b, size}.corners();
    double worst = 0;
    for (std::size_t i = 0; i < 4; ++i) worst = std::max(worst, distance(first[i], second[i]));
    return worst;
}

}  // namespace sponno
