#pragma once

#include <nlohmann/json_fwd.hpp>

#include "editor/pictures.h"
#include "scene/load_scene.h"

namespace sponno::editor {

/// Judges and draws a loaded scene, and gives the `problems` and the `view` of the editor's reply. Their shapes are
/// set out in templates/editor/types.js.
nlohmann::json judged(const LoadedScene& loaded, const Showing& showing);

}  // namespace sponno::editor
