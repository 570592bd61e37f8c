#include "rules/room.h"

#include <algorithm>

#include "model/tolerance.h"

namespace sponno {
namespace {

std::optional<ElementId> first_member_on(const Position& position, const Member& one, std::span<const Member> others) {
    const Size size = position[one.id].size;
    const Box box(one.end, size);
    for (const auto& [id, end] : others) {
        const double apart = size.width + size.depth + position[id].size.depth;
        if (id == one.id || distance(end.at, one.end.at) > apart) continue;
        if (box.overlaps(Convex(position[id].footprint_at(end).corners()), beyond_tolerance)) return id;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Thing> lack_of_room(const Position& position, ElementId id, const Pose& pose,
                                  std::span<const Member> moved) {
    if (const auto member = first_member_on(position, {id, pose}, moved)) return Thing{Thing::Kind::element, *member};
    const Footprint footprint = position[id].footprint_at(pose);
    const Corners corners = footprint.corners();
    for (const ElementId other : position.elements_in(bounds_of(corners))) {
        const auto is_it = [&](const Member& member) { return member.id == other; };
        if (other != id && std::none_of(moved.begin(), moved.end(), is_it) &&
            penetration(corners, position[other].footprint().corners()) > beyond_tolerance) {
            return Thing{Thing::Kind::element, other};
        }
    }
    for (const TerrainEdge* edge : position.terrain_edges_in(bounds_of(corners))) {
        if (penetration(corners, std::array{edge->line.a, edge->line.b}) > beyond_tolerance)
            return Thing{Thing::Kind::terrain, edge->terrain};
    }
    const auto inside = position.barrier_at(footprint.centre());
    return inside ? std::optional(Thing{Thing::Kind::terrain, *inside}) : std::nullopt;
}

std::optional<Breach> check_own_room(const Position& position, std::span<const Member> body) {
    for (std::size_t i = 1; i < body.size(); ++i) {
        const auto other = first_member_on(position, body[i], body.first(i));
        if (!other) continue;
        Breach breach = breach_at(rule::move_collision, "ends-on", body[i].id, body[i].end);
        breach.other = Thing{Thing::Kind::element, *other};
        return breach;
    }
    return std::nullopt;
}

}  // namespace sponno
