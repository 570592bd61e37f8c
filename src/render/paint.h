#pragma once

#include <cairo.h>

#include <memory>
#include <string>

#include "drawing/drawing.h"

// For this folder only.
namespace sponno {

struct SurfaceDeleter {
    void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
};
using Surface = std::unique_ptr<cairo_surface_t, SurfaceDeleter>;

struct PaintOptions {
    double units_per_mm = 1;
    bool whole_units = false;    ///< Rounds each coordinate, to keep a text format short.
    bool text_as_paths = false;  ///< Cairo 1.16 otherwise moves each letter of an image to a whole pixel.
    bool opaque = true;
    bool lettering = true;
};

/// Paints one page.
void paint(cairo_surface_t* surface, const Drawing& drawing, const PaintOptions& options);

/// A writer for Cairo's streams, whose closure is a `std::string`.
cairo_status_t append_to_string(void* closure, const unsigned char* data, unsigned size) noexcept;

/// Throws `DrawingError` unless all is well.
void require_success(cairo_status_t status);

}  // namespace sponno
