#pragma once

#include "editor/yaml_patch.h"
#include "model/scene.h"
#include "scene/keys.h"

namespace sponno::editor {

/// The keys that name the base by which another is placed, in the order of `Placement::Kind`.
inline constexpr std::span<const std::string_view> anchor_keys = std::span(keys::placement_kinds).subspan(1);

/// The key that places a declaration, such as "at" or "behind". One written in it overrides one that `<<` brings in.
std::string_view placement_kind(const YamlNode& declaration);
/// The keys that `<<` brings in, but that do not go with that placement.
std::vector<std::string_view> idle_placement_keys(const YamlNode& declaration);

/// To a thousandth, with no needless zeros.
std::string number_text(double value);
std::string point_text(Point point);

/// A placement as an author would write it. A facing that equals `usual_facing` is left out.
std::vector<YamlField> placement_fields(const Placement& placement, const Scene& scene,
                                        std::optional<double> usual_facing);

/// Rewrites the placement of an element, or of the group that it leads, and nothing else in its entry.
void write_placement(YamlPatch& yaml, const Scene& scene, ElementId element, const Placement& placement);

/// Gives coordinates to an element, or to the group that it leads, where it stands.
void pin(YamlPatch& yaml, const Scene& scene, ElementId element);

/// Changes the placement at `path`, which comes to `pose`, so that it comes to `by` further over the table. It stays
/// of the same kind and by the same base.
void slide_placement(YamlPatch& yaml, const YamlPath& path, Units units, const Pose& pose, Point by);

/// An entry's other keys and their values, fit to be written in another. Those in `except` are left out.
std::vector<YamlField> fields_but_placement(const YamlPatch& yaml, const YamlPath& path, std::string_view except);

}  // namespace sponno::editor
