#include "render/paint.h"

#include <cairo-ft.h>
#include <fmt/format.h>

#include <array>
#include <map>
#include <vector>

#include "drawing/drawing_error.h"
#include "drawing/shaping.h"

namespace sponno {
namespace {

template <auto destroy>
struct Destroyer {
    template <typename Handle>
    void operator()(Handle* handle) const {
        destroy(handle);
    }
};
using FontFace = std::unique_ptr<cairo_font_face_t, Destroyer<cairo_font_face_destroy>>;

/// The face has a FreeType library to itself, since Cairo may let go of it on any thread.
FontFace open_face(const GlyphRun& run) {
    FT_Library library = nullptr;
    FT_Face opened = nullptr;
    if (FT_Init_FreeType(&library) != 0 || FT_New_Face(library, run.file.c_str(), run.face, &opened) != 0) {
        FT_Done_FreeType(library);
        throw DrawingError("cannot read the font " + run.file);
    }
    FontFace face(cairo_ft_font_face_create_for_ft_face(opened, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP));
    static const cairo_user_data_key_t key{};
    require_success(cairo_font_face_set_user_data(face.get(), &key, library,
                                                  [](void* done) { FT_Done_FreeType(static_cast<FT_Library>(done)); }));
    return face;
}

/// Cairo locks a face while it draws with it, so threads that shared one would wait on each other.
cairo_font_face_t* face_for(const GlyphRun& run) {
    thread_local std::map<std::string, std::map<int, FontFace>> faces;
    FontFace& face = faces[run.file][run.face];
    if (!face) face = open_face(run);
    return face.get();
}

class Painter {
public:
    Painter(cairo_surface_t* surface, const PaintOptions& options)
        : owner_(cairo_create(surface)), cairo_(owner_.get()), options_(options) {
        const std::unique_ptr<cairo_font_options_t, Destroyer<cairo_font_options_destroy>> font(
            cairo_font_options_create());
        cairo_font_options_set_hint_metrics(font.get(), CAIRO_HINT_METRICS_OFF);
        cairo_font_options_set_hint_style(font.get(), CAIRO_HINT_STYLE_NONE);
        cairo_set_font_options(cairo_, font.get());
        cairo_set_miter_limit(cairo_, 4);
    }

    void background() {
        cairo_set_source_rgb(cairo_, 1, 1, 1);
        cairo_paint(cairo_);
    }

    void operator()(const Shape& shape) {
        for (const Contour& contour : shape.contours) {
            cairo_new_sub_path(cairo_);
            for (const Point point : contour.points) cairo_line_to(cairo_, device(point.x), device(point.y));
            if (contour.closed) cairo_close_path(cairo_);
        }
        if (shape.fill) {
            use(*shape.fill);
            cairo_fill_preserve(cairo_);
        }
        if (shape.pen) {
            use(*shape.pen);
            cairo_stroke_preserve(cairo_);
        }
        cairo_new_path(cairo_);
    }

    void operator()(const Text& text) {
        if (!options_.lettering) return;
        const Point along = Point{std::cos(radians(text.angle)), std::sin(radians(text.angle))} * text.font.em();
        const Point down{-along.y, along.x};
        const double scale = options_.units_per_mm;
        const cairo_matrix_t matrix{along.x * scale, along.y * scale, down.x * scale, down.y * scale, 0, 0};
        use(text.colour);
        const auto shaped = shape(text.text, text.font);
        for (const GlyphRun& run : shaped->runs) {
            cairo_set_font_face(cairo_, face_for(run));
            cairo_set_font_matrix(cairo_, &matrix);
            glyphs_.clear();
            for (const GlyphRun::Glyph& glyph : run.glyphs) {
                const Point at = text.at + along * glyph.x + down * glyph.y;
                glyphs_.push_back({glyph.index, device(at.x), device(at.y)});
            }
            show(run);
        }
    }

    void finish() { require_success(cairo_status(cairo_)); }

private:
    [[nodiscard]] double device(double mm) const {
        const double units = mm * options_.units_per_mm;
        return options_.whole_units ? std::round(units) : units;
    }

    void use(Colour colour) {
        const auto channel = [&](int shift) { return ((colour.rgb >> shift) & 0xff) / 255.0; };
        cairo_set_source_rgba(cairo_, channel(16), channel(8), channel(0), colour.opacity);
    }

    void use(const Pen& pen) {
        use(pen.colour);
        const double scale = options_.units_per_mm;
        cairo_set_line_width(cairo_, pen.width * scale);
        const std::array dashes{pen.dash * scale, pen.space * scale};
        cairo_set_dash(cairo_, dashes.data(), pen.dash > 0 ? 2 : 0, 0);
        cairo_set_line_cap(cairo_, pen.round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
        cairo_set_line_join(cairo_, pen.round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    }

    void show(const GlyphRun& run) {
        const auto count = static_cast<int>(glyphs_.size());
        if (options_.text_as_paths) {
            cairo_glyph_path(cairo_, glyphs_.data(), count);
            cairo_fill(cairo_);
            return;
        }
        clusters_.clear();
        for (const GlyphRun::Cluster& cluster : run.clusters) clusters_.push_back({cluster.bytes, cluster.glyphs});
        cairo_show_text_glyphs(cairo_, run.text.data(), static_cast<int>(run.text.size()), glyphs_.data(), count,
                               clusters_.data(), static_cast<int>(clusters_.size()),
                               run.right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t{});
    }

    std::unique_ptr<cairo_t, Destroyer<cairo_destroy>> owner_;
    cairo_t* cairo_;
    PaintOptions options_;
    std::vector<cairo_glyph_t> glyphs_;
    std::vector<cairo_text_cluster_t> clusters_;
};

}  // namespace

void paint(cairo_surface_t* surface, const Drawing& drawing, const PaintOptions& options) {
    // Cairo keeps coordinates in 24 bits with a sign, and wraps round in silence.
    const double limit = 8'000'000 / options.units_per_mm;
    if (!(drawing.width <= limit && drawing.height <= limit)) {
        throw DrawingError(fmt::format("the figure would be {:.0f} by {:.0f} mm, and the most is {:.0f} mm a side",
                                       drawing.width, drawing.height, limit));
    }
    Painter painter(surface, options);
    if (options.opaque) painter.background();
    for (const Drawing::Item& item : drawing.items) std::visit(painter, item);
    painter.finish();
}

cairo_status_t append_to_string(void* closure, const unsigned char* data, unsigned size) noexcept {
    try {
        static_cast<std::string*>(closure)->append(reinterpret_cast<const char*>(data), size);
        return CAIRO_STATUS_SUCCESS;
    } catch (const std::bad_alloc&) {
        return CAIRO_STATUS_NO_MEMORY;
    }
}

void require_success(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS)
        throw DrawingError(std::string("cannot draw: ") + cairo_status_to_string(status));
}

}  // namespace sponno
