#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "drawing/font.h"

namespace sponno {

struct StyledText {
    std::string_view text;
    Font font;
};

struct WrappedLine {
    /// The part of one `StyledText` that falls on this line.
    struct Piece {
        std::size_t source = 0;
        std::string text;
        double x = 0;
        double width = 0;
    };

    std::vector<Piece> pieces;
    double width = 0;
};

/// Breaks a paragraph into lines of at most `width` mm: at each newline, between words, and inside a word that is
/// longer than a line.
std::vector<WrappedLine> wrap(std::span<const StyledText> paragraph, double width);

/// The text, or as much of it as fits with an ellipsis.
std::string shortened(std::string_view text, const Font& font, double width);

}  // namespace sponno
