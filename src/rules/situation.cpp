#include "rules/situation.h"

#include <algorithm>

#include "model/has.h"

namespace sponno {

bool Mover::moves(ElementId other) const {
    return other == id || std::any_of(party.begin(), party.end(), [&](const Member& each) { return each.id == other; });
}

Allowance Mover::allowance(Going going) const {
    Allowance allowance = rules.allowance(element(), id, going);
    allowance.mm += extra;
    allowance.extra = extra;
    return allowance;
}

Situation::Situation(const Mover& mover, const Bounds& area, std::optional<Pose> end)
    : Mover(mover), area(area), end(end) {
    // Both sides of a gap that reaches into the area are within a base width of it.
    const Bounds surroundings = area.grown(rules.base_width());
    const Troop& troop = rules.troop(element());
    for (const ElementId near : position.elements_in(surroundings)) {
        if (moves(near)) continue;
        const Element& other = position[near];
        Obstacle obstacle{{Thing::Kind::element, near}, Convex(other.footprint().corners())};
        obstacle.always_passable = has(element().passes_through, near);
        if (other.side == element().side && has(troop.passes_through, other.type.code)) {
            obstacle.passable_along = other.pose.facing;
        }
        obstacles.push_back(std::move(obstacle));
    }
    for (const TerrainEdge* edge : position.terrain_edges_in(surroundings)) {
        obstacles.push_back(
            {{Thing::Kind::terrain, edge->terrain}, Convex(std::array{edge->line.a, edge->line.b}), edge});
    }
}

Bounds area_within_reach(const Element& mover, double distance) {
    // In a wide pivot the front edge can be further out on the way than its chords account for.
    const double diagonal = length({mover.size.width, mover.size.depth});
    return Bounds{mover.pose.at, mover.pose.at}.grown(distance + 1.5 * diagonal);
}

Bounds area_of(const Path& path, Size size) {
    Bounds area = Box(path.start, size).bounds();
    for (const Step& step : path.steps) area.add(Sweep(step.swept(), size).bounds());
    return area;
}

}  // namespace sponno
