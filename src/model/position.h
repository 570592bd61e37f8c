#pragma once

#include <array>
#include <set>
#include <vector>

#include "geometry/spatial_index.h"
#include "model/scene.h"

namespace sponno {

/// One straight piece of the edge of impassable terrain or a fortification.
struct TerrainEdge {
    std::size_t terrain = 0;
    Segment line;                 ///< On an outline, the open ground is to its right.
    std::optional<Point> before;  ///< The corners beyond its two ends, unless the line stops there.
    std::optional<Point> after;
};

/// The table at one moment: the bases and the ground, and no rules. The scene's terrain must outlive it.
class Position {
public:
    explicit Position(const Scene& scene) : Position(scene, scene.elements) {}
    Position(const Scene& scene, std::vector<Element> elements);

    [[nodiscard]] const std::vector<Terrain>& terrain() const { return *terrain_; }
    [[nodiscard]] const std::string& name_of(Thing thing) const {
        return thing.is_element() ? elements_[thing.index].name : terrain()[thing.index].name;
    }
    /// Those that have been destroyed keep their places here, and no search of the table finds them.
    [[nodiscard]] const std::vector<Element>& elements() const { return elements_; }
    [[nodiscard]] const Element& operator[](ElementId id) const { return elements_[id]; }

    /// Each of these gives everything whose bounds meet `area`, in the order listed.
    [[nodiscard]] std::vector<ElementId> elements_in(const Bounds& area) const;
    [[nodiscard]] std::vector<const TerrainEdge*> terrain_edges_in(const Bounds& area) const;
    [[nodiscard]] const SpatialIndex& troops(Side side) const { return troops_[static_cast<std::size_t>(side)]; }
    [[nodiscard]] const SpatialIndex& baggage(Side side) const { return baggage_[static_cast<std::size_t>(side)]; }

    /// The elements of one side, other than `except`, that are within `range` of a footprint.
    [[nodiscard]] std::vector<ElementId> elements_near(const Footprint& footprint, double range, Side side,
                                                       ElementId except) const;
    /// The impassable terrain or fortification whose outline encloses `point`.
    [[nodiscard]] std::optional<std::size_t> barrier_at(Point point) const;
    /// Whether an element or a piece of terrain touches another piece of terrain anywhere.
    [[nodiscard]] bool touches_terrain(Thing thing, std::size_t terrain) const;

    /// Puts an element somewhere else, or changes what it has done in this bound.
    void replace(ElementId id, const Element& element);
    /// Sorts the elements between `troops` and `baggage` as an edition has them.
    void sort_baggage(const Edition& edition);

private:
    SpatialIndex& index_of(ElementId id);
    void index_elements();
    void add_edges(std::size_t terrain);

    const std::vector<Terrain>* terrain_;
    std::vector<std::string> baggage_codes_;
    std::vector<Element> elements_;
    std::array<SpatialIndex, 2> troops_;
    std::array<SpatialIndex, 2> baggage_;
    std::vector<TerrainEdge> edges_;
    SpatialIndex edge_index_;
    SpatialIndex outline_index_;
    std::set<std::pair<std::size_t, std::size_t>> touching_terrain_;
};

}  // namespace sponno
