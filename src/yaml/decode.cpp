#include "yaml/decode.h"

#include <fmt/format.h>
#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>

namespace sponno {
namespace {

constexpr char32_t byte_order_mark = 0xFEFF;
constexpr std::string_view save_as_utf8 = "save it as UTF-8 text";

const char* name_of(Encoding encoding) {
    constexpr std::array names{"UTF-8", "UTF-16LE", "UTF-16BE", "Windows-1252"};
    return names.at(static_cast<std::size_t>(encoding));
}

struct Converted {
    std::string bytes;  ///< As far as they could be converted.
    bool whole = true;
};

Converted convert(std::string_view bytes, Encoding from, Encoding to) {
    if (from == to) return {std::string(bytes)};
    iconv_t converter = iconv_open(name_of(to), name_of(from));
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error(errno, std::generic_category(), "cannot convert text");
    }
    // The most that text can grow is from one byte of Windows-1252 to three of UTF-8.
    std::string result(3 * bytes.size(), '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = result.data();
    std::size_t unread = bytes.size();
    std::size_t room = result.size();
    const bool whole = iconv(converter, &in, &unread, &out, &room) == 0;
    iconv_close(converter);
    result.resize(result.size() - room);
    return {std::move(result), whole};
}

/// How many bytes from the start are UTF-8.
std::size_t utf8_length(std::string_view bytes) {
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::size_t length = bytes.size() - rest.size();
        if (take_character(rest) == not_a_character) return length;
    }
    return bytes.size();
}

Encoding encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return Encoding::utf8;
    if (bytes.starts_with("\xFF\xFE")) return Encoding::utf16_little;
    if (bytes.starts_with("\xFE\xFF")) return Encoding::utf16_big;
    // YAML lets UTF-16 do without the mark, and sponno 1.0 read it so.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return bytes[0] == 0 ? Encoding::utf16_big : Encoding::utf16_little;
    }
    return utf8_length(bytes) == bytes.size() ? Encoding::utf8 : Encoding::windows_1252;
}

std::string why_not_text(char32_t c, std::string_view bytes, Encoding encoding) {
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return fmt::format("this is a word processor's file or an archive; {}", save_as_utf8);
    }
    if (c == 0) return fmt::format("this is not a text file, or is in an unusual encoding; {}", save_as_utf8);
    if (c != not_a_character) {
        return fmt::format("there is an invisible control character (U+{:04X}) here; delete it", unsigned{c});
    }
    if (encoding == Encoding::windows_1252) {
        return fmt::format("the file is neither UTF-8 nor Windows-1252; {}", save_as_utf8);
    }
    return fmt::format("the file is {} up to here, but this character is not; type it again and {}", name_of(encoding),
                       save_as_utf8);
}

/// Adds some UTF-8 to `decoded.text`, with its lines ended by "\n". Returns the unprintable character that stopped it.
std::optional<char32_t> append_lines(Decoded& decoded, std::string_view rest) {
    decoded.text.reserve(rest.size());
    bool after_return = false;
    while (!rest.empty()) {
        const char* const start = rest.data();
        const char32_t c = take_character(rest);
        if (c == '\n' && after_return) {
            decoded.format.crlf = true;
        } else if (c == '\r') {
            // A second conversion to Windows line endings leaves CR CR LF, which is still one line.
            if (!(after_return && rest.starts_with('\n'))) decoded.text += '\n';
        } else if (c == byte_order_mark) {
            // Files that have been joined have one in the middle too.
            if (decoded.text.empty()) decoded.format.byte_order_mark = true;
        } else if (is_printable(c)) {
            decoded.text.append(start, static_cast<std::size_t>(rest.data() - start));
        } else if (c != 0x1A || !rest.empty()) {  // DOS ended a file with 1A.
            return c;
        }
        after_return = c == '\r';
    }
    return std::nullopt;
}

}  // namespace

Decoded decode(std::string_view bytes) {
    const Encoding encoding = encoding_of(bytes);
    const Converted converted = convert(bytes, encoding, Encoding::utf8);
    Decoded decoded{.format = {encoding}};
    if (const auto fault = append_lines(decoded, converted.bytes); fault || !converted.whole) {
        decoded.problem = why_not_text(fault.value_or(not_a_character), bytes, encoding);
    } else if (encoding == Encoding::windows_1252) {
        Decoded before;
        append_lines(before, convert(bytes.substr(0, utf8_length(bytes)), encoding, Encoding::utf8).bytes);
        decoded.assumed_at = before.text.size();
    }
    return decoded;
}

std::string encode(std::string_view text, const TextFormat& format) {
    std::string lines = format.byte_order_mark && format.encoding != Encoding::windows_1252 ? "\uFEFF" : "";
    for (const char byte : text) {
        if (byte == '\n' && format.crlf) lines += '\r';
        lines += byte;
    }
    const Converted converted = convert(lines, Encoding::utf8, format.encoding);
    // A few runs of Windows-1252 letters are also UTF-8, and would be read back as that.
    return converted.whole && encoding_of(converted.bytes) == format.encoding ? converted.bytes : lines;
}

}  // namespace sponno
