#pragma once

#include "page/references.h"

namespace sponno {

/// Reads `problems.source()` from `start` as CommonMark with tables and strikethrough. Without `html`, tags are text.
Blocks parse_markdown(std::size_t start, bool html, References& references, Problems& problems);

}  // namespace sponno
