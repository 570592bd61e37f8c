#pragma once

#include <string>

#include "figure/phrases.h"
#include "handout/characters.h"
#include "handout/handout.h"
#include "handout/sheets.h"
#include "page/document.h"

// For this folder only.
namespace sponno {

inline constexpr Font title_font{19, true};

/// A page's title, prose and figures, ready to be dealt out to sheets. The note goes under the title.
Slabs typeset(const Document& document, const Phrases& note, const HandoutOptions& options, Characters& characters);

}  // namespace sponno
