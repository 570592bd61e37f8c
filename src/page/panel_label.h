#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/scene.h"

namespace sponno {

/// The index of the figure with that label; in any letter case, if none has it exactly.
std::optional<std::size_t> find_panel(const Scene& scene, std::string_view label);

/// What to tell an author who named a figure that the scene lacks: "choose I, II or III".
std::string panel_hint(const Scene& scene);

}  // namespace sponno
