#include "drawing/segments.h"

#include <pango/pango.h>

namespace sponno {
namespace {

/// Cuts valid UTF-8 wherever `cuts_before` says.
template <typename Test>
std::vector<std::string> cut(const std::string& text, const Test& cuts_before) {
    std::vector<PangoLogAttr> attributes(text.size() + 1);
    pango_get_log_attrs(text.data(), static_cast<int>(text.size()), -1, pango_language_from_string("und"),
                        attributes.data(), static_cast<int>(attributes.size()));
    std::vector<std::string> parts;
    std::size_t index = 0;
    for (const char* at = text.data(); at < text.data() + text.size(); at = g_utf8_next_char(at), ++index) {
        if (parts.empty() || cuts_before(attributes[index])) parts.emplace_back();
        parts.back().append(at, g_utf8_next_char(at) - at);
    }
    return parts;
}

}  // namespace

std::vector<std::string> letters_of(const std::string& text) {
    return cut(text, [](const PangoLogAttr& at) { return at.is_cursor_position; });
}

std::vector<std::string> unbreakable_parts(const std::string& text) {
    return cut(text, [](const PangoLogAttr& at) { return at.is_line_break; });
}

}  // namespace sponno
