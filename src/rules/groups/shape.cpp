#include "rules/groups/shape.h"

#include <set>

#include "model/tolerance.h"
#include "rules/contact.h"

namespace sponno {
namespace {

bool face_one_way(const Element& a, const Element& b) {
    return same_front(a.size.width, a.pose, {a.pose.at, b.pose.facing});
}

Breach shape_breach(const Position& position, ElementId id, std::string_view how) {
    return breach_at(rule::group_shape, how, id, position[id].pose);
}

}  // namespace

bool in_edge_and_corner_contact(const Footprint& a, const Footprint& b) {
    constexpr std::array<std::pair<Edge, Edge>, 4> facing_edges{
        {{Edge::left, Edge::right}, {Edge::right, Edge::left}, {Edge::front, Edge::rear}, {Edge::rear, Edge::front}}};
    return std::any_of(facing_edges.begin(), facing_edges.end(), [&](const auto& edges) {
        // Edges that face each other run in opposite directions.
        const Segment ours = a.edge(edges.first);
        const Segment theirs = b.edge(edges.second);
        return lie_along(ours, theirs) &&
               std::min(distance(ours.a, theirs.b), distance(ours.b, theirs.a)) <= beyond_tolerance;
    });
}

std::vector<ElementId> group_round(const Position& position, ElementId first,
                                   const std::function<bool(ElementId)>& may_join) {
    std::vector<ElementId> joined{first};
    std::set<ElementId> seen{first};
    for (std::size_t i = 0; i < joined.size(); ++i) {
        const ElementId id = joined[i];
        const Footprint footprint = position[id].footprint();
        for (const ElementId other : position.elements_near(footprint, tolerance, position[id].side, id)) {
            if (seen.contains(other) || !may_join(other) || !face_one_way(position[first], position[other]) ||
                !in_edge_and_corner_contact(footprint, position[other].footprint())) {
                continue;
            }
            seen.insert(other);
            joined.push_back(other);
        }
    }
    return joined;
}

std::optional<Breach> check_formation(const Position& position, std::span<const ElementId> members) {
    std::set<ElementId> apart(members.begin(), members.end());
    for (const ElementId id :
         group_round(position, members.front(), [&](ElementId other) { return apart.contains(other); })) {
        apart.erase(id);
    }
    if (apart.empty()) return std::nullopt;
    return shape_breach(position, *apart.begin(), "apart");
}

std::optional<Breach> check_column_head(const Position& position, std::span<const ElementId> members, ElementId head) {
    const Segment front = position[head].footprint().edge(Edge::front);
    for (const ElementId id : members) {
        if (id != head && lie_along(front, position[id].footprint().edge(Edge::rear))) {
            Breach breach = shape_breach(position, head, "head-behind");
            breach.other = Thing{Thing::Kind::element, id};
            return breach;
        }
    }
    return std::nullopt;
}

bool is_group_step(const WrittenStep& step) {
    switch (step.kind) {
        case StepKind::shift:
        case StepKind::wheel: return true;
        case StepKind::pivot: return step.about == (step.angle > 0 ? Spot::front_right : Spot::front_left);
        case StepKind::turn:
        case StepKind::direct: return false;
        default: return std::abs(step.travel.x) <= rounding && step.travel.y >= 0;
    }
}

ElementId outer_element(const Position& position, std::span<const ElementId> members, Hand hand) {
    const Pose frame = position[members.front()].pose;
    const double outward = hand == Hand::right ? 1 : -1;
    ElementId outer = members.front();
    for (const ElementId id : members) {
        const Point beyond = frame.to_own(position[id].pose.at) - frame.to_own(position[outer].pose.at);
        if (beyond.x * outward > drawing_tolerance || (beyond.x * outward > -drawing_tolerance && beyond.y > 0)) {
            outer = id;
        }
    }
    return outer;
}

}  // namespace sponno
