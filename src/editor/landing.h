#pragma once

#include "editor/snap.h"
#include "editor/yaml_patch.h"
#include "model/scene.h"

namespace sponno::editor {

/// Marks an element and all that are placed by it, directly or through others.
std::vector<bool> carried_by(const YamlPatch& yaml, const Scene& scene, ElementId leader);

/// Where a base goes in the position before: against another if one is in reach, or else where it is held; but always
/// clear of the rest, at the nearest place where it and those that it carries fit. Throws `Refusal` if there is none.
Landing land(Scene scene, ElementId leader, const std::vector<bool>& moving, const Grip& grip);

/// Whether a base could be added in a pose without overlapping anything.
bool has_room(Scene scene, Element added, const Pose& pose);

}  // namespace sponno::editor
