#include <cairo-pdf.h>

#include <cstring>

#include "drawing/shaping.h"
#include "render/join.h"
#include "render/paint.h"
#include "render/pdf_binder.h"
#include "render/render.h"

namespace sponno {
namespace {

cairo_status_t take_bytes(void* closure, unsigned char* data, unsigned size) {
    auto& rest = *static_cast<std::string_view*>(closure);
    if (size > rest.size()) return CAIRO_STATUS_READ_ERROR;
    std::memcpy(data, rest.data(), size);
    rest.remove_prefix(size);
    return CAIRO_STATUS_SUCCESS;
}

Surface surface_of(const Photo& photo) {
    std::string_view bytes = photo.bytes;
    if (!photo.jpeg) return Surface(cairo_image_surface_create_from_png_stream(take_bytes, &bytes));
    // Cairo puts a JPEG into the file as it is, and never looks at the pixels.
    Surface blank(cairo_image_surface_create(CAIRO_FORMAT_RGB24, photo.columns, photo.rows));
    require_success(cairo_surface_set_mime_data(blank.get(), CAIRO_MIME_TYPE_JPEG,
                                                reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                                                nullptr, nullptr));
    return blank;
}

void paint_photo(cairo_surface_t* page, const Region& region, const Photo& photo) {
    const Surface pixels = surface_of(photo);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo(cairo_create(page), cairo_destroy);
    cairo_scale(cairo.get(), 1 / mm_per_point, 1 / mm_per_point);
    cairo_translate(cairo.get(), region.at.x, region.at.y);
    cairo_scale(cairo.get(), region.width / photo.columns, region.height / photo.rows);
    cairo_set_source_surface(cairo.get(), pixels.get(), 0, 0);
    cairo_paint(cairo.get());
    require_success(cairo_status(cairo.get()));
}

/// Cairo's own file, of which we keep the pages and fonts. Its date and its version of Cairo stay behind.
std::string painted_pages(std::span<const Drawing> pages, bool opaque, const Photos* photos = nullptr) {
    std::string bytes;
    const Surface surface(cairo_pdf_surface_create_for_stream(append_to_string, &bytes, 1, 1));
    cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
    for (const Drawing& page : pages) {
        cairo_pdf_surface_set_size(surface.get(), page.width / mm_per_point, page.height / mm_per_point);
        paint(surface.get(), page, {.units_per_mm = 1 / mm_per_point, .opaque = opaque});
        for (const Region& region : page.regions) {
            if (region.kind == Region::Kind::photo && photos)
                paint_photo(surface.get(), region, photos->at(region.name));
        }
        cairo_surface_show_page(surface.get());
    }
    cairo_surface_finish(surface.get());
    require_success(cairo_surface_status(surface.get()));
    return bytes;
}

/// The pages are apart from the rest so that one drawing need not be copied.
std::string bound(std::span<const Drawing> pages, const PdfDocument& document) {
    const std::string bytes = painted_pages(pages, true, document.photos);
    PdfBinder::Source source(bytes);
    PdfBinder binder;
    for (std::size_t page = 0; page < pages.size(); ++page) {
        binder.add_page(source, page);
        for (const Region& region : pages[page].regions) binder.add_region(page, region);
    }
    for (const Bookmark& bookmark : document.bookmarks) binder.add_bookmark(bookmark);
    return binder.finish(document.title, document.language, document.root);
}

}  // namespace

std::string render_pdf(const PdfDocument& document) { return bound(document.pages, document); }

std::string render_pdf(const Drawing& drawing) {
    return bound({&drawing, 1}, {.title = drawing.title, .language = drawing.language});
}

std::size_t pdf_page_count(std::string_view pdf) { return PdfReader(pdf).pages().size(); }

std::string join_pdfs(const std::string& title, std::span<const PdfPart> parts, const PageNumbering& numbering,
                      const std::string& language) {
    // The ten digits and the word are drawn once, and every page number is put together from them.
    const Font& font = numbering.font;
    std::vector<Drawing> pieces;
    for (int i = 0; i <= 10; ++i) {
        const std::string words = i < 10 ? std::to_string(i) : numbering.word + " ";
        pieces.emplace_back(Drawing{text_width(words, font), 2 * font.em()}).add(Text{words, font, {0, font.em()}});
    }
    const std::string piece_bytes = painted_pages(pieces, false);
    PdfBinder::Source piece_file(piece_bytes);
    PdfBinder binder;
    std::vector<std::size_t> forms;
    for (std::size_t i = 0; i < pieces.size(); ++i) forms.push_back(binder.page_as_form(piece_file, i));

    const auto stamps_for = [&](std::size_t number) {
        std::vector<PdfBinder::Stamp> stamps;
        double left = numbering.right_margin;
        const auto prepend = [&](std::size_t piece) {
            left += pieces[piece].width;
            stamps.insert(stamps.begin(), {forms[piece], {left, numbering.baseline + font.em()}});
        };
        for (; number > 0; number /= 10) prepend(number % 10);
        prepend(10);
        return stamps;
    };

    std::size_t size = 0;
    for (const PdfPart& part : parts) size += part.pdf.size();
    binder.expect(size + size / 4);
    std::size_t count = 0;
    for (const PdfPart& part : parts) {
        PdfBinder::Source source(part.pdf);
        const std::size_t first = count;
        for (std::size_t page = 0; page < source.file.pages().size(); ++page) {
            binder.add_page(source, page, stamps_for(++count));
            binder.add_region(count - 1, {Region::Kind::anchor, page_anchor(count)});
        }
        binder.add_regions(source, first);
        binder.add_bookmark({part.bookmark, 0, first, 0});
        binder.add_bookmarks(source, first);
    }
    return binder.finish(title, language, "");
}

}  // namespace sponno
