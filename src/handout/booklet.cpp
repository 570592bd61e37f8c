#include "drawing/shaping.h"
#include "figure/phrases.h"
#include "handout/characters.h"
#include "handout/handout.h"
#include "handout/sheets.h"
#include "handout/typesetter.h"
#include "render/join.h"
#include "render/render.h"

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
    entry.regions.push_back({Region::Kind::link, page_anchor(page), {}, width, entry.height});
    return entry;
}

/// `starts` counts from the first page after the contents, which take `own_pages`.
PdfDocument contents(const std::string& title, std::span<const BookletPart> parts, std::span<const std::size_t> starts,
                     std::size_t own_pages, Paper paper, const Wording& words) {
    const double width = SheetShape(paper, false).room_across();
    Slabs slabs;
    slabs.push_back({set_paragraph({{title, title_font}}, width)});
    slabs.push_back({set_paragraph({{words.say("handout.booklet.note"), {10}, style::muted}}, width), 2});
    slabs.push_back({set_paragraph({{words.say("handout.booklet.contents"), {13.5, true}}}, width), 8});
    for (std::size_t i = 0; i < parts.size(); ++i)
        slabs.push_back({contents_entry(parts[i].title, own_pages + starts[i] + 1, width), 2});
    return paginate(std::move(slabs), paper, words, title, "");
}

}  // namespace

Handout booklet(const std::string& title, std::span<const BookletPart> parts, Paper paper, const Wording& words) {
    Characters characters;
    std::vector<BookletPart> entries;
    std::size_t pages = 0;
    std::vector<std::size_t> starts;
    for (const BookletPart& part : parts) {
        // A page's own handout has already told of what its title lacks.
        entries.push_back({Characters().for_paper(part.title)});
        starts.push_back(pages);
        pages += pdf_page_count(part.pdf);
    }
    const std::string printed = characters.for_paper(title);
    PdfDocument front = contents(printed, entries, starts, 1, paper, words);
    if (front.pages.size() > 1) front = contents(printed, entries, starts, front.pages.size(), paper, words);

    const std::string front_pdf = render_pdf(front);
    std::vector<PdfPart> bound{{words.say("handout.booklet.contents"), front_pdf}};
    for (const BookletPart& part : parts) bound.push_back({part.title, part.pdf});
    const PageNumbering numbering{words.say("handout.booklet.page"), style::strong_label, SheetShape::side,
                                  SheetShape::header_baseline};
    return {.pdf = join_pdfs(title, bound, numbering, words.language),
            .sheets = front.pages.size() + pages,
            .missing = std::move(characters.missing)};
}

}  // namespace sponno
