#include <fmt/format.h>

#include <boost/crc.hpp>
#include <cstdint>

#include "render/paint.h"
#include "render/render.h"

namespace sponno {
namespace {

constexpr double mm_per_inch = 25.4;
constexpr double max_side = 32'000;        // Cairo stops at 32,767.
constexpr double max_pixels = 50'000'000;  // 200 MB while it is drawn.

std::string big_endian(std::uint32_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

/// The chunk that gives the pixels in a metre, which Cairo has no call for.
std::string resolution_chunk(double dpi) {
    const std::string per_metre = big_endian(static_cast<std::uint32_t>(std::lround(dpi / mm_per_inch * 1000)));
    const std::string chunk = "pHYs" + per_metre + per_metre + '\1';
    boost::crc_32_type crc;
    crc.process_bytes(chunk.data(), chunk.size());
    return big_endian(9) + chunk + big_endian(crc.checksum());
}

}  // namespace

std::string render_png(const Drawing& drawing, double dpi) {
    if (!(dpi > 0)) throw DrawingError("the resolution of a PNG must be more than 0 dpi");
    const double scale = dpi / mm_per_inch;
    const double width = std::max(1.0, std::round(drawing.width * scale));
    const double height = std::max(1.0, std::round(drawing.height * scale));
    const double excess = std::max({width / max_side, height / max_side, std::sqrt(width * height / max_pixels)});
    if (excess > 1) {
        throw DrawingError(
            fmt::format("at {:g} dpi the PNG would be {:.0f} by {:.0f} pixels, which is too large: use "
                        "--dpi {:.0f} or less, or SVG or PDF",
                        dpi, width, height, std::floor(dpi / excess * 0.999)));
    }

    const Surface surface(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(width), static_cast<int>(height)));
    paint(surface.get(), drawing, {.units_per_mm = scale, .text_as_paths = true});
    std::string png;
    require_success(cairo_surface_write_to_png_stream(surface.get(), append_to_string, &png));
    constexpr std::size_t signature_and_header = 8 + 25;
    return png.insert(signature_and_header, resolution_chunk(dpi));
}

}  // namespace sponno
