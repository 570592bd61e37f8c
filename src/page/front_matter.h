#pragma once

#include <optional>
#include <string>

#include "yaml/source_text.h"

namespace sponno {

/// The YAML between two lines of "---" at the top of a page.
struct FrontMatter {
    std::string title;
    std::string summary;
    std::optional<int> order;  ///< Pages are listed by this, and then by name; those without it come last.
    bool html = false;         ///< Whether raw HTML is passed through.
    std::optional<bool> handout;
    std::size_t end = 0;  ///< The offset at which the Markdown begins.
};

FrontMatter read_front_matter(Problems& problems);

}  // namespace sponno
