#pragma once

#include <optional>
#include <span>

#include "model/element.h"

namespace sponno {

/// Where a base goes, as an author says it.
struct Placement {
    /// `here` is an offset or rotation alone, from where the base already stands.
    enum class Kind { here, at, left_of, right_of, behind, ahead_of, opposite, contact, overlap };

    Kind kind = Kind::here;
    Point at;
    std::optional<double> facing;  ///< With `at`. Without it: 0 for own and 180 for enemy.
    ElementId anchor = 0;          ///< The base that it is placed by.
    Edge edge = Edge::front;       ///< The anchor's, for `contact` and `overlap`.
    double gap = 0;                ///< mm, for `opposite`.
    Point offset;                  ///< mm in the placed base's own frame: x to its right, y ahead.
    double rotate = 0;             ///< Degrees clockwise, after the offset.

    [[nodiscard]] bool has_anchor() const { return kind != Kind::here && kind != Kind::at; }
};

/// Which way a base faces when its `at` does not say.
constexpr double usual_facing(Side side) { return side == Side::own ? 0 : 180; }

/// The pose in which `placed` would stand. Only the anchor is read from `elements`.
Pose resolve(const Placement& placement, const Element& placed, std::span<const Element> elements);

/// The pose with a front edge lined up on an edge of `other`; on a flank, front corner to front corner.
Pose contact_pose(const Footprint& other, Edge edge);

}  // namespace sponno
