#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace sponno {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

constexpr double radians(double degrees) { return degrees * std::numbers::pi / 180; }
constexpr double degrees(double radians) { return radians * 180 / std::numbers::pi; }

/// A place or a displacement in mm: x to the right, y up.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
constexpr Point operator*(Point a, double k) { return {a.x * k, a.y * k}; }
constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
constexpr Point lerp(Point a, Point b, double t) { return a + (b - a) * t; }
/// The direction a quarter turn clockwise from `a`.
constexpr Point rightward(Point a) { return {a.y, -a.x}; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline double distance(Point a, Point b) { return length(b - a); }

/// The direction of `a`, or zero if it has none.
inline Point unit(Point a) {
    const double size = length(a);
    return size > 0 ? a * (1 / size) : Point{};
}

/// The same compass bearing, in [0, 360).
inline double normal_bearing(double bearing) {
    const double wrapped = bearing - 360 * std::floor(bearing / 360);
    return wrapped >= 360 - 1e-9 || wrapped < 0 ? 0 : wrapped;
}

/// The shorter clockwise turn from one bearing to another, in (-180, 180].
inline double turn_between(double from, double to) {
    const double turn = normal_bearing(to - from);
    return turn > 180 + 1e-9 ? turn - 360 : turn;
}

/// The unit vector along a compass bearing: 0 is up and 90 is right.
/// A search spends much of its time here. Taylor's series, within 45 degrees of an axis, is as exact as the C library
/// and several times as quick. It also gives the same bits in a browser, and exactly 0 and 1 on the axes.
inline Point heading(double bearing) {
    const auto quarters = static_cast<long long>(bearing / 90 + (bearing < 0 ? -0.5 : 0.5));
    const double x = radians(bearing - 90 * static_cast<double>(quarters));
    constexpr std::array<Point, 8> terms{{{0, 1 / 20922789888000.0},
                                          {-1 / 1307674368000.0, -1 / 87178291200.0},
                                          {1 / 6227020800.0, 1 / 479001600.0},
                                          {-1 / 39916800.0, -1 / 3628800.0},
                                          {1 / 362880.0, 1 / 40320.0},
                                          {-1 / 5040.0, -1 / 720.0},
                                          {1 / 120.0, 1 / 24.0},
                                          {-1 / 6.0, -1 / 2.0}}};
    Point sum;
    for (const Point term : terms) sum = (sum + term) * (x * x);
    const Point near{x + x * sum.x, 1 + sum.y};
    const Point turned = (quarters & 1) == 0 ? near : rightward(near);
    return (quarters & 2) == 0 ? turned : -turned;
}
inline double bearing_of(Point a) { return normal_bearing(degrees(std::atan2(a.x, a.y))); }

/// `a` turned clockwise about the origin.
inline Point turned(Point a, double angle) {
    const Point up = heading(angle);
    return rightward(up) * a.x + up * a.y;
}

struct Segment {
    Point a;
    Point b;

    [[nodiscard]] double length() const { return distance(a, b); }
};

/// An upright rectangle, empty until something is added.
struct Bounds {
    Point low{infinity, infinity};
    Point high{-infinity, -infinity};

    void add(Point p) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y)};
    }
    void add(const Bounds& other) {
        if (other.empty()) return;
        add(other.low);
        add(other.high);
    }
    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] double width() const { return high.x - low.x; }
    [[nodiscard]] double height() const { return high.y - low.y; }
    [[nodiscard]] Bounds grown(double by) const { return {low - Point{by, by}, high + Point{by, by}}; }
    [[nodiscard]] bool meets(const Bounds& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }
};

}  // namespace sponno
