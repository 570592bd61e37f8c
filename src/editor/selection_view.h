#pragma once

#include <nlohmann/json_fwd.hpp>

#include "editor/pictures.h"
#include "editor/yaml_patch.h"

namespace sponno::editor {

/// The view's `selected`: what is worked out for the selected base alone. Null if there is none.
nlohmann::json selected_json(const Scene& scene, const Outcome& outcome, const YamlPatch& yaml, const Showing& showing);

}  // namespace sponno::editor
