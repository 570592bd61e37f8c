#pragma once

#include <string>
#include <string_view>

#include "drawing/drawing.h"

// For this folder only.
namespace sponno {

/// All the lettering, in mm. Each glyph's outline stands once, and so does each line that is repeated.
std::string svg_outlines(const Drawing& drawing, std::string_view id_prefix);

}  // namespace sponno
