#include "handout/typesetter.h"

#include <numeric>
#include <utility>

#include "drawing/shaping.h"
#include "handout/grid.h"
#include "handout/plates.h"

namespace sponno {
namespace {

constexpr Font body_font{10};
constexpr Font caption_font{9.5, true};
constexpr Font code_font{.points = 8.5, .mono = true};
constexpr double heading_points[] = {16, 13.5, 11.5, 10, 10, 10};
constexpr double leading = 1.36;
constexpr double paragraph_space = 2.4;
/// A line the full width of the sheet would be tiring to read.
constexpr double prose_width = 160;
constexpr double least_width = 70;
/// Lines. Code no longer than this is not split between sheets.
constexpr std::size_t short_listing = 20;

Phrases phrases_of(const Prose& prose, const Font& plain) {
    Phrases phrases;
    std::string linked;
    for (std::size_t i = 0; i < prose.size(); ++i) {
        const Run& run = prose[i];
        const Font font{plain.points * (run.code ? 0.92 : 1), plain.bold || run.bold, run.italic && !run.code,
                        run.code};
        switch (run.kind) {
            case Run::Kind::text: phrases.push_back({run.text, font, style::ink, run.struck}); break;
            case Run::Kind::line_break: phrases.push_back({"\n", font}); break;
            case Run::Kind::image:
                phrases.push_back({"[picture: " + (run.text.empty() ? run.image : run.text) + "]", font, style::muted});
                break;
            case Run::Kind::html: break;
        }
        // Paper cannot be clicked, so an outside link is spelled out after its words.
        linked += run.text;
        if (i + 1 < prose.size() && prose[i + 1].link == run.link) continue;
        if (run.link.find(':') != std::string::npos && !run.link.ends_with(linked)) {
            phrases.push_back({" (" + run.link + ")", {plain.points * 0.9}, style::muted});
        }
        linked.clear();
    }
    return phrases;
}

class Typesetter {
public:
    Typesetter(Paper paper, bool mark_failures) : paper_(paper), mark_failures_(mark_failures) {}

    void title(const Document& document, const Phrases& note) {
        lines({{document.title, title_font}}, 0, 1.2);

        if (!slabs_.empty()) slabs_[0].bookmark = Bookmark{document.title, 0};
        lines({{document.summary, {11}, style::muted}}, 1.5, leading);
        lines(note, 1, leading);
        for (Slab& slab : slabs_) slab.keep_with_next = true;
    }

    void blocks(const Blocks& all) {
        for (const Block& block : all) std::visit(*this, block.content);
    }

    void operator()(const Heading& heading) {
        const double points = heading_points[std::clamp(heading.level, 1, 6) - 1];
        const std::size_t first = lines(phrases_of(heading.text, {points, true}), points * 0.42, 1.25);
        for (std::size_t i = first; i < slabs_.size(); ++i) slabs_[i].keep_with_next = true;
        if (first < slabs_.size()) slabs_[first].bookmark = Bookmark{plain_text(heading.text), heading.level};
    }

    void operator()(const Paragraph& paragraph) { lines(phrases_of(paragraph.text, body_font), space(), leading); }

    void operator()(const List& list) {
        const auto marker = [&](std::size_t i) { return list.start ? std::to_string(*list.start + i) + "." : "•"; };
        const double indent = std::max(5.5, text_width(marker(list.items.size()), body_font) + 2);
        const bool was_tight = std::exchange(tight_, list.tight);
        const std::size_t start = slabs_.size();
        for (std::size_t i = 0; i < list.items.size(); ++i) {
            const std::size_t first = indented(list.items[i], indent);
            if (first == slabs_.size() || slabs_[first].full_width) {
                const auto place = slabs_.begin() + static_cast<std::ptrdiff_t>(first);
                slabs_.insert(
                    place, {.drawing = {0, body_font.em() * leading}, .space_before = space(), .keep_with_next = true});
            }
            Drawing mark = set_paragraph({{marker(i), body_font}}, prose_width, leading);
            const Point at{indent - mark.width - 1.8, 0};
            slabs_[first].drawing.place(std::move(mark), at);
        }
        tight_ = was_tight;
        if (start < slabs_.size()) slabs_[start].space_before = space();
    }

    void operator()(const BlockQuote& quote) {
        const std::size_t first = indented(quote.blocks, 5);
        for (std::size_t i = first; i < slabs_.size(); ++i) {
            Slab& slab = slabs_[i];
            const double top = i == first ? 0 : -slab.space_before;
            if (!slab.full_width) slab.drawing.line({{1, top}, {1, slab.drawing.height}}, {style::hairline, 0.7});
        }
    }

