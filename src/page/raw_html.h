#pragma once

#include "page/references.h"

// For this folder only.
namespace sponno {

/// The character that an entity such as "&eacute;" stands for; or the entity itself, if it is none.
std::string entity_text(std::string_view entity);

/// What paper can show of raw HTML: its words, breaks and pictures, each marked `in_html`. The files that it names are
/// noted, so that the site has them. `near` is an offset in the page at or before it.
Prose read_raw_html(std::string_view html, References& references, std::size_t near);

}  // namespace sponno
