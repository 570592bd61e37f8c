#pragma once

#include <nlohmann/json_fwd.hpp>

#include "scene/load_scene.h"
#include "serve/pictures.h"

namespace sponno::serve {

/// Judges and draws a loaded scene, and gives the `problems` and the `view` of the editor's reply. Their shapes are
/// set out in templates/editor/types.js.
nlohmann::json judged(const LoadedScene& loaded, Showing showing);

}  // namespace sponno::serve
