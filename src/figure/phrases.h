#pragma once

#include <string>
#include <vector>

#include "drawing/drawing.h"
#include "figure/style.h"
#include "figure/verdict_sign.h"

namespace sponno {

struct Phrase {
    std::string text;
    Font font;
    Colour colour = style::ink;
    bool struck = false;
    std::string link;  ///< Where it leads, if anywhere.
};
using Phrases = std::vector<Phrase>;

/// The lines of a paragraph, each as wide as its words and `leading` times as high as the largest font.
std::vector<Drawing> set_lines(const Phrases& paragraph, double width, double leading = 1.25);
/// The same, stacked.
Drawing set_paragraph(const Phrases& paragraph, double width, double leading = 1.25);

Colour verdict_colour(const Palette& palette, VerdictSign sign);
/// A paragraph hanging from its sign, which takes the colour of its first words.
Drawing set_verdict(VerdictSign sign, const Phrases& paragraph, double width);

}  // namespace sponno
