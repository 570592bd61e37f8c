#pragma once

#include <nlohmann/json_fwd.hpp>

#include "editor/pictures.h"
#include "scene/load_scene.h"

namespace sponno::editor {

/// For the selected base, each open edge of the enemies about it, and whether it can move into contact there.
nlohmann::json options_json(const LoadedScene& loaded, const Showing& showing);

}  // namespace sponno::editor
