#include "report/markup.h"

#include <glib.h>

namespace sponno {

std::string escape_markup(std::string_view text) {
    std::string escaped;
    escaped.reserve(text.size());
    while (!text.empty()) {
        const gunichar code = g_utf8_get_char_validated(text.data(), static_cast<gssize>(text.size()));
        const bool valid = code <= 0x10FFFF;
        const std::size_t size = valid ? g_unichar_to_utf8(code, nullptr) : 1;
        const bool control = code < ' ' && code != '\n' && code != '\t';
        switch (code) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            case '\'': escaped += "&#39;"; break;
            default: escaped += !valid || control || code == 0xFFFE || code == 0xFFFF ? "\uFFFD" : text.substr(0, size);
        }
        text.remove_prefix(size);
    }
    return escaped;
}

}  // namespace sponno
