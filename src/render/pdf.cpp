#include <cairo-pdf.h>

#include "drawing/shaping.h"
#include "render/join.h"
#include "render/paint.h"
#include "render/pdf_binder.h"
#include "render/render.h"

namespace sponno {
namespace {

/// Cairo's own file, of which we keep the pages and fonts. Its date and its version of Cairo stay behind.
std::string painted_pages(std::span<const Drawing> pages, bool opaque) {
    std::string bytes;
    const Surface surface(cairo_pdf_surface_create_for_stream(append_to_string, &bytes, 1, 1));
    cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
    for (const Drawing& page : pages) {
        cairo_pdf_surface_set_size(surface.get(), page.width / mm_per_point, page.height / mm_per_point);
        paint(surface.get(), page, {.units_per_mm = 1 / mm_per_point, .opaque = opaque});
        cairo_surface_show_page(surface.get());
    }
    cairo_surface_finish(surface.get());
    require_success(cairo_surface_status(surface.get()));
    return bytes;
}

std::string bound(const std::string& title, std::span<const Drawing> pages, std::span<const Bookmark> bookmarks) {
    const std::string bytes = painted_pages(pages, true);
    PdfBinder::Source source(bytes);
    PdfBinder binder;
    for (std::size_t page = 0; page < pages.size(); ++page) binder.add_page(source, page);
    for (const Bookmark& bookmark : bookmarks) binder.add_bookmark(bookmark);
    return binder.finish(title);
}

}  // namespace

std::string render_pdf(const PdfDocument& document) {
    return bound(document.title, document.pages, document.bookmarks);
}

std::string render_pdf(const Drawing& drawing) { return bound(drawing.title, {&drawing, 1}, {}); }

std::size_t pdf_page_count(std::string_view pdf) { return PdfReader(pdf).pages().size(); }

std::string join_pdfs(const std::string& title, std::span<const PdfPart> parts, const PageNumbering& numbering) {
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
        for (std::size_t page = 0; page < source.file.pages().size(); ++page)
            binder.add_page(source, page, stamps_for(++count));
        binder.add_bookmark({part.bookmark, 0, first, 0});
        binder.add_bookmarks(source, first);
    }
    return binder.finish(title);
}

}  // namespace sponno
