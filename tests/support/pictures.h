#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "drawing/drawing.h"

namespace sponno::testing {

/// A picture as another program has rasterised it, at ten pixels a mm.
class Raster {
public:
    static Raster of_svg(std::string_view svg);
    /// `page` counts from 1.
    static Raster of_pdf(std::string_view pdf, int page = 1);

    /// What the pixels of about that colour cover, in mm from the top left.
    [[nodiscard]] Bounds extent_of(Colour colour) const;
    /// From 0 for black to 255 for white, at a place in mm.
    [[nodiscard]] double grey_at(Point mm) const;

private:
    explicit Raster(const std::string& ppm);

    std::size_t width_ = 0;
    std::string pixels_;
};

/// What `pdftotext` finds, with each stretch of white space as one space. Page 0 is all of them.
std::string text_of_pdf(std::string_view pdf, int page = 0);
/// The output of a program that is given the PDF as its last argument. Throws if it fails or warns.
std::string inspect_pdf(std::string_view pdf, std::vector<std::string> command);

std::vector<Text> texts_of(const Drawing& drawing);
/// All of them, with a space after each.
std::string words_of(const Drawing& drawing);

}  // namespace sponno::testing
