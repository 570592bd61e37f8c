#pragma once

#include <optional>
#include <string>

#include "drawing/shaping.h"

// For this folder only.
namespace sponno {

/// Shapes text in the Latin alphabet and an upright sans font with HarfBuzz alone, and gives nothing for any other.
/// Pango would only find that it is one run in one font, and setting Pango up costs more than drawing a figure.
std::optional<ShapedText> shape_latin(const std::string& text, const Font& font);

}  // namespace sponno
