#include "rules/movement/gap_finder.h"

#include <map>

#include "model/tolerance.h"

namespace sponno {
namespace {

std::size_t edge_count(const Obstacle& obstacle) { return obstacle.edge != nullptr ? 1 : obstacle.shape.points.size(); }

Segment edge_of(const Obstacle& obstacle, std::size_t i) {
    const std::vector<Point>& points = obstacle.shape.points;
    return {points[i], points[(i + 1) % points.size()]};
}

/// Whether a line leaves an obstacle for open ground, as against crossing its own terrain.
bool leaves(const Position& position, const Obstacle& obstacle, const Segment& line) {
    if (obstacle.edge == nullptr || !position.terrain()[obstacle.thing.index].closed) return true;
    return dot(line.b - line.a, rightward(unit(obstacle.edge->line.b - obstacle.edge->line.a))) > rounding;
}

/// Whether the start of `line` is still the nearest point to its end when the neighbouring edges are counted too.
bool is_locally_nearest(const Obstacle& obstacle, const Segment& line) {
    if (obstacle.edge == nullptr) return true;
    const auto nearer_beyond = [&](Point corner, const std::optional<Point>& next) {
        return next && distance(corner, line.a) < rounding && dot(unit(*next - corner), line.b - line.a) > rounding;
    };
    return !nearer_beyond(obstacle.edge->line.a, obstacle.edge->before) &&
           !nearer_beyond(obstacle.edge->line.b, obstacle.edge->after);
}

/// A quick test that spares most pairs of edges of a finely drawn outline from the full one.
bool could_face(const Position& position, const Obstacle& from, const Obstacle& to) {
    if (from.edge == nullptr || to.edge == nullptr) return true;
    const auto& [a, b] = from.edge->line;
    const Segment& other = to.edge->line;
    const bool closed = position.terrain()[from.thing.index].closed;
    if (closed && cross(b - a, other.a - a) >= 0 && cross(b - a, other.b - a) >= 0) return false;
    // A line to the other edge is square to it or else starts at this edge's locally nearest point.
    const auto wholly_beyond = [&](Point corner, Point inward, const std::optional<Point>& next) {
        const auto past = [&](Point p) {
            return dot(inward, p - corner) < -rounding && dot(*next - corner, p - corner) > rounding;
        };
        return next && past(other.a) && past(other.b);
    };
    const auto [low, high] = extent_along(std::array{a - other.a, b - other.a}, other.b - other.a);
    const bool abreast = high >= -rounding && low <= dot(other.b - other.a, other.b - other.a) + rounding;
    return abreast || !(wholly_beyond(a, b - a, from.edge->before) || wholly_beyond(b, a - b, from.edge->after));
}

/// The line from a point to its nearest point on an obstacle, if it meets an edge there squarely.
std::optional<Segment> square_line(Point from, const Obstacle& to) {
    double least = infinity;
    std::optional<Segment> square;
    for (std::size_t i = 0; i < edge_count(to); ++i) {
        const Segment edge = edge_of(to, i);
        const Segment line{from, nearest_point(edge, from)};
        least = std::min(least, line.length());
        if (std::abs(dot(line.b - line.a, unit(edge.b - edge.a))) > rounding) continue;
        if (!square || line.length() < square->length()) square = line;
    }
    return square && square->length() <= least + rounding ? square : std::nullopt;
}

/// Whether a line passes through a base or a barrier. Its own ends only touch the two that it runs between.
bool is_cut(const Situation& situation, const Segment& line) {
    const Position& position = situation.position;
    const std::array ends{line.a, line.b};
    const Bounds bounds = bounds_of(ends);
    for (const ElementId id : position.elements_in(bounds)) {
        if (!situation.moves(id) && penetration(ends, position[id].footprint().corners()) > beyond_tolerance)
            return true;
    }
    const std::vector<const TerrainEdge*> edges = position.terrain_edges_in(bounds);
    const Point along = unit(line.b - line.a);
    const Segment inner{line.a + along * tolerance, line.b - along * tolerance};
    return std::any_of(edges.begin(), edges.end(), [&](const TerrainEdge* edge) {
        const double first = cross(along, edge->line.a - line.a);
        const double second = cross(along, edge->line.b - line.a);
        return std::min(first, second) < -rounding && std::max(first, second) > rounding &&
               shortest_line(inner, edge->line).length() <= rounding;
    });
}

/// The lines that span the gap between two obstacles, each from the first to the second.
std::vector<Segment> spanning_lines(const Position& position, const Obstacle& first, const Obstacle& second,
                                    double narrower_than) {
    std::vector<Segment> lines;
    const Segment shortest = shortest_line(first.shape.points, second.shape.points);
    if (shortest.length() <= beyond_tolerance || shortest.length() >= narrower_than) return lines;

    const auto add = [&](const Segment& line) {
        if (line.length() < narrower_than && leaves(position, first, line) &&
            leaves(position, second, {line.b, line.a})) {
            lines.push_back(line);
        }
    };
    if (is_locally_nearest(first, shortest) && is_locally_nearest(second, {shortest.b, shortest.a})) add(shortest);
    for (const Point corner : first.shape.points) {
        if (const auto line = square_line(corner, second)) add(*line);
    }
    for (const Point corner : second.shape.points) {
        if (const auto line = square_line(corner, first)) add({line->b, line->a});
    }
    return lines;
}

/// Two things that touch anywhere have no gap, though two of their edges may be apart. `second` is never an element
/// unless `first` is one too.
bool touch_elsewhere(const Position& position, Thing first, Thing second) {
    return !second.is_element() && first != second && position.touches_terrain(first, second.index);
}

Gap gap_of(const Obstacle& first, const Obstacle& second, const std::vector<Segment>& lines) {
    std::vector<Point> ends;
    for (const Segment& line : lines) ends.insert(ends.end(), {line.a, line.b});
    Gap gap{first.thing, second.thing, lines.front(), {Convex(convex_hull(std::move(ends)))}};
    for (const Segment& line : lines) {
        if (line.length() < gap.narrowest.length() - rounding) gap.narrowest = line;
    }
    for (const Obstacle* side : {&first, &second}) {
        if (side->passable_along) gap.passable_along.push_back(*side->passable_along);
    }
    return gap;
}

bool adjoins(const Gap& gap, const Convex& piece) {
    const Bounds near = piece.bounds.grown(tolerance);
    return std::any_of(gap.pieces.rbegin(), gap.pieces.rend(), [&](const Convex& other) {
        return other.bounds.meets(near) && clearance(other.points, piece.points) <= beyond_tolerance;
    });
}

/// Terrain is met edge by edge, so one gap may come in several pieces. Those that adjoin are joined.
void join(std::vector<Gap>& gaps, Gap found) {
    const Convex piece = found.pieces.front();
    for (std::size_t i = gaps.size(); i-- > 0;) {
        if (!adjoins(gaps[i], piece)) continue;
        Gap joined = std::move(gaps[i]);
        gaps.erase(gaps.begin() + static_cast<std::ptrdiff_t>(i));
        if (found.narrowest.length() < joined.narrowest.length()) joined.narrowest = found.narrowest;
        joined.pieces.insert(joined.pieces.end(), found.pieces.begin(), found.pieces.end());
        found = std::move(joined);
    }
    gaps.push_back(std::move(found));
}

}  // namespace

std::vector<Gap> find_gaps(const Situation& situation) {
    const Position& position = situation.position;
    const std::span obstacles(situation.obstacles);
    const double base_width = situation.rules.base_width();
    const Bounds& area = situation.area;
    std::vector<Gap> gaps;
    std::map<std::tuple<Thing::Kind, std::size_t, std::size_t>, std::vector<Gap>> beside_terrain;
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
        const Obstacle& first = obstacles[i];
        if (first.always_passable) continue;
        const Bounds near = first.shape.bounds.grown(base_width - tolerance);
        for (const Obstacle& second : obstacles.subspan(i + 1)) {
            if (second.always_passable || !second.shape.bounds.meets(near)) continue;
            Bounds both = first.shape.bounds;
            both.add(second.shape.bounds);
            if (!both.meets(area) || !could_face(position, first, second) || !could_face(position, second, first))
                continue;
            auto lines = spanning_lines(position, first, second, base_width - beyond_tolerance);
            std::erase_if(lines, [&](const Segment& line) { return is_cut(situation, line); });
            if (lines.empty() || touch_elsewhere(position, first.thing, second.thing)) continue;
            if (second.thing.is_element()) {
                gaps.push_back(gap_of(first, second, lines));
            } else {
                join(beside_terrain[{first.thing.kind, first.thing.index, second.thing.index}],
                     gap_of(first, second, lines));
            }
        }
    }
    for (auto& [sides, found] : beside_terrain) std::move(found.begin(), found.end(), std::back_inserter(gaps));
    return gaps;
}

}  // namespace sponno
