#include "drawing/shaping.h"
#include "figure/phrases.h"
#include "handout/handout.h"
#include "handout/sheets.h"
#include "handout/typesetter.h"
#include "render/join.h"

namespace sponno {
namespace {

constexpr Font entry_font{11};

Drawing contents_entry(const std::string& title, std::size_t page, double width) {
    std::vector<Drawing> lines = set_lines({{title, entry_font}}, width - 20);
    const double words_end = lines.empty() ? 0 : lines.back().width;
    Drawing entry{width, lines.empty() ? entry_font.em() * 1.25 : 0};
    for (Drawing& line : lines) entry.stack(std::move(line));

    const std::string number = std::to_string(page);
    const double baseline = entry.height - entry_font.em() * 0.325;
    const double number_start = width - text_width(number, entry_font);
    entry.line({{number_start - 2, baseline}, {words_end + 2, baseline}},
               {.colour = style::muted, .width = 0.3, .dash = 0.01, .space = 1.5, .round = true});
    entry.add(Text{number, entry_font, {number_start, baseline}, style::ink});
    return entry;
}

/// `starts` counts from the first page after the contents, which take `own_pages`.
PdfDocument contents(const std::string& title, std::span<const BookletPart> parts, std::span<const std::size_t> starts,
                     std::size_t own_pages, Paper paper) {
    const double width = SheetShape(paper, false).room_across();
    Slabs slabs;
    slabs.push_back({set_paragraph({{title, title_font}}, width)});
    slabs.push_back(
        {set_paragraph(
             {{"Figures are at true size unless they say otherwise, so real bases can be put on the paper. Check the "
               "ruler at the foot of the sheet first.",
               {10},
               style::muted}},
             width),
         2});
    slabs.push_back({set_paragraph({{"Contents", {13.5, true}}}, width), 8});
    for (std::size_t i = 0; i < parts.size(); ++i)
        slabs.push_back({contents_entry(parts[i].title, own_pages + starts[i] + 1, width), 2});
    return paginate(std::move(slabs), paper, title, "");
}

}  // namespace

std::string booklet(const std::string& title, std::span<const BookletPart> parts, Paper paper) {
    std::size_t pages = 0;
    std::vector<std::size_t> starts;
    for (const BookletPart& part : parts) {
        starts.push_back(pages);
        pages += pdf_page_count(part.pdf);
    }
    PdfDocument front = contents(title, parts, starts, 1, paper);
    if (front.pages.size() > 1) front = contents(title, parts, starts, front.pages.size(), paper);

    const std::string front_pdf = render_pdf(front);
    std::vector<PdfPart> bound{{"Contents", front_pdf}};
    for (const BookletPart& part : parts) bound.push_back({part.title, part.pdf});
    return join_pdfs(title, bound, {"Page", style::strong_label, SheetShape::side, SheetShape::header_baseline});
}

}  // namespace sponno
