#include "rules/start_position.h"

#include "geometry/polygon.h"
#include "model/position.h"
#include "model/tolerance.h"

namespace sponno {
namespace {

std::optional<Overlap> first_overlap(const Position& position, ElementId id) {
    const Footprint footprint = position[id].footprint();
    const Corners corners = footprint.corners();
    for (const ElementId other : position.elements_in(bounds_of(corners))) {
        if (other >= id) break;
        const double depth = penetration(corners, position[other].footprint().corners());
        if (depth > beyond_tolerance) return Overlap{id, {Thing::Kind::element, other}, depth};
    }
    for (const TerrainEdge* edge : position.terrain_edges_in(bounds_of(corners))) {
        const double depth = penetration(corners, std::array{edge->line.a, edge->line.b});
        if (depth > beyond_tolerance) return Overlap{id, {Thing::Kind::terrain, edge->terrain}, depth};
    }
    if (const auto terrain = position.barrier_at(footprint.centre())) {
        return Overlap{id, {Thing::Kind::terrain, *terrain}, std::min(footprint.size.width, footprint.size.depth)};
    }
    return std::nullopt;
}

}  // namespace

std::vector<Overlap> overlaps_at_start(const Scene& scene, std::size_t limit) {
    const Position position(scene);
    std::vector<Overlap> overlaps;
    for (ElementId id = 0; id < scene.elements.size() && overlaps.size() < limit; ++id) {
        if (const auto overlap = first_overlap(position, id)) overlaps.push_back(*overlap);
    }
    return overlaps;
}

}  // namespace sponno
