#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/edition.h"

namespace sponno {

/// mm. No coordinate or length in a file may be larger.
inline constexpr double max_length = 100'000;

/// A number as read from an author's text, or why it could not be.
struct Quantity {
    std::optional<double> value;
    std::string problem;
    std::string hint;
};

/// "12.5", "090" or "-1e3", with no unit.
Quantity parse_number(std::string_view text);
/// mm, from "30", "30 mm", "3cm", "2in", "2\"", "60p" or "1.5bw".
Quantity parse_length(std::string_view text, Units units);
/// Paces, from "200" or "200p".
Quantity parse_paces(std::string_view text);
/// Degrees, from "45", "45°" or "45 deg".
Quantity parse_angle(std::string_view text);
/// A bearing in [0, 360), from an angle or from "up", "right", "down" or "left".
Quantity parse_facing(std::string_view text);

/// Without the spaces at either end.
std::string_view trimmed(std::string_view text);

}  // namespace sponno
