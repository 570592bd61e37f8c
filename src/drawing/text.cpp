#include "drawing/shaping.h"
#include "yaml/characters.h"

namespace sponno {

std::string set_apart(const std::string& name) {
    // The first bytes of U+0580 to U+07FF, which hold Hebrew and Arabic.
    const bool backwards = name.find_first_of("\xd6\xd7\xd8\xd9\xda\xdb\xdc\xdd\xde\xdf") != std::string::npos;
    return backwards ? "\u200e" + name + "\u200e" : name;
}

std::string printable(std::string_view text) {
    std::string clean;
    clean.reserve(text.size());
    while (!text.empty()) {
        const std::string_view from = text;
        const char32_t code = take_character(text);
        if (code == not_a_character || (code & 0xfffeU) == 0xfffe || (code >= 0xfdd0 && code <= 0xfdef)) {
            clean += "\uFFFD";
        } else if (code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029) {
            clean += ' ';
        } else {
            clean += from.substr(0, from.size() - text.size());
        }
    }
    return clean;
}

}  // namespace sponno
