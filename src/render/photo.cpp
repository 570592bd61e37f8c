#include "render/photo.h"

#include <fmt/format.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <mutex>

#include "drawing/drawing_error.h"

namespace sponno {
namespace {

constexpr double max_photo_pixels = 64e6;
/// About 280 dpi across a column of prose.
constexpr double longest_side = 1800;
constexpr double mm_per_css_pixel = 25.4 / 96;

struct Unref {
    void operator()(gpointer object) const { g_object_unref(object); }
};
using Pixbuf = std::unique_ptr<GdkPixbuf, Unref>;

/// What the file says of itself before its pixels are read.
struct Header {
    int width = 0;
    int height = 0;
    double scale = 1;
    bool lossy = false;

    [[nodiscard]] bool too_large() const { return static_cast<double>(width) * height > max_photo_pixels; }
};

void choose_size(GdkPixbufLoader* loader, int width, int height, Header* header) {
    *header = {width, height};
    if (header->too_large()) return gdk_pixbuf_loader_set_size(loader, 0, 0);
    GdkPixbufFormat* format = gdk_pixbuf_loader_get_format(loader);
    const std::unique_ptr<char, decltype(&g_free)> name(gdk_pixbuf_format_get_name(format), g_free);
    header->lossy = g_str_equal(name.get(), "jpeg") || g_str_equal(name.get(), "webp");
    const double scale = longest_side / std::max(width, height);
    if (scale >= 1 && !gdk_pixbuf_format_is_scalable(format)) return;
    header->scale = scale;
    const auto scaled = [&](int side) { return std::max(1, static_cast<int>(std::lround(side * scale))); };
    gdk_pixbuf_loader_set_size(loader, scaled(width), scaled(height));
}

/// The loader fills out a PNG or a JPEG that was cut short, in silence. In a whole JPEG, a marker ends the last scan.
bool is_cut_short(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return bytes.rfind("IEND") == std::string_view::npos;
    const std::size_t scan = bytes.rfind("\xff\xda");
    if (!bytes.starts_with("\xff\xd8") || scan == std::string_view::npos) return false;
    const auto is_marker = [](char first, char second) {
        const auto code = static_cast<unsigned char>(second);
        return first == '\xff' && code != 0 && (code < 0xd0 || code > 0xd7);
    };
    const std::string_view rest = bytes.substr(scan + 2);
    return std::adjacent_find(rest.begin(), rest.end(), is_marker) == rest.end();
}

Pixbuf upright_pixels(std::string_view bytes, Header& header) {
    const std::unique_ptr<GdkPixbufLoader, Unref> loader(gdk_pixbuf_loader_new());
    g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(choose_size), &header);
    const bool written =
        !bytes.empty() &&
        gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()), bytes.size(), nullptr);
    const bool whole = gdk_pixbuf_loader_close(loader.get(), nullptr) && written;
    if (header.too_large()) {
        throw DrawingError(
            fmt::format("it is {} by {} pixels, and the limit is 64 million", header.width, header.height));
    }
    GdkPixbuf* pixels = whole && !is_cut_short(bytes) ? gdk_pixbuf_loader_get_pixbuf(loader.get()) : nullptr;
    if (pixels == nullptr) throw DrawingError("it is damaged, or is not a PNG, JPEG, GIF, WebP or SVG picture");
    return Pixbuf(gdk_pixbuf_apply_embedded_orientation(pixels));
}

}  // namespace

Photo read_photo(std::string_view bytes) {
    if (bytes.size() > max_photo_bytes) throw DrawingError("it is larger than the limit of 32 MiB");
    // One at a time, since each may take 250 MB while it is read.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    Header header;
    const Pixbuf pixels = upright_pixels(bytes, header);
    if (!pixels) throw std::bad_alloc();
    Photo photo{.columns = gdk_pixbuf_get_width(pixels.get()),
                .rows = gdk_pixbuf_get_height(pixels.get()),
                .jpeg = header.lossy};
    photo.width = photo.columns / header.scale * mm_per_css_pixel;
    photo.height = photo.rows / header.scale * mm_per_css_pixel;

    const Pixbuf flat(gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, photo.columns, photo.rows));
    if (!flat) throw std::bad_alloc();
    gdk_pixbuf_fill(flat.get(), 0xffffffff);
    gdk_pixbuf_composite(pixels.get(), flat.get(), 0, 0, photo.columns, photo.rows, 0, 0, 1, 1, GDK_INTERP_NEAREST,
                         255);
    gchar* saved = nullptr;
    gsize size = 0;
    if (!gdk_pixbuf_save_to_buffer(flat.get(), &saved, &size, photo.jpeg ? "jpeg" : "png", nullptr,
                                   photo.jpeg ? "quality" : "compression", photo.jpeg ? "88" : "1", nullptr)) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<gchar, decltype(&g_free)> owner(saved, g_free);
    photo.bytes.assign(saved, size);
    return photo;
}

}  // namespace sponno
