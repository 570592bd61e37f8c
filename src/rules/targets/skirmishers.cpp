#include "rules/targets/skirmishers.h"

#include "geometry/polygon.h"
#include "model/tolerance.h"

namespace sponno {

Corners strip_ahead(const Footprint& mover, double range) {
    return Footprint{mover.pose.moved({0, range}), {mover.size.width, range}}.corners();
}

bool skirmisher_counts(const Footprint& mover, const Footprint& skirmisher) {
    const Corners corners = skirmisher.corners();
    const double range = distance(mover.pose.at, skirmisher.pose.at) + skirmisher.size.width + skirmisher.size.depth;
    const Footprint inner{mover.pose, {mover.size.width - 2 * beyond_tolerance, mover.size.depth}};
    if (penetration(strip_ahead(inner, range), corners) > 0) return true;

    const std::array edges{Edge::left, Edge::right, Edge::rear};
    return std::any_of(edges.begin(), edges.end(), [&](Edge which) {
        const Segment edge = mover.edge(which);
        return clearance(std::array{edge.a, edge.b}, corners) <= mover.size.width + beyond_tolerance;
    });
}

std::vector<Point> zone_round_flanks(const Footprint& mover) {
    // Circles of one base width round the two front corners cross 30 degrees short of each other's centre line.
    constexpr std::array<std::pair<int, int>, 4> arcs{{{270, 390}, {-30, 90}, {90, 180}, {180, 270}}};
    constexpr int arc_step = 5;
    const Corners corners = mover.corners();
    std::vector<Point> outline;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (int bearing = arcs[i].first; bearing <= arcs[i].second; bearing += arc_step) {
            outline.push_back(corners[i] + heading(mover.pose.facing + bearing) * mover.size.width);
        }
    }
    return outline;
}

}  // namespace sponno
