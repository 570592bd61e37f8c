#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

namespace sponno::web {

/// What a player has opened: its `text`, `isEdition` and a `warning`; or else the `problem` that makes it no scene.
/// A scene with errors is still a scene, since the editor is where they are mended.
nlohmann::json opened_file(std::string_view bytes);

}  // namespace sponno::web
