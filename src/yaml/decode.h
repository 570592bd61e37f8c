#pragma once

#include <string>
#include <string_view>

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
};

/// Reads UTF-8, UTF-16 or Windows-1252, with any line endings.
Decoded decode(std::string_view bytes);

/// The bytes of `text` in that format; in UTF-8 instead if the encoding lacks one of its characters.
std::string encode(std::string_view text, const TextFormat& format);

/// Whether some text is what `decode` could have given.
bool is_printable(std::string_view text);

/// How many characters some UTF-8 holds.
std::size_t character_count(std::string_view text);

/// The first `count` characters of some UTF-8.
std::string_view first_characters(std::string_view text, std::size_t count);

}  // namespace sponno
