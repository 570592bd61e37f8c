#include "yaml/decode.h"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <array>

namespace sponno {
namespace {

constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t not_a_character = 0xFFFFFFFF;
constexpr std::string_view save_as_utf8 = "save it as UTF-8 text";

/// Bytes 80 to 9F, the only ones at which Windows-1252 differs from Unicode. Five stand for nothing.
constexpr std::array<char32_t, 32> windows_extras{0x20AC, 0x81,   0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                                  0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0x8D,   0x017D, 0x8F,
                                                  0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                                  0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x9D,   0x017E, 0x0178};

bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

/// What XML and PDF cannot hold, or a terminal would act on.
bool is_forbidden(char32_t c) {
    return (c < 0x20 && c != '\t' && c != '\n') || (c >= 0x7F && c < 0xA0) || c == 0xFFFE || c == 0xFFFF;
}

void append_utf8(std::string& text, char32_t c) {
    if (c < 0x80) {
        text += static_cast<char>(c);
        return;
    }
    std::array<char, 6> bytes{};
    text.append(bytes.data(), static_cast<std::size_t>(g_unichar_to_utf8(c, bytes.data())));
}

/// Each of these takes one character, or at least one byte, from the front of `rest`.
char32_t take_utf8(std::string_view& rest) {
    const auto lead = static_cast<unsigned char>(rest[0]);
    const char32_t c = lead < 0x80 ? lead : g_utf8_get_char_validated(rest.data(), static_cast<gssize>(rest.size()));
    const bool valid = c <= 0x10FFFF;
    rest.remove_prefix(valid ? static_cast<std::size_t>(g_utf8_skip[lead]) : 1);
    return valid ? c : not_a_character;
}

char32_t take_utf16_unit(std::string_view& rest, bool little) {
    if (rest.size() < 2) {
        rest = {};
        return not_a_character;
    }
    const char32_t first = static_cast<unsigned char>(rest[0]);
    const char32_t second = static_cast<unsigned char>(rest[1]);
    rest.remove_prefix(2);
    return little ? second << 8 | first : first << 8 | second;
}

char32_t take_utf16(std::string_view& rest, bool little) {
    const char32_t high = take_utf16_unit(rest, little);
    if (high < 0xD800 || high > 0xDFFF) return high;
    const char32_t low = take_utf16_unit(rest, little);
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) return not_a_character;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

char32_t take(std::string_view& rest, Encoding encoding) {
    if (encoding == Encoding::utf8) return take_utf8(rest);
    if (encoding != Encoding::windows_1252) return take_utf16(rest, encoding == Encoding::utf16_little);
    const auto byte = static_cast<unsigned char>(rest[0]);
    rest.remove_prefix(1);
    return byte >= 0x80 && byte < 0xA0 ? windows_extras[byte - 0x80U] : byte;
}

Encoding encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return Encoding::utf8;
    if (bytes.starts_with("\xFF\xFE")) return Encoding::utf16_little;
    if (bytes.starts_with("\xFE\xFF")) return Encoding::utf16_big;
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return bytes[0] == 0 ? Encoding::utf16_big : Encoding::utf16_little;
    }
    // Windows-1252 seldom looks like UTF-8 by chance, so a file with much of both is damaged UTF-8.
    std::size_t valid = 0;
    std::size_t invalid = 0;
    while (!bytes.empty()) {
        const char32_t c = take_utf8(bytes);
        if (c >= 0x80) ++(c == not_a_character ? invalid : valid);
    }
    return invalid > valid ? Encoding::windows_1252 : Encoding::utf8;
}

std::string why_not_text(char32_t c, std::string_view bytes, Encoding encoding) {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return fmt::format("this is a word processor's file or an archive; {}", save_as_utf8);
    }
    if (c == 0) return fmt::format("this is not a text file, or is in an unusual encoding; {}", save_as_utf8);
    if (c != not_a_character) {
        return fmt::format("there is an invisible control character (U+{:04X}) here; delete it", unsigned{c});
    }
    return fmt::format("the file is {} up to here, but this character is not; type it again and {}",
                       encoding == Encoding::utf8 ? "UTF-8" : "UTF-16", save_as_utf8);
}

void append_utf16(std::string& bytes, char32_t c, bool little) {
    const auto append_unit = [&](char32_t unit) {
        bytes += static_cast<char>(little ? unit & 0xFF : unit >> 8);
        bytes += static_cast<char>(little ? unit >> 8 : unit & 0xFF);
    };
    if (c >= 0x10000) append_unit(0xD800 + ((c - 0x10000) >> 10));
    append_unit(c >= 0x10000 ? 0xDC00 + (c & 0x3FF) : c);
}

bool append(std::string& bytes, char32_t c, Encoding encoding) {
    if (encoding == Encoding::utf8) {
        append_utf8(bytes, c);
    } else if (encoding != Encoding::windows_1252) {
        append_utf16(bytes, c, encoding == Encoding::utf16_little);
    } else if (c <= 0xFF) {
        bytes += static_cast<char>(c);
    } else {
        const auto* const extra = std::find(windows_extras.begin(), windows_extras.end(), c);
        if (extra == windows_extras.end()) return false;
        bytes += static_cast<char>(0x80 + (extra - windows_extras.begin()));
    }
    return true;
}

}  // namespace

Decoded decode(std::string_view bytes) {
    Decoded decoded;
    const Encoding encoding = decoded.format.encoding = encoding_of(bytes);
    decoded.text.reserve(bytes.size());
    bool after_return = false;
    for (std::string_view rest = bytes; !rest.empty();) {
        const char32_t c = take(rest, encoding);
        if (c == '\n' && after_return) {
            decoded.format.crlf = true;
        } else if (c == '\r') {
            // A second conversion to Windows line endings leaves CR CR LF, which is still one line.
            if (!(after_return && rest.starts_with('\n'))) decoded.text += '\n';
        } else if (c == byte_order_mark) {
            // Files that have been joined have one in the middle too.
            if (decoded.text.empty()) decoded.format.byte_order_mark = true;
        } else if (c == 0x1A && rest.empty()) {
            break;  // DOS's end of file
        } else if (c == not_a_character || is_forbidden(c)) {
            decoded.problem = why_not_text(c, bytes, encoding);
            break;
        } else {
            append_utf8(decoded.text, c);
        }
        after_return = c == '\r';
    }
    return decoded;
}

std::string encode(std::string_view text, const TextFormat& format) {
    std::string bytes;
    if (format.byte_order_mark && format.encoding != Encoding::windows_1252) {
        append(bytes, byte_order_mark, format.encoding);
    }
    for (std::string_view rest = text; !rest.empty();) {
        char32_t c = take_utf8(rest);
        if (c == not_a_character) c = 0xFFFD;
        if (c == '\n' && format.crlf) append(bytes, '\r', format.encoding);
        if (!append(bytes, c, format.encoding)) return encode(text, {Encoding::utf8, false, format.crlf});
    }
    // A few runs of Windows-1252 letters are also UTF-8, and would be read back as that.
    if (format.encoding == Encoding::windows_1252 && encoding_of(bytes) != Encoding::windows_1252) {
        return encode(text, {Encoding::utf8, false, format.crlf});
    }
    return bytes;
}

bool is_printable(std::string_view text) {
    while (!text.empty()) {
        const char32_t c = take_utf8(text);
        if (c == not_a_character || is_forbidden(c)) return false;
    }
    return true;
}

std::size_t character_count(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::count_if(text.begin(), text.end(), continues_a_character));
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!continues_a_character(text[i]) && count-- == 0) return text.substr(0, i);
    }
    return text;
}

}  // namespace sponno
