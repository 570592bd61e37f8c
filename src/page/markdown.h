#pragma once

#include "page/dialect.h"
#include "page/references.h"

namespace sponno {

/// Reads a page as CommonMark with GitHub's tables, strikethrough, footnotes and alerts. Tags are text, unless the
/// front matter turns HTML on.
Blocks parse_markdown(const MaskedPage& page, const FrontMatter& matter, References& references, Problems& problems);

}  // namespace sponno
