#pragma once

#include "drawing/drawing.h"
#include "model/keywords.h"
#include "model/palette.h"

namespace sponno {
struct Element;
struct Scene;
}  // namespace sponno

/// The look of a figure. Lengths are mm on the paper.
namespace sponno::style {

inline constexpr Colour paper{0xffffff};
inline constexpr Colour ink{0x1a1a1a};
inline constexpr Colour muted{0x666666};
inline constexpr Colour hairline{0xb8b8b8};
inline constexpr Colour evidence{Palette{}[Tint::evidence]};
/// For what is wrong with a scene, as against a move in it.
inline constexpr Colour alarm{0xc0141c};

/// `share` of the way from one colour to another.
Colour mixed(Colour from, Colour to, double share);
/// The colour, darkened if it is too pale for words or thin lines on white.
Colour legible(Rgb colour);

/// An edition's colours for lines and words.
struct Inks {
    explicit Inks(const Palette& palette = {});

    Colour good, bad, doubt, evidence, umpire;
};

struct Livery {
    Colour fill;
    Colour edge;
    Colour lettering;
};

/// The edge and the lettering are chosen to show on any fill.
Livery livery(Rgb fill);
inline Livery livery(Side side, const Palette& palette = {}) {
    return livery(palette[side == Side::own ? Tint::own : Tint::enemy]);
}

/// The width of the heavy line inside a base's front edge.
inline constexpr double front_edge = 1.3;

inline constexpr Font label{7.5};
inline constexpr Font strong_label{7.5, true};
inline constexpr Font smallest{7};

}  // namespace sponno::style

namespace sponno {
/// An element's own colour, or else its side's in the scene's edition.
style::Livery livery_of(const Scene& scene, const Element& element);
}  // namespace sponno
