#pragma once

#include <stdexcept>
#include <string_view>

#include "scene/load_scene.h"

namespace sponno::testing {

/// The scene that some YAML describes. Throws its diagnostics if it has an error.
inline Scene scene_from(std::string_view yaml) {
    LoadedScene loaded = load_scene(yaml);
    if (!loaded.scene) throw std::runtime_error(format_diagnostics(loaded.diagnostics));
    return std::move(*loaded.scene);
}

/// The element of that name. Throws if there is none.
inline ElementId id_of(const Scene& scene, std::string_view name) {
    for (ElementId id = 0; id < scene.elements.size(); ++id) {
        if (scene.elements[id].name == name) return id;
    }
    throw std::runtime_error("no element " + std::string(name));
}

}  // namespace sponno::testing
