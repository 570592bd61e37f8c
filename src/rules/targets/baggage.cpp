#include "rules/targets/baggage.h"

#include "geometry/polygon.h"
#include "model/has.h"
#include "model/tolerance.h"

namespace sponno {
namespace {

/// One blocker settles the matter. A few more are kept for the figure.
constexpr std::size_t blockers_kept = 6;

Corners strip_along(const Segment& line, double half_width, double trim) {
    const Point along = unit(line.b - line.a);
    const Point side = rightward(along) * half_width;
    const Point start = line.a + along * trim;
    const Point end = line.b - along * trim;
    return {end - side, end + side, start + side, start - side};
}

bool crosses(const Terrain& terrain, const Segment& line) {
    for (const Segment& edge : terrain.edges()) {
        if (shortest_line(line, edge).length() <= rounding) return true;
    }
    return terrain.closed && contains(terrain.points, line.a);
}

/// Looks at the enemy from the nearest outwards, so that a crowded table is not searched to its far side.
std::vector<ElementId> blockers_of(const Position& position, const BaggageRoute& route, double half_width,
                                   std::span<const ElementId> ignored) {
    // An enemy exactly 200p off is within 200p. One that only touches an end of the corridor is not beside the route.
    const Corners corridor = strip_along(route.route, half_width + beyond_tolerance, tolerance);
    const SpatialIndex& enemy = position.troops(position[route.baggage].side);
    const Point start = route.route.a;
    const double furthest = route.route.length() + half_width;
    for (double range = 2 * half_width + 1;; range *= 2) {
        std::vector<ElementId> found = enemy.within(Bounds{start, start}.grown(std::min(range, furthest + 1)));
        std::erase_if(found, [&](ElementId id) {
            return position[id].hidden || has(ignored, id) ||
                   penetration(corridor, position[id].footprint().corners()) <= 0;
        });
        if (found.size() < blockers_kept && range < furthest) continue;
        std::stable_sort(found.begin(), found.end(), [&](ElementId a, ElementId b) {
            return distance(start, position[a].pose.at) < distance(start, position[b].pose.at);
        });
        found.resize(std::min(found.size(), blockers_kept));
        return found;
    }
}

std::vector<ElementId> nearest_baggage(const Position& position, ElementId mover, std::span<const ElementId> ignored) {
    const Point centre = position[mover].footprint().centre();
    const SpatialIndex& camps = position.baggage(opponent(position[mover].side));
    const auto range_of = [&](ElementId id) {
        return has(ignored, id) ? infinity : distance(centre, position[id].footprint().centre());
    };
    const auto least_range = [&](const std::vector<ElementId>& ids) {
        double least = infinity;
        for (const ElementId id : ids) least = std::min(least, range_of(id));
        return least;
    };
    const double at_most = least_range(camps.nearest(centre, ignored.size() + 1));
    if (at_most == infinity) return {};
    std::vector<ElementId> found = camps.within(Bounds{centre, centre}.grown(at_most + beyond_tolerance));
    const double least = least_range(found);
    std::erase_if(found, [&](ElementId id) { return range_of(id) > least + beyond_tolerance; });
    return found;
}

}  // namespace

std::vector<BaggageRoute> baggage_routes(const Position& position, ElementId mover, const Rulebook& rules,
                                         std::span<const ElementId> ignored) {
    if (!rules.judges(rule::spontaneous_baggage)) return {};
    const std::vector<Terrain>& terrain = position.terrain();
    const double half_width = rules.setting(rule::spontaneous_baggage, "corridor");
    std::vector<BaggageRoute> routes;
    for (const ElementId baggage : nearest_baggage(position, mover, ignored)) {
        BaggageRoute route{baggage, {position[mover].footprint().centre(), position[baggage].footprint().centre()}};
        route.corridor = strip_along(route.route, half_width, 0);
        for (std::size_t i = 0; i < terrain.size() && !route.screen; ++i) {
            if (terrain[i].blocks_sight && crosses(terrain[i], route.route)) route.screen = i;
        }
        route.visible = !position[baggage].hidden && !route.screen;
        route.blockers = blockers_of(position, route, half_width, ignored);
        routes.push_back(std::move(route));
    }
    return routes;
}

}  // namespace sponno
