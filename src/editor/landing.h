#pragma once

#include "editor/snap.h"
#include "editor/yaml_patch.h"
#include "model/scene.h"

namespace sponno::editor {

/// For each element, the others that are placed directly by it. A group's front left element places the rest.
std::vector<std::vector<ElementId>> followers(const YamlPatch& yaml, const Scene& scene);

/// Marks an element's group, or the element, and all that are placed by it, directly or through others.
std::vector<bool> placed_through(const YamlPatch& yaml, const Scene& scene, ElementId element);

/// What goes along when some bases are put elsewhere.
struct Train {
    std::vector<bool> moving;            ///< They, their groups, and the friends that are placed by any of these.
    std::vector<ElementId> heads;        ///< Those whose placements must change; the rest follow. Never empty.
    std::vector<ElementId> left_behind;  ///< Enemies that are placed by one that moves.
};

Train train_of(const YamlPatch& yaml, const Scene& scene, const std::vector<ElementId>& held);

/// Where a base goes in the position before: against another if one is in reach, or else where it is held; but always
/// clear of the rest, at the nearest place where it and those that it carries fit. Throws `Refusal` if there is none.
Landing land(Scene scene, ElementId leader, const std::vector<bool>& moving, const Grip& grip);

/// Whether a base could be added in a pose without overlapping anything.
bool has_room(Scene scene, Element added, const Pose& pose);

}  // namespace sponno::editor
