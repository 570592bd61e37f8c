#pragma once

#include "drawing/drawing.h"
#include "model/keywords.h"

/// The look of a figure. Lengths are mm on the paper.
namespace sponno::style {

inline constexpr Colour paper{0xffffff};
inline constexpr Colour ink{0x1a1a1a};
inline constexpr Colour muted{0x666666};
inline constexpr Colour hairline{0xb8b8b8};
inline constexpr Colour good{0x1d6b2f};
inline constexpr Colour bad{0xc0141c};
inline constexpr Colour doubt{0x8a5a00};
inline constexpr Colour evidence{0x1c4f9c};

struct Livery {
    Colour fill;
    Colour edge;
    Colour lettering;
};

/// Own troops are pale and the enemy dark, so that a grey print and a colour-blind reader can tell them apart.
constexpr Livery livery(Side side) {
    return side == Side::own ? Livery{{0xcde8c0}, {0x22592a}, ink} : Livery{{0xb5403a}, {0x3d0a0a}, paper};
}

/// The width of the heavy line inside a base's front edge.
inline constexpr double front_edge = 1.3;

inline constexpr Font label{7.5};
inline constexpr Font strong_label{7.5, true};
inline constexpr Font smallest{7};

}  // namespace sponno::style
