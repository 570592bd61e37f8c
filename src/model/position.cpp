#include "model/position.h"

#include "geometry/polygon.h"
#include "model/has.h"
#include "model/tolerance.h"

namespace sponno {
namespace {

Bounds bounds_of(const Element& element) { return sponno::bounds_of(element.footprint().corners()); }

std::vector<std::string> baggage_codes(const Edition& edition) {
    std::vector<std::string> codes;
    for (const Troop& troop : edition.troops) {
        if (troop.baggage) codes.push_back(troop.code);
    }
    return codes;
}

}  // namespace

Position::Position(const Scene& scene, std::vector<Element> elements)
    : terrain_(&scene.terrain), baggage_codes_(baggage_codes(*scene.edition)), elements_(std::move(elements)) {
    index_elements();
    for (std::size_t i = 0; i < scene.terrain.size(); ++i) {
        if (is_barrier(scene.terrain[i].kind)) add_edges(i);
    }
}

void Position::index_elements() {
    troops_ = {};
    baggage_ = {};
    for (ElementId id = 0; id < elements_.size(); ++id) {
        if (!elements_[id].destroyed) index_of(id).insert(id, bounds_of(elements_[id]));
    }
}

void Position::sort_baggage(const Edition& edition) {
    std::vector<std::string> codes = baggage_codes(edition);
    if (codes == baggage_codes_) return;
    baggage_codes_ = std::move(codes);
    index_elements();
}

void Position::add_edges(std::size_t terrain) {
    const bool closed = (*terrain_)[terrain].closed;
    std::vector<Point> points = (*terrain_)[terrain].points;
    if (closed && signed_area(points) < 0) std::reverse(points.begin(), points.end());
    if (closed) outline_index_.insert(terrain, sponno::bounds_of(points));

    const std::size_t count = points.size();
    const std::size_t first_edge = edges_.size();
    for (std::size_t i = 0; i + (closed ? 0 : 1) < count; ++i) {
        TerrainEdge edge{terrain, {points[i], points[(i + 1) % count]}};
        if (closed || i > 0) edge.before = points[(i + count - 1) % count];
        if (closed || i + 2 < count) edge.after = points[(i + 2) % count];
        edges_.push_back(edge);
    }
    const auto edge_bounds = [&](std::size_t i) {
        return sponno::bounds_of(std::array{edges_[i].line.a, edges_[i].line.b});
    };
    for (std::size_t i = first_edge; i < edges_.size(); ++i) {
        for (const TerrainEdge* other : terrain_edges_in(edge_bounds(i).grown(tolerance))) {
            if (shortest_line(edges_[i].line, other->line).length() <= beyond_tolerance) {
                touching_terrain_.emplace(other->terrain, terrain);
            }
        }
    }
    for (std::size_t i = first_edge; i < edges_.size(); ++i) edge_index_.insert(i, edge_bounds(i));
}

SpatialIndex& Position::index_of(ElementId id) {
    const bool is_baggage = has(baggage_codes_, elements_[id].type.code);
    return (is_baggage ? baggage_ : troops_)[static_cast<std::size_t>(elements_[id].side)];
}

std::vector<ElementId> Position::elements_in(const Bounds& area) const {
    std::vector<ElementId> all;
    for (const Side side : {Side::own, Side::enemy}) {
        for (const SpatialIndex* index : {&troops(side), &baggage(side)}) {
            const std::vector<ElementId> found = index->within(area);
            all.insert(all.end(), found.begin(), found.end());
        }
    }
    std::sort(all.begin(), all.end());
    return all;
}

std::vector<const TerrainEdge*> Position::terrain_edges_in(const Bounds& area) const {
    std::vector<const TerrainEdge*> found;
    for (const std::size_t i : edge_index_.within(area)) found.push_back(&edges_[i]);
    return found;
}

std::vector<ElementId> Position::elements_near(const Footprint& footprint, double range, Side side,
                                               ElementId except) const {
    const Corners corners = footprint.corners();
    std::vector<ElementId> found = elements_in(sponno::bounds_of(corners).grown(range + rounding));
    std::erase_if(found, [&](ElementId id) {
        return id == except || elements_[id].side != side ||
               clearance(corners, elements_[id].footprint().corners()) > range + rounding;
    });
    return found;
}

std::optional<std::size_t> Position::barrier_at(Point point) const {
    for (const std::size_t i : outline_index_.within({point, point})) {
        if (contains((*terrain_)[i].points, point)) return i;
    }
    return std::nullopt;
}

bool Position::touches_terrain(Thing thing, std::size_t terrain) const {
    if (!thing.is_element()) return touching_terrain_.contains(std::minmax(thing.index, terrain));
    const Corners corners = elements_[thing.index].footprint().corners();
    const auto edges = terrain_edges_in(sponno::bounds_of(corners).grown(beyond_tolerance));
    return std::any_of(edges.begin(), edges.end(), [&](const TerrainEdge* edge) {
        return edge->terrain == terrain &&
               clearance(corners, std::array{edge->line.a, edge->line.b}) <= beyond_tolerance;
    });
}

void Position::replace(ElementId id, const Element& element) {
    if (!elements_[id].destroyed) index_of(id).remove(id, bounds_of(elements_[id]));
    elements_[id] = element;
    if (!element.destroyed) index_of(id).insert(id, bounds_of(element));
}

}  // namespace sponno