    void operator()(const CodeBlock& code) {
        constexpr double padding = 1.8;
        std::string text;
        for (const char c : code.text) text += c == '\t' ? "    " : std::string(1, c);
        const double width = wide();
        const std::size_t first = lines({{text, code_font}}, paragraph_space, 1.3, width - 2 * padding);
        for (std::size_t i = first; i < slabs_.size(); ++i) {
            const double above = i == first ? padding : 0;
            Drawing line{width, above + slabs_[i].drawing.height + (i + 1 == slabs_.size() ? padding : 0)};
            // Each strip laps the next, or a viewer would show a seam between them.
            line.fill(rectangle({}, width, line.height + 0.2), {0xf2f2f0});
            line.place(std::move(slabs_[i].drawing), {padding, above});
            slabs_[i].drawing = std::move(line);
            if (slabs_.size() - first <= short_listing) slabs_[i].keep_with_next = i + 1 < slabs_.size();
        }
    }

    void operator()(const Table& table) {
        Grid grid;
        for (const Table::Align align : table.columns) grid.alignments.push_back(static_cast<int>(align) / 2.0);
        for (const std::vector<Prose>& row : table.rows) {
            const Font font{9, grid.rows.empty()};
            std::vector<Phrases>& cells = grid.rows.emplace_back();
            for (const Prose& cell : row) cells.push_back(phrases_of(cell, font));
        }
        Slabs rows = set_grid(grid, wide());
        if (!rows.empty()) rows[0].space_before = paragraph_space;
        append(std::move(rows));
    }

    void operator()(const Divider& /*divider*/) {
        Drawing line{prose_width - indent_, 3};
        line.line({{0, 1.5}, {line.width, 1.5}}, {style::hairline, 0.25});
        slabs_.push_back({std::move(line), paragraph_space});
    }

    void operator()(const HtmlBlock& /*html*/) {}

    void operator()(const PlacedFigure& figure) {
        const PlayedScene& played = *figure.scene;
        if (plates_of_ != &played)
            plates_.emplace(played.scene, played.outcome, paper_, mark_failures_ && !played.outcome.ok());
        plates_of_ = &played;
        std::vector<std::size_t> chosen(figure.panel ? 1 : played.scene.figures.size());
        std::iota(chosen.begin(), chosen.end(), figure.panel.value_or(0));
        const Phrases caption = figure.caption.empty() ? Phrases{{played.scene.title, caption_font}}
                                                       : phrases_of(figure.caption, caption_font);
        Slabs rows = plates_->flowing(chosen, caption);
        append(std::move(rows));
        after_figure_ = slabs_.size();
    }

    Slabs finish() { return std::move(slabs_); }

private:
    [[nodiscard]] double space() const { return slabs_.size() == after_figure_ ? 4.5 : tight_ ? 0.6 : paragraph_space; }
    [[nodiscard]] double wide() const { return SheetShape(paper_, false).room_across() - indent_; }

    void append(Slabs more) {
        slabs_.insert(slabs_.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
    }

    /// Returns the index of the first line. Neither the first nor the last line is left on a sheet by itself.
    std::size_t lines(const Phrases& phrases, double space_before, double line_height, double width = 0) {
        const std::size_t first = slabs_.size();
        std::vector<Drawing> set = set_lines(phrases, width > 0 ? width : prose_width - indent_, line_height);
        for (std::size_t i = 0; i < set.size(); ++i) {
            slabs_.push_back(
                {std::move(set[i]), i == 0 ? space_before : 0, i + 1 < set.size() && (i == 0 || i + 2 == set.size())});
        }
        return first;
    }

    /// Returns the index of the first slab.
    std::size_t indented(const Blocks& inner, double by) {
        by = std::min(by, prose_width - least_width - indent_);
        const std::size_t first = slabs_.size();
        indent_ += by;
        blocks(inner);
        indent_ -= by;
        for (std::size_t i = first; i < slabs_.size(); ++i) {
            if (slabs_[i].full_width) continue;
            for (Drawing* drawing : {&slabs_[i].drawing, &slabs_[i].reminder})
                drawing->stack(std::exchange(*drawing, {}), 0, by);
        }
        return first;
    }

    Paper paper_;
    bool mark_failures_;
    Slabs slabs_;
    double indent_ = 0;
    bool tight_ = false;
    std::size_t after_figure_ = 0;
    /// A page often shows one scene a panel at a time.
    std::optional<Plates> plates_;
    const PlayedScene* plates_of_ = nullptr;
};

}  // namespace

Slabs typeset(const Document& document, const Phrases& note, Paper paper, bool mark_failures) {
    Typesetter typesetter(paper, mark_failures);
    typesetter.title(document, note);
    typesetter.blocks(document.blocks);
    return typesetter.finish();
}

}  // namespace sponno
