#pragma once

#include <map>
#include <string>
#include <string_view>

namespace sponno {

inline constexpr std::size_t max_photo_bytes = std::size_t{32} << 20U;

/// A picture of an author's own, made ready for paper: upright, on white, and no finer than a printer needs.
struct Photo {
    double width = 0;  ///< mm, as a browser would show it.
    double height = 0;
    int columns = 0;  ///< Of pixels in `bytes`.
    int rows = 0;
    bool jpeg = false;  ///< Or else PNG.
    std::string bytes;
};

/// By their paths from the top of the site.
using Photos = std::map<std::string, Photo>;

/// Reads a PNG, JPEG, GIF, WebP or SVG file. Throws `DrawingError` if it is damaged or too large.
Photo read_photo(std::string_view bytes);

}  // namespace sponno
