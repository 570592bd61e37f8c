#pragma once

#include "model/evidence.h"
#include "model/position.h"

namespace sponno {

/// What an element's front edge touches of the enemy. Corner to corner alone is no contact.
struct FrontContact {
    std::vector<ElementId> enemies;
    std::optional<std::pair<ElementId, Edge>> lined_up;
    Point where;  ///< A point that it shares with the first of `enemies`.

    [[nodiscard]] bool any() const { return !enemies.empty(); }
};

FrontContact front_contact(const Position& position, ElementId id, const Pose& pose);

/// Whether an element's front edge is in contact with an enemy where it stands.
inline bool is_fighting(const Position& position, ElementId id) {
    return front_contact(position, id, position[id].pose).any();
}

/// Whether two poses put the front corners of a base in the same places.
bool same_front(double width, const Pose& a, const Pose& b);

/// Whether `behind` is lined up in column behind `ahead`.
bool lined_up_behind(const Footprint& behind, const Footprint& ahead);

/// Whether a base at `pose` faces another squarely from directly before its front, at any range.
bool lined_up_opposite(const Pose& pose, const Footprint& other);

/// The friend that an element at `pose` is lined up behind.
std::optional<ElementId> friend_ahead(const Position& position, ElementId id, const Pose& pose);

/// Whether an element's side edge lies along a side edge of another.
bool sides_lie_along(const Footprint& first, const Footprint& second);

bool touches(const Segment& edge, Point point);

/// Whether two edges lie along each other for more than the tolerance.
bool lie_along(const Segment& first, const Segment& second);

}  // namespace sponno
