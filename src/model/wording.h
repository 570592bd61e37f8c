#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/keywords.h"

namespace sponno {

/// What stands for one `{name}` in a phrase.
struct Filler {
    std::string_view name;
    std::string text;
};

/// The phrase with each `{name}` replaced, in one pass. Other braces stay as they are.
std::string fill_phrase(std::string_view phrase, std::span<const Filler> fillers);
/// The names of a phrase's placeholders, which are made of small ASCII letters, digits and `_`.
std::vector<std::string_view> placeholders_in(std::string_view phrase);

/// Every word that a reader sees, by dotted key: an edition's own phrases over the built-in English.
/// What it gives is plain text, which a caller escapes for its own output.
class Wording {
public:
    using Builtin = const std::string* (*)(std::string_view key);

    std::string language = "en";  ///< A BCP 47 tag, of letters, digits and hyphens.
    Builtin builtin = nullptr;
    std::map<std::string, std::string, std::less<>> own;

    /// With its placeholders unfilled, or null.
    [[nodiscard]] const std::string* find(std::string_view key) const;

    /// An unknown key is a fault in the program, and throws `std::logic_error`.
    [[nodiscard]] std::string say(std::string_view key, std::span<const Filler> fillers) const;
    [[nodiscard]] std::string say(std::string_view key, std::initializer_list<Filler> fillers = {}) const {
        return say(key, std::span(fillers.begin(), fillers.size()));
    }
    /// Says `key`.one or `key`.many, in which `{count}` is the number.
    [[nodiscard]] std::string count(std::string_view key, std::size_t number,
                                    std::initializer_list<Filler> fillers = {}) const;

    /// "A, B and C"
    [[nodiscard]] std::string list(const std::vector<std::string>& items) const;
    /// "A, B or C"
    [[nodiscard]] std::string choices(const std::vector<std::string>& items) const;
    /// "81", "62.5": to at most so many places, with the edition's decimal mark.
    [[nodiscard]] std::string number(double value, int places = 1) const;
    /// "26.2°"
    [[nodiscard]] std::string angle(double degrees) const;
};

enum class LengthUnit { mm, paces, inches };
template <>
inline constexpr auto keywords<LengthUnit> = word_list("mm", "paces", "inches");

/// Words lengths, given in mm, in the unit that the reader wants.
struct Ruler {
    const Wording& words;
    LengthUnit unit = LengthUnit::mm;
    double pace = 1;  ///< mm.

    /// "62.5 mm", "125p" or "2.46 in". It takes more places than usual rather than seem to be 0, or to be equal to
    /// `unlike`, when it is not.
    [[nodiscard]] std::string length(double mm, std::optional<double> unlike = std::nullopt) const;
    /// "72 of 75 mm"
    [[nodiscard]] std::string part_of(double mm, double whole) const;
    /// The number alone.
    [[nodiscard]] std::string number(double mm, std::optional<double> unlike = std::nullopt) const;
    [[nodiscard]] double mm_per_unit() const;
};

}  // namespace sponno
