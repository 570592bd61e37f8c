#include "report/markup.h"

#include "yaml/characters.h"

namespace sponno {

std::string escape_markup(std::string_view text) {
    std::string escaped;
    escaped.reserve(text.size());
    while (!text.empty()) {
        const std::string_view from = text;
        const char32_t code = take_character(text);
        const std::size_t size = from.size() - text.size();
        const bool valid = code != not_a_character;
        const bool control = code < ' ' && code != '\n' && code != '\t';
        switch (code) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            case '\'': escaped += "&#39;"; break;
            default: escaped += !valid || control || code == 0xFFFE || code == 0xFFFF ? "\uFFFD" : from.substr(0, size);
        }
    }
    return escaped;
}

}  // namespace sponno
