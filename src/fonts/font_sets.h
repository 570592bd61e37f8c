#pragma once

#include <pango/pango.h>

#include <string>

#include "drawing/font.h"

// For this folder only.
namespace sponno {

/// Each set holds the fonts of those before it. Reading a font takes time, so a text gets the first set that will do.
enum class FontSet { plain, styled, alphabets, everything };

/// This thread's context for a set, set to `font` at an em of `shaping_em` Pango units.
PangoContext* context_for(FontSet set, const Font& font);
inline constexpr int shaping_em = 2048 * PANGO_SCALE;

/// What to tell a user whose text has a character that no set has.
std::string missing_character_advice(gunichar character);

}  // namespace sponno
