#pragma once

#include <array>
#include <cstdint>

#include "model/keywords.h"

namespace sponno {

/// 0xRRGGBB
using Rgb = std::uint32_t;

/// What an edition may colour.
enum class Tint { own, enemy, legal, illegal, undecided, evidence, umpire };
template <>
inline constexpr auto keywords<Tint> = word_list("own", "enemy", "legal", "illegal", "undecided", "evidence", "umpire");

struct Palette {
    /// By `Tint`. Own troops are pale and the enemy dark, so that a grey print and a colour-blind reader can tell them
    /// apart.
    std::array<Rgb, keywords<Tint>.size()> colours{0xcde8c0, 0xb5403a, 0x1d6b2f, 0xc0141c,
                                                   0x8a5a00, 0x1c4f9c, 0x5b2c86};

    [[nodiscard]] constexpr Rgb operator[](Tint tint) const { return colours[static_cast<std::size_t>(tint)]; }
};

/// How a piece of terrain is drawn, whatever it does to a move.
enum class Look { wood, hill, marsh, brush, water, village, road };
template <>
inline constexpr auto keywords<Look> = word_list("wood", "hill", "marsh", "brush", "water", "village", "road");

}  // namespace sponno
