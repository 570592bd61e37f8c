#pragma once

#include <span>
#include <vector>

#include "model/outcome.h"
#include "rules/gap_finder.h"

namespace sponno {

/// One element about to move, with what lies in its way within some area of the table.
struct Situation {
    /// A path is judged soundly only if it stays within `area`. `companions` move with the mover, and are no obstacles.
    Situation(const Position& position, ElementId id, const Edition& edition, const Bounds& area,
              std::span<const ElementId> companions = {});

    const Position& position;
    ElementId id;
    const Element& mover;
    const Edition& edition;
    Allowance allowance;
    std::vector<Obstacle> obstacles;  ///< Elements first, then terrain.
    std::vector<GapGround> gaps;

    [[nodiscard]] Size size() const { return mover.size; }
    [[nodiscard]] Units units() const { return position.scene().units(); }
};

/// Everywhere that an element could be while it moves no further than `distance`.
Bounds area_within_reach(const Element& mover, double distance);

/// Everywhere that a base is while it follows a path.
Bounds area_of(const Path& path, Size size);

/// Whether a step goes straight ahead or back.
bool is_straight(const Step& step, Size size);

/// Whether the mover may interpenetrate an obstacle in this step.
bool passes_through(const Obstacle& obstacle, const Step& step, Size size);

}  // namespace sponno
