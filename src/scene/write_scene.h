#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/scene.h"

namespace sponno {

/// A scene file with the settings and terrain of `scene` and these elements, by coordinates, and no moves.
std::string write_scene(const Scene& scene, std::span<const Element> elements);

/// A number to at most `decimals` places, of which there is at least one, with no needless zeros.
std::string yaml_number(double value, int decimals);

/// Text as a YAML scalar that reads back the same, inside braces too: in quotes only where it needs them.
std::string yaml_scalar(std::string_view text);

}  // namespace sponno
