#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "yaml/source_text.h"

// yaml-cpp does not say where a node ends, and blames a slip on wherever it gave up. These look at the text itself.

namespace sponno {

/// A fault after which nothing more of a file can be read.
struct SyntaxFault {
    Span span;
    std::string message;
    std::string hint;
};

/// The first byte from `at` on that is not white space or comment.
std::size_t skip_blank(std::string_view text, std::size_t at);

/// Just past the quote that closes the one at `open`, or npos.
std::size_t end_of_quoted(std::string_view text, std::size_t open);

/// Just past a scalar without quotes, whose lines may have been folded to make `value`.
std::size_t end_of_unquoted(std::string_view text, std::size_t begin, std::string_view value);

/// A fault if the quote at `open` is never closed, or only by swallowing lines that are plainly other entries.
std::optional<SyntaxFault> runaway_quote(std::string_view text, std::size_t open);

/// A fault if a space that YAML takes for a letter, as pasted from a web page, stands where a real one is needed.
std::optional<SyntaxFault> false_space(std::string_view text, Span within);

/// The likely cause of yaml-cpp's `complaint` about the byte at `at`, in an author's terms.
SyntaxFault explain_syntax_error(std::string_view text, std::size_t at, std::string_view complaint);

}  // namespace sponno
