#pragma once

#include <optional>
#include <string>

#include "yaml/source_text.h"

namespace sponno {

/// How large a handout prints its figures.
enum class HandoutSize { true_size, fit };

/// The YAML between two lines of "---" at the top of a page.
struct FrontMatter {
    std::string title;
    std::string summary;
    std::optional<int> order;  ///< Pages are listed by this, and then by name; those without it come last.
    bool html = false;         ///< Whether raw HTML is passed through.
    std::optional<bool> handout;
    std::optional<HandoutSize> size;
    int format = 1;       ///< From 2, a picture that cannot be read is an error and not a warning.
    std::size_t end = 0;  ///< The offset at which the Markdown begins.
};

FrontMatter read_front_matter(Problems& problems);

}  // namespace sponno
