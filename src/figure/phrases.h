#pragma once

#include <string>
#include <vector>

#include "drawing/drawing.h"
#include "figure/style.h"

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

/// A paragraph hanging from a tick, a cross or a question mark.
Drawing set_verdict(Verdict verdict, const Phrases& paragraph, double width);
Colour verdict_colour(Verdict verdict);

}  // namespace sponno
