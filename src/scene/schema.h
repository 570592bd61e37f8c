#pragma once

#include <string_view>

#include "embedded/embedded.h"

namespace sponno {

/// The JSON Schema of a scene, for text editors.
inline std::string_view scene_schema() { return embedded_file("src/scene/scene.schema.json").value_or(""); }

}  // namespace sponno
