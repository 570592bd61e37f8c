#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "geometry/pose.h"
#include "model/going.h"
#include "model/keywords.h"
#include "model/palette.h"
#include "model/text_place.h"

namespace sponno {

/// An index into a scene's elements, which are in the order that the file lists them.
using ElementId = std::size_t;

struct TroopType {
    std::string code;
    char grade = 'O';

    [[nodiscard]] std::string text() const { return code + '(' + grade + ')'; }
};

struct Path;

struct Element {
    std::string name;
    std::string label;  ///< Drawn in place of the name, if not empty.
    Side side = Side::own;
    TroopType type;
    Size size;
    Pose pose;
    ByGoing allowance;  ///< mm, where the scene overrides the edition.
    std::vector<ElementId> passes_through;
    bool hidden = false;
    bool moved = false;     ///< In this bound, in any way.
    bool advanced = false;  ///< Spontaneously, in this bound.
    TextPlace place;
    bool general = false;
    std::optional<Rgb> colour;  ///< In place of its side's.
    bool destroyed = false;     ///< It has left the table, and keeps only its number.
    /// After a move in column: the way from where it stands to where the one ahead of it does.
    std::shared_ptr<const Path> track_ahead;

    [[nodiscard]] Footprint footprint() const { return {pose, size}; }
    [[nodiscard]] Footprint footprint_at(const Pose& elsewhere) const { return {elsewhere, size}; }
};

struct Group {
    std::string name;
    std::vector<std::vector<ElementId>> ranks;  ///< Front rank first, each from its own left.
    TextPlace place;
};

struct Terrain {
    std::string name;
    TerrainKind kind = TerrainKind::scenery;
    std::vector<Point> points;  ///< No two neighbours are the same, nor the last and first of an outline.
    bool closed = true;         ///< An outline, as against a line.
    bool blocks_sight = false;
    TextPlace place;
    std::optional<Look> look;
    std::optional<std::string> label;  ///< Drawn in place of the name; if it is empty, nothing is.

    [[nodiscard]] std::vector<Segment> edges() const {
        std::vector<Segment> all;
        for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i)
            all.push_back({points[i], points[(i + 1) % points.size()]});
        return all;
    }
};

/// An element or a piece of terrain.
struct Thing {
    enum class Kind { element, terrain };
    Kind kind = Kind::element;
    std::size_t index = 0;

    [[nodiscard]] bool is_element() const { return kind == Kind::element; }
    friend bool operator==(const Thing&, const Thing&) = default;
};

}  // namespace sponno
