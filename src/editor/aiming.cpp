#include "editor/aiming.h"

#include <algorithm>
#include <array>

#include "geometry/polygon.h"
#include "model/tolerance.h"

namespace sponno::editor {
namespace {

using Kind = Placement::Kind;

/// The edge that a base is squarely beyond, going by its centre. Off a front corner is none: that is an overlap.
std::optional<Edge> edge_faced(const Footprint& enemy, Point centre) {
    const Point own = enemy.pose.to_own(centre);
    const double half = enemy.size.width / 2;
    const double beside = std::abs(own.x) - half;
    const double behind = -own.y - enemy.size.depth;
    if (own.y > 0) return beside < 0 ? std::optional(Edge::front) : std::nullopt;
    if (beside <= 0) return behind > 0 ? std::optional(Edge::rear) : std::nullopt;
    if (-own.y > std::max(enemy.size.depth, enemy.size.width)) return std::nullopt;
    return own.x < 0 ? Edge::left : Edge::right;
}

/// A base that is dropped at an enemy's edge is meant to attack it, whichever way it happens to face.
std::optional<Placement> attack(const std::vector<Element>& elements, const std::vector<bool>& moving, ElementId id,
                                const Grip& grip) {
    const Element& mover = elements[id];
    const Footprint held = mover.footprint_at(grip.pose);
    std::optional<Placement> best;
    double nearest = infinity;
    for (ElementId other = 0; other < elements.size(); ++other) {
        if (moving[other] || elements[other].side == mover.side) continue;
        const Footprint enemy = elements[other].footprint();
        const std::optional<Edge> edge = edge_faced(enemy, held.centre());
        if (!edge || clearance(held.corners(), enemy.corners()) > grip.reach) continue;
        const Footprint lined_up = mover.footprint_at(contact_pose(enemy, *edge));
        const double miss = distance(held.centre(), lined_up.centre());
        if (miss >= nearest || !is_clear(lined_up, elements, moving)) continue;
        nearest = miss;
        best = Placement{.kind = Kind::contact, .anchor = other, .edge = *edge};
    }
    return best;
}

}  // namespace

Placement end_placement(const std::vector<Element>& elements, const Move& move, ElementId leader, const Grip& grip) {
    const Element& mover = elements[leader];
    std::vector<bool> moving(elements.size());  // Or gone: in either case, not there to be met.
    for (ElementId id = 0; id < elements.size(); ++id) moving[id] = elements[id].destroyed;
    for (const ElementId id : move.movers) moving[id] = true;
    const auto fits = [&](const Landing& landing) {
        return is_clear(mover.footprint_at(landing.pose), elements, moving);
    };
    const std::vector<Landing> found = snaps(mover, grip, elements, moving, grip.reach > 0);
    const auto best = std::find_if(found.begin(), found.end(), fits);
    const bool lined_up = best != found.end() && best->placement.offset == Point{};

    const bool meant =
        lined_up && (best->placement.kind >= Kind::contact || elements[best->placement.anchor].side == mover.side);
    if (!meant && move.movers.size() == 1 && grip.reach > 0) {
        if (const std::optional<Placement> contact = attack(elements, moving, leader, grip)) return *contact;
    }

    // Straight ahead matters to the rules, and no hand can draw it.
    const Point travel = mover.pose.to_own(grip.pose.at);
    const bool straight = std::abs(turn_between(mover.pose.facing, grip.pose.facing)) < rounding &&
                          std::abs(travel.x) <= std::max(grip.reach, rounding);
    if (straight && !lined_up) {
        const bool touches = best != found.end() && std::abs(mover.pose.to_own(best->pose.at).x) < 1 &&
                             std::abs(turn_between(mover.pose.facing, best->pose.facing)) < rounding;
        if (touches) return {.offset = {0, mover.pose.to_own(best->pose.at).y}};
        return {.offset = {0, grip.reach > 0 ? std::round(travel.y) : travel.y}};
    }
    return best != found.end() ? best->placement : free_landing(grip).placement;
}

}  // namespace sponno::editor
