#include "rules/situation.h"

#include "model/tolerance.h"
#include "rules/distance.h"

namespace sponno {
namespace {

template <typename Range, typename Value>
bool has(const Range& range, const Value& value) {
    return std::find(range.begin(), range.end(), value) != range.end();
}

Obstacle obstacle_of(const Position& position, ElementId id, const Element& mover, const Troop* troop) {
    const Element& other = position[id];
    Obstacle obstacle{{Thing::Kind::element, id}, Convex(other.footprint().corners())};
    obstacle.always_passable = has(mover.passes_through, id);
    if (other.side == mover.side && troop != nullptr && has(troop->passes_through, other.type.code)) {
        obstacle.passable_along = other.pose.facing;
    }
    return obstacle;
}

}  // namespace

Situation::Situation(const Position& position, ElementId id, const Edition& edition, const Bounds& area,
                     std::span<const ElementId> companions)
    : position(position),
      id(id),
      mover(position[id]),
      edition(edition),
      allowance(allowance_of(position, id, edition)) {
    // Both sides of a gap that reaches into the area are within a base width of it.
    const double base_width = units().base_width;
    const Bounds surroundings = area.grown(base_width);
    const Troop* troop = edition.troop(mover.type.code);
    for (const ElementId other : position.elements_in(surroundings)) {
        if (other != id && !has(companions, other)) obstacles.push_back(obstacle_of(position, other, mover, troop));
    }
    for (const TerrainEdge* edge : position.terrain_edges_in(surroundings)) {
        obstacles.push_back(
            {{Thing::Kind::terrain, edge->terrain}, Convex(std::array{edge->line.a, edge->line.b}), edge});
    }
    gaps = find_gaps(position, obstacles, base_width, area);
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

bool is_straight(const Step& step, Size size) {
    return stray(size, step.motion.from, step.motion.to) <= beyond_tolerance;
}

bool passes_through(const Obstacle& obstacle, const Step& step, Size size) {
    if (obstacle.always_passable) return true;
    return obstacle.passable_along && in_line_with(size, step.motion.from.facing, *obstacle.passable_along) &&
           is_straight(step, size);
}

}  // namespace sponno
