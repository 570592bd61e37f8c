#pragma once

#include <span>
#include <vector>

#include "model/placement.h"

namespace sponno::editor {

/// How a base is being put down.
struct Grip {
    Pose pose;
    /// mm that it may jump, turning if need be, in order to snap. With 0, only a snap that is already exact is found.
    double reach = 0;
};

/// A placement, and the pose that it comes to.
struct Landing {
    Placement placement;
    Pose pose;
};

/// The ways to set a base against the others that are within reach, best first: lined up, then corner to corner or
/// along an edge. `skipped` marks the elements that it may not be placed by. Overlaps are not looked for.
std::vector<Landing> snaps(const Element& placed, const Grip& grip, std::span<const Element> elements,
                           const std::vector<bool>& skipped, bool may_turn);

/// Whether a base overlaps none of the elements but those that `skipped` marks.
bool is_clear(const Footprint& base, std::span<const Element> elements, const std::vector<bool>& skipped);

/// The pose by coordinates, as round as suits the way that it was put down.
Landing free_landing(const Grip& grip);

/// The pose by coordinates, unchanged.
Placement exactly_at(const Pose& pose);

/// Where `follower` ends when it is fixed to something that goes from one pose to another.
Pose carried(const Pose& follower, const Pose& from, const Pose& to);

}  // namespace sponno::editor
