#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "drawing/font.h"

namespace sponno {

/// Neighbouring glyphs from one font file. Lengths are in ems from the start of the baseline, with y down.
struct GlyphRun {
    struct Glyph {
        unsigned index = 0;
        double x = 0;
        double y = 0;
    };
    /// Some bytes of `text` and the glyphs that stand for them, so that a reader can copy the text from a PDF.
    struct Cluster {
        int bytes = 0;
        int glyphs = 0;
    };

    std::string file;
    int face = 0;  ///< Within a file that holds several.
    std::string text;
    std::vector<Glyph> glyphs;      ///< From the left.
    std::vector<Cluster> clusters;  ///< In the order of `text`.
    bool right_to_left = false;
};

struct ShapedText {
    std::vector<GlyphRun> runs;
    double width = 0;  ///< In ems. Nothing is hinted, so one shaping serves every size.
};

/// Shapes one line. The first call on a thread loads the fonts. Throws `MissingCharacter`.
std::shared_ptr<const ShapedText> shape(std::string_view text, const Font& font);

/// In mm.
inline double text_width(std::string_view text, const Font& font) { return shape(text, font)->width * font.em(); }

/// A name with marks round it, if it needs them to keep the words beside it running from left to right.
std::string set_apart(const std::string& name);

/// Valid UTF-8 that XML and PDF accept: each control character becomes a space.
std::string printable(std::string_view text);

}  // namespace sponno
