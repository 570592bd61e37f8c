#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "geometry/point.h"

namespace sponno {

/// The corners of a polygon in order, either way round. Two points are a line.
using Outline = std::span<const Point>;

Bounds bounds_of(Outline points);
/// The least and the greatest distance of the points along a direction.
std::pair<double, double> extent_along(Outline points, Point direction);
/// Positive when the corners go anticlockwise.
double signed_area(Outline polygon);
bool contains(Outline polygon, Point point);
/// Anticlockwise; two points if they all lie on a line.
std::vector<Point> convex_hull(std::vector<Point> points);

Point nearest_point(const Segment& segment, Point point);
/// The shortest line from the first to the second; it has no length if they cross.
Segment shortest_line(const Segment& first, const Segment& second);
/// The shortest line from the boundary of one polygon to that of another.
Segment shortest_line(Outline first, Outline second);

/// The least distance that would part two convex polygons. It is zero or less when they do not overlap.
double penetration(Outline first, Outline second);

/// The distance between two convex polygons: zero if they overlap.
double clearance(Outline first, Outline second);

/// The first corners of two edges that cross, touch or double back on each other, if there are any.
std::optional<std::pair<std::size_t, std::size_t>> self_crossing(Outline polygon);

}  // namespace sponno
