#pragma once

#include <optional>
#include <vector>

#include "geometry/motion.h"
#include "geometry/polygon.h"

namespace sponno {

/// A convex polygon or a line, prepared for many tests.
struct Convex {
    /// The half-plane `dot(normal, p) <= offset`.
    struct Face {
        Point normal;
        double offset = 0;
    };

    explicit Convex(Outline outline);

    std::vector<Point> points;
    std::vector<Face> faces;
    Bounds bounds;
};

/// The part of `shape` that lies within `window`, which must have an area. It is empty if there is none.
std::vector<Point> clipped(Outline shape, const Convex& window);
/// The middle of the ground that two shapes share; or of the first, if they share none.
Point middle_of_overlap(const Convex& window, const Convex& shape);

/// A rectangle in the form that overlap tests want.
struct Box {
    Box(const Pose& pose, Size size)
        : forward(pose.forward()),
          half_width(size.width / 2),
          half_depth(size.depth / 2),
          centre(pose.at - forward * half_depth) {}

    Point forward;
    double half_width;
    double half_depth;
    Point centre;

    [[nodiscard]] Bounds bounds() const {
        const Point half{reach({1, 0}), reach({0, 1})};
        return {centre - half, centre + half};
    }
    /// How far to one side any corner is of where it was in `before`.
    [[nodiscard]] double stray_from(const Box& before) const {
        return std::abs(cross(centre - before.centre, before.forward)) +
               half_width * (1 - dot(forward, before.forward)) + half_depth * std::abs(cross(forward, before.forward));
    }
    /// How far the box extends from its centre along a direction.
    [[nodiscard]] double reach(Point direction) const {
        return half_width * std::abs(cross(direction, forward)) + half_depth * std::abs(dot(direction, forward));
    }
    /// The least distance that would part the two: zero or less when they do not overlap.
    [[nodiscard]] double penetration(const Convex& other) const;
    /// Whether that is more than `depth`, which is quicker to tell.
    [[nodiscard]] bool overlaps(const Convex& other, double depth) const;
};

/// A stretch of a motion, in fractions of it.
struct Interval {
    double begin = 0;
    double end = 0;
};

/// The ground that a rectangle covers in one motion. Translations are tested exactly. A motion that turns is halved
/// until a bound on its curvature proves each part clear, so no overlap can slip between samples.
class Sweep {
public:
    Sweep(const Motion& motion, Size size);

    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    /// The furthest that a corner ends from the line that it would keep to by going straight ahead or back.
    [[nodiscard]] double stray() const { return last_.stray_from(first_); }
    /// Whether the rectangle is ever more than `depth` into `other`.
    [[nodiscard]] bool overlaps(const Convex& other, double depth) const;
    /// When it first is.
    [[nodiscard]] std::optional<double> first_overlap(const Convex& other, double depth) const;
    /// Each stretch during which it is, in order.
    [[nodiscard]] std::vector<Interval> overlap_intervals(const Convex& other, double depth) const;
    /// Each stretch during which it is that far into any of several pieces.
    [[nodiscard]] std::vector<Interval> overlap_intervals(std::span<const Convex> pieces, double depth) const;

private:
    struct Sample {
        double t;
        Box box;
    };
    struct Probe {
        const Convex& other;
        double depth;
        double curvature;  ///< Bounds the second derivative of any corner of either shape as seen from the other.
        bool earliest;     ///< Whether the first instant is wanted, or any will do.
    };

    [[nodiscard]] Sample sample(double t) const { return {t, Box(motion_.at(t), size_)}; }
    [[nodiscard]] double furthest_reach(const Convex& other) const;
    [[nodiscard]] std::optional<Interval> translation_interval(const Convex& other, double depth) const;
    [[nodiscard]] std::optional<double> turning_overlap(const Convex& other, double depth, const Sample& from,
                                                        bool earliest) const;
    [[nodiscard]] std::optional<double> bisect(const Probe& probe, const Sample& a, const Sample& b) const;
    [[nodiscard]] double turning_exit(const Convex& other, double depth, double from) const;

    Motion motion_;
    Size size_;
    Box first_;
    Box last_;
    double spin_;    ///< Radians turned.
    double travel_;  ///< mm that the centre of the turn itself moves.
    double radius_;  ///< mm from the centre of the turn to the furthest corner.
    Bounds bounds_;
};

}  // namespace sponno
