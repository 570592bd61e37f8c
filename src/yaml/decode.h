#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "yaml/characters.h"

namespace sponno {

enum class Encoding { utf8, utf16_little, utf16_big, windows_1252 };

/// How a file was saved, so that it can be saved that way again.
struct TextFormat {
    Encoding encoding = Encoding::utf8;
    bool byte_order_mark = false;
    bool crlf = false;
};

struct Decoded {
    std::string text;  ///< Valid UTF-8, with no byte order mark or control characters but tab and "\n".
    TextFormat format;
    std::string problem;  ///< Why the bytes are not text, or empty. `text` then stops where the fault is.
    /// Where in `text` the file stopped being UTF-8, so that Windows-1252 had to be assumed.
    std::optional<std::size_t> assumed_at;
};

/// Reads what a byte order mark names, else UTF-8 if it is valid, else Windows-1252; with any line endings.
Decoded decode(std::string_view bytes);

/// The bytes of `text` in that format; in UTF-8 instead if the encoding lacks one of its characters.
std::string encode(std::string_view text, const TextFormat& format);

}  // namespace sponno
