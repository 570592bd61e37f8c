#pragma once

#include <optional>
#include <span>
#include <vector>

#include "geometry/sweep.h"
#include "model/path.h"
#include "model/position.h"
#include "model/rulebook.h"

namespace sponno {

/// What kind of move an element is making, which decides the rules that bind it.
enum class Manner { alone, spontaneous, in_formation, in_column, contracting, expanding, outcome };

/// An element of a moving body, and where it ends.
struct Member {
    ElementId id = 0;
    Pose end;
};

/// One element about to move.
struct Mover {
    const Position& position;
    const Rulebook& rules;
    ElementId id;
    Manner manner = Manner::alone;
    /// Those that move with it, itself included. They are not in its way. It is empty if the element moves alone.
    std::span<const Member> party{};
    double extra = 0;  ///< mm that the kind of move adds to its allowance.

    [[nodiscard]] const Element& element() const { return position[id]; }
    [[nodiscard]] Size size() const { return element().size; }
    [[nodiscard]] bool is_single() const { return manner == Manner::alone || manner == Manner::spontaneous; }
    [[nodiscard]] bool keeps_formation() const { return manner == Manner::in_formation || manner == Manner::in_column; }
    /// Whether an element is this one or moves with it.
    [[nodiscard]] bool moves(ElementId other) const;
    [[nodiscard]] Allowance allowance(Going going = Going::good) const;
};

/// A base, or one edge of impassable terrain or a fortification, as it stands in one mover's way.
struct Obstacle {
    Thing thing;
    Convex shape;
    const TerrainEdge* edge = nullptr;
    /// Set for a friend that the mover may interpenetrate straight ahead or back: the way that friend faces.
    std::optional<double> passable_along;
    /// Set where the scene lets the mover pass through it in any way. It still may not end there.
    bool always_passable = false;
};

/// A mover with what lies about it. A path is judged soundly only if it stays within `area`.
struct Situation : Mover {
    Situation(const Mover& mover, const Bounds& area, std::optional<Pose> end);

    Bounds area;
    /// Absent while an advance or an outcome is still being worked out. No rule that binds those asks for it.
    std::optional<Pose> end;
    std::vector<Obstacle> obstacles;  ///< Within a base width of the area: elements first, then terrain.
};

/// Everywhere that an element could be while it moves no further than `distance`.
Bounds area_within_reach(const Element& mover, double distance);

/// Everywhere that a base is while it follows a path.
Bounds area_of(const Path& path, Size size);

}  // namespace sponno
