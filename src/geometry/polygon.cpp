#include "geometry/polygon.h"

#include "geometry/spatial_index.h"

namespace sponno {
namespace {

/// mm. Edges this near meet: it is far below anything that an author writes, and far above rounding error.
constexpr double coincident = 1e-7;

Segment edge_of(Outline polygon, std::size_t i) { return {polygon[i], polygon[(i + 1) % polygon.size()]}; }

std::size_t edge_count(Outline polygon) { return polygon.size() == 2 ? 1 : polygon.size(); }

/// The least overlap of the two along the edge normals of the first.
double least_overlap(Outline first, Outline second) {
    double least = infinity;
    for (std::size_t i = 0; i < edge_count(first); ++i) {
        const Segment edge = edge_of(first, i);
        const Point normal = rightward(unit(edge.b - edge.a));
        if (normal == Point{}) continue;
        const auto [low, high] = extent_along(first, normal);
        const auto [other_low, other_high] = extent_along(second, normal);
        least = std::min({least, high - other_low, other_high - low});
    }
    return least;
}

bool doubles_back(const Segment& first, const Segment& next) {
    return distance(nearest_point(first, next.b), next.b) < coincident ||
           distance(nearest_point(next, first.a), first.a) < coincident;
}

}  // namespace

Bounds bounds_of(Outline points) {
    Bounds bounds;
    for (const Point point : points) bounds.add(point);
    return bounds;
}

std::pair<double, double> extent_along(Outline points, Point direction) {
    std::pair extent{infinity, -infinity};
    for (const Point point : points) {
        extent.first = std::min(extent.first, dot(point, direction));
        extent.second = std::max(extent.second, dot(point, direction));
    }
    return extent;
}

double signed_area(Outline polygon) {
    double twice = 0;
    for (std::size_t i = 1; i + 1 < polygon.size(); ++i) {
        twice += cross(polygon[i] - polygon[0], polygon[i + 1] - polygon[0]);
    }
    return twice / 2;
}

bool contains(Outline polygon, Point point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const auto [a, b] = edge_of(polygon, i);
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            inside = !inside;
        }
    }
    return inside;
}

std::vector<Point> convex_hull(std::vector<Point> points) {
    if (points.size() < 2) return points;
    // Sorting along the longest span keeps the order of points on a line sound, whatever the line's direction.
    const auto furthest_from = [&](Point from) {
        return *std::max_element(points.begin(), points.end(),
                                 [&](Point a, Point b) { return dot(a - from, a - from) < dot(b - from, b - from); });
    };
    const Point first = furthest_from(points.front());
    const Point last = furthest_from(first);
    const Point along = unit(last - first);
    const auto [left, right] = extent_along(points, rightward(along));
    if (right - left < 10 * coincident) return {first, last};

    std::sort(points.begin(), points.end(), [](Point a, Point b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
    std::vector<Point> hull;
    hull.reserve(points.size() + 1);
    for (int side = 0; side < 2; ++side) {
        const std::size_t base = hull.size();
        for (const Point point : points) {
            while (hull.size() >= base + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::reverse(points.begin(), points.end());
    }
    // Rounding error decides whether a point on an edge counts as a corner, so none does.
    for (std::size_t i = 0; i < hull.size() && hull.size() > 2;) {
        const Segment across{hull[(i + hull.size() - 1) % hull.size()], hull[(i + 1) % hull.size()]};
        if (distance(nearest_point(across, hull[i]), hull[i]) < 10 * coincident) {
            hull.erase(hull.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            ++i;
        }
    }
    return hull;
}

Point nearest_point(const Segment& segment, Point point) {
    const Point along = segment.b - segment.a;
    const double square = dot(along, along);
    if (square == 0) return segment.a;
    return segment.a + along * std::clamp(dot(point - segment.a, along) / square, 0.0, 1.0);
}

Segment shortest_line(const Segment& first, const Segment& second) {
    const Point u = first.b - first.a;
    const Point v = second.b - second.a;
    if (const double turn = cross(u, v); std::abs(turn) > coincident) {
        const double s = cross(second.a - first.a, v) / turn;
        const double t = cross(second.a - first.a, u) / turn;
        if (s >= 0 && s <= 1 && t >= 0 && t <= 1) return {first.a + u * s, first.a + u * s};
    }
    return std::min(
        {Segment{first.a, nearest_point(second, first.a)}, Segment{first.b, nearest_point(second, first.b)},
         Segment{nearest_point(first, second.a), second.a}, Segment{nearest_point(first, second.b), second.b}},
        [](const Segment& a, const Segment& b) { return dot(a.b - a.a, a.b - a.a) < dot(b.b - b.a, b.b - b.a); });
}

Segment shortest_line(Outline first, Outline second) {
    Segment best;
    double least = infinity;
    for (std::size_t i = 0; i < edge_count(first); ++i) {
        for (std::size_t j = 0; j < edge_count(second); ++j) {
            const Segment line = shortest_line(edge_of(first, i), edge_of(second, j));
            if (const double square = dot(line.b - line.a, line.b - line.a); square < least) {
                least = square;
                best = line;
            }
        }
    }
    return best;
}

double penetration(Outline first, Outline second) {
    return std::min(least_overlap(first, second), least_overlap(second, first));
}

double clearance(Outline first, Outline second) {
    const bool lines = first.size() <= 2 && second.size() <= 2;
    if (!lines && penetration(first, second) > 0) return 0;
    return shortest_line(first, second).length();
}

std::optional<std::pair<std::size_t, std::size_t>> self_crossing(Outline polygon) {
    const std::size_t count = polygon.size();
    if (count < 3) return std::nullopt;
    SpatialIndex earlier;
    for (std::size_t i = 0; i < count; ++i) {
        const Segment edge = edge_of(polygon, i);
        const Bounds bounds = bounds_of(std::array{edge.a, edge.b}).grown(coincident);
        for (const std::size_t j : earlier.within(bounds)) {
            const Segment other = edge_of(polygon, j);
            if (j + 1 == i) {
                if (doubles_back(other, edge)) return std::pair{j, i};
            } else if ((i + 1) % count == j) {
                if (doubles_back(edge, other)) return std::pair{j, i};
            } else if (shortest_line(edge, other).length() < coincident) {
                return std::pair{j, i};
            }
        }
        earlier.insert(i, bounds);
    }
    return std::nullopt;
}

}  // namespace sponno
