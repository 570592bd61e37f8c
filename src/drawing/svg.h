#pragma once

#include <string>
#include <string_view>

#include "drawing/drawing.h"

// The parts of an SVG file that need no library.
namespace sponno {

enum class Lettering {
    outlines,  ///< Needs no font.
    text,      ///< Can be edited.
    fitted,    ///< Text that is stretched to the width that we measured, whatever font a reader has.
};

struct SvgOptions {
    Lettering lettering = Lettering::outlines;
    /// Starts every id: ASCII letters, digits, `-` and `_`, with a letter first.
    std::string id_prefix;
};

/// Shapes are written in whole twentieths of a mm.
inline constexpr double svg_units_per_mm = 20;

/// Path data, as short as it can be written: relative, in whole units.
class SvgPath {
public:
    explicit SvgPath(std::string& out) : out_(out) {}

    void move(long x, long y);
    void line(long x, long y);
    void quadratic(long x1, long y1, long x, long y);
    void cubic(long x1, long y1, long x2, long y2, long x, long y);
    void close();

private:
    void command(char letter);
    void number(long value);
    void offset(long x, long y);

    std::string& out_;
    char last_ = 0;
    long x_ = 0, y_ = 0, start_x_ = 0, start_y_ = 0;
};

/// Appends a number with at most two decimals.
void append_svg_number(std::string& out, double value);
/// Appends ` fill="#c0141c"` or the like, and its opacity if it has one.
void append_svg_paint(std::string& out, std::string_view property, Colour colour);

/// All the lettering, as `<text>`.
std::string svg_text(const Drawing& drawing, bool fitted);

/// A whole file, whose `viewBox` is the drawing's in mm. `shapes` are in `svg_units_per_mm`, and unfilled unless they
/// say otherwise. It has no XML declaration, so it can be inlined in HTML as it is.
std::string svg_document(const Drawing& drawing, std::string_view id_prefix, std::string_view shapes,
                         std::string_view lettering);

/// For where there is no Cairo and no font file, as in a browser. The lettering is always text.
std::string write_plain_svg(const Drawing& drawing, const SvgOptions& options = {});

}  // namespace sponno
