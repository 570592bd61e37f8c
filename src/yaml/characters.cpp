#include "yaml/characters.h"

#include <utf8proc.h>

#include <algorithm>

namespace sponno {
namespace {

bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

}  // namespace

char32_t take_character(std::string_view& rest) {
    utf8proc_int32_t c = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                                                   static_cast<utf8proc_ssize_t>(rest.size()), &c);
    rest.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? static_cast<char32_t>(c) : not_a_character;
}

bool is_printable(char32_t c) {
    const bool control = (c < 0x20 && c != '\t' && c != '\n') || (c >= 0x7F && c < 0xA0);
    return !control && c != 0xFFFE && c != 0xFFFF && c != not_a_character;
}

bool is_printable(std::string_view text) {
    while (!text.empty()) {
        if (!is_printable(take_character(text))) return false;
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
