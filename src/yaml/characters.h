#pragma once

#include <cstddef>
#include <string_view>

namespace sponno {

inline constexpr char32_t not_a_character = 0xFFFFFFFF;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Takes one character from the front of `rest`, which is not empty; or, if that is not UTF-8, one byte.
char32_t take_character(std::string_view& rest);

/// False for `not_a_character`, for what XML and PDF cannot hold, and for what a terminal would act on.
bool is_printable(char32_t c);

/// Whether some text is UTF-8 with no control characters but tab and "\n".
bool is_printable(std::string_view text);

/// How many characters some UTF-8 holds.
std::size_t character_count(std::string_view text);

/// The first `count` characters of some UTF-8.
std::string_view first_characters(std::string_view text, std::size_t count);

}  // namespace sponno
