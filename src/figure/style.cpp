#include "figure/style.h"

#include <cmath>

#include "model/scene.h"

namespace sponno {
namespace {

double channel(Rgb colour, int shift) { return colour >> shift & 0xffU; }

/// As a grey print shows it, from 0 to 1.
double lightness(Rgb colour) {
    return (0.299 * channel(colour, 16) + 0.587 * channel(colour, 8) + 0.114 * channel(colour, 0)) / 255;
}

/// The lightest that words on white may be, and the darkest that may carry black words.
constexpr double lightest_ink = 0.45;
constexpr double darkest_ground = 0.5;

}  // namespace

Colour style::mixed(Colour from, Colour to, double share) {
    Rgb rgb = 0;
    for (const int shift : {16, 8, 0})
        rgb = rgb << 8U |
              static_cast<Rgb>(std::lround(std::lerp(channel(from.rgb, shift), channel(to.rgb, shift), share)));
    return {rgb};
}

Colour style::legible(Rgb colour) {
    const double light = lightness(colour);
    return light > lightest_ink ? mixed({}, {colour}, lightest_ink / light) : Colour{colour};
}

style::Inks::Inks(const Palette& palette)
    : good(legible(palette[Tint::legal])),
      bad(legible(palette[Tint::illegal])),
      doubt(legible(palette[Tint::undecided])),
      evidence(legible(palette[Tint::evidence])),
      umpire(legible(palette[Tint::umpire])) {}

style::Livery style::livery(Rgb fill) {
    const double light = lightness(fill);
    // Taking most of the white out first leaves a pale colour's edge with its hue, and not grey.
    const double white = 0.85 * std::min({channel(fill, 16), channel(fill, 8), channel(fill, 0)});
    const Rgb pure = fill - static_cast<Rgb>(white) * 0x010101U;
    const Colour edge = mixed({}, {pure}, std::min(1.0, light * 0.32 / std::max(lightness(pure), 0.01)));
    // On a fill that is nearly black, only a paler front edge can be seen.
    return {{fill}, light < 0.18 ? mixed({fill}, paper, 0.5) : edge, light < darkest_ground ? paper : ink};
}

style::Livery livery_of(const Scene& scene, const Element& element) {
    return element.colour ? style::livery(*element.colour) : style::livery(element.side, scene.edition->colours);
}

}  // namespace sponno
