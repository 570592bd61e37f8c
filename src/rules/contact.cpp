#include "rules/contact.h"

#include "geometry/polygon.h"
#include "model/tolerance.h"
#include "rules/distance.h"

namespace sponno {
namespace {

constexpr std::array all_edges{Edge::front, Edge::right, Edge::rear, Edge::left};

/// A point where a front edge lies along an edge of `enemy`, or on one of its corners.
std::optional<Point> point_of_contact(const Segment& front, const Footprint& enemy) {
    for (const Point corner : enemy.corners()) {
        const bool corner_to_corner =
            std::min(distance(corner, front.a), distance(corner, front.b)) <= beyond_tolerance;
        if (!corner_to_corner && touches(front, corner)) return corner;
    }
    for (const Edge edge : all_edges) {
        if (touches(enemy.edge(edge), front.a) && touches(enemy.edge(edge), front.b)) {
            return lerp(front.a, front.b, 0.5);
        }
    }
    return std::nullopt;
}

}  // namespace

bool touches(const Segment& edge, Point point) {
    return distance(nearest_point(edge, point), point) <= beyond_tolerance;
}

bool same_front(double width, const Pose& a, const Pose& b) {
    return ruler(width, a, b).distance() <= beyond_tolerance;
}

bool lined_up_behind(const Footprint& behind, const Footprint& ahead) {
    return same_front(behind.size.width, behind.pose, contact_pose(ahead, Edge::rear));
}

bool lined_up_opposite(const Pose& pose, const Footprint& other) {
    const double range = std::max(0.0, other.pose.to_own(pose.at).y);
    return same_front(other.size.width, pose, contact_pose(other, Edge::front).moved({0, -range}));
}

bool lie_along(const Segment& first, const Segment& second) {
    const Point along = unit(first.b - first.a);
    const auto [low, high] = extent_along(std::array{second.a - first.a, second.b - first.a}, along);
    const double from = std::max(0.0, low);
    const double to = std::min(first.length(), high);
    return to - from > beyond_tolerance && touches(second, first.a + along * from) &&
           touches(second, first.a + along * to);
}

bool sides_lie_along(const Footprint& first, const Footprint& second) {
    for (const Edge ours : {Edge::left, Edge::right}) {
        for (const Edge theirs : {Edge::left, Edge::right}) {
            if (lie_along(first.edge(ours), second.edge(theirs))) return true;
        }
    }
    return false;
}

std::optional<ElementId> friend_ahead(const Position& position, ElementId id, const Pose& pose) {
    for (const ElementId other : position.elements_in(Bounds{pose.at, pose.at}.grown(2 * tolerance))) {
        if (other != id && position[other].side == position[id].side &&
            lined_up_behind(position[id].footprint_at(pose), position[other].footprint())) {
            return other;
        }
    }
    return std::nullopt;
}

FrontContact front_contact(const Position& position, ElementId id, const Pose& pose) {
    const Footprint mover = position[id].footprint_at(pose);
    const Segment front = mover.edge(Edge::front);
    FrontContact contact;
    for (const ElementId other : position.elements_in(bounds_of(std::array{front.a, front.b}).grown(2 * tolerance))) {
        if (position[other].side == position[id].side) continue;
        const Footprint enemy = position[other].footprint();
        const auto point = point_of_contact(front, enemy);
        if (!point) continue;
        if (!contact.any()) contact.where = *point;
        contact.enemies.push_back(other);
        for (const Edge edge : all_edges) {
            if (!contact.lined_up && same_front(mover.size.width, pose, contact_pose(enemy, edge))) {
                contact.lined_up = {other, edge};
            }
        }
    }
    return contact;
}

}  // namespace sponno
