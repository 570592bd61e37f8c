#include "handout/typesetter.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "drawing/shaping.h"
#include "handout/grid.h"
#include "handout/plates.h"
#include "handout/prose.h"
#include "page/address.h"
#include "page/site_paths.h"

namespace sponno {
namespace {

constexpr Font caption_font{9.5, true};
constexpr Font code_font{.points = 8.5, .mono = true};
constexpr double heading_points[] = {16, 13.5, 11.5, 10, 10, 10};
constexpr double paragraph_space = 2.4;
constexpr double least_width = 70;
/// Lines. Code no longer than this is not split between sheets.
constexpr std::size_t short_listing = 20;

/// The sizes that differ when paper is to be saved.
struct Look {
    Font body;
    double leading = 0;
    double prose_width = 0;  ///< A line the full width of the sheet is tiring to read.
    double heading_scale = 1;
    double picture_height = 0;
};
constexpr Look roomy{{10}, 1.36, 160, 1, 110};
constexpr Look compact{{9}, 1.25, 186, 0.88, 65};

class Typesetter {
public:
    Typesetter(const Document& document, const HandoutOptions& options, Characters& characters)
        : document_(document),
          options_(options),
          characters_(characters),
          address_(percent_encoded(site_path::page(document.name))),
          prose_(options, address_, characters),
          look_(options.size == HandoutSize::fit ? compact : roomy) {}

    void title(const Phrases& note) {
        lines({{characters_.for_paper(document_.title), title_font}}, 0, 1.2);
        if (!slabs_.empty()) slabs_[0].bookmark = Bookmark{document_.title, 0};
        anchor(0, "");
        lines({{characters_.for_paper(document_.summary), {11}, style::muted}}, 1.5, look_.leading);
        lines(note, 1, look_.leading);
        for (Slab& slab : slabs_) slab.keep_with_next = true;
    }

    void blocks(const Blocks& all) {
        for (const Block& block : all) std::visit(*this, block.content);
    }

    void operator()(const Heading& heading) {
        const double points = heading_points[std::clamp(heading.level, 1, 6) - 1] * look_.heading_scale;
        const std::size_t first = lines(prose_.phrases(heading.text, {points, true}), points * 0.42, 1.25);
        for (std::size_t i = first; i < slabs_.size(); ++i) slabs_[i].keep_with_next = true;
        if (first < slabs_.size()) slabs_[first].bookmark = Bookmark{plain_text(heading.text), heading.level};
        anchor(first, heading.id);
    }

    void operator()(const Paragraph& paragraph) { flow(paragraph.text); }

    void operator()(const List& list) {
        if (!list.notes.empty()) {
            (*this)(Divider());
            slabs_.back().keep_with_next = true;
            look_.body.points -= 1.5;
        }
        const auto marker = [&](std::size_t i) { return list.start ? std::to_string(*list.start + i) + "." : "•"; };
        const double indent = std::max(5.5, text_width(marker(list.items.size()), look_.body) + 2);
        const bool was_tight = std::exchange(tight_, list.tight);
        const std::size_t start = slabs_.size();
        for (std::size_t i = 0; i < list.items.size(); ++i) {
            const std::size_t first = indented(list.items[i], indent);
            if (first == slabs_.size() || slabs_[first].full_width) {
                const auto place = slabs_.begin() + static_cast<std::ptrdiff_t>(first);
                slabs_.insert(
                    place,
                    {.drawing = {0, look_.body.em() * look_.leading}, .space_before = space(), .keep_with_next = true});
            }
            Drawing mark = set_paragraph({{marker(i), look_.body}}, look_.prose_width, look_.leading);
            const Point at{indent - mark.width - 1.8, 0};
            // The mark goes first, so that the words are read aloud and copied in order.
            Drawing& line = slabs_[first].drawing;
            Drawing item = std::exchange(line, Drawing{line.width, line.height});
            line.place(std::move(mark), at);
            line.place(std::move(item), {});
            if (!list.notes.empty()) anchor(first, list.notes[i].id);
        }
        tight_ = was_tight;
        if (start < slabs_.size()) slabs_[start].space_before = space();
    }

    void operator()(const BlockQuote& quote) {
        const std::size_t first = slabs_.size();
        if (!quote.alert.empty()) {
            const Run name{.text = options_.words.say("site.alert." + quote.alert), .bold = true};
            indented({{Paragraph{{name}}}}, 5);
            if (first < slabs_.size()) slabs_.back().keep_with_next = true;
        }
        const std::size_t body = indented(quote.blocks, 5);
        if (body > first && body < slabs_.size()) slabs_[body].space_before = 0;
        const Pen bar{quote.alert.empty() ? style::hairline : style::ink, 0.7};
        for (std::size_t i = first; i < slabs_.size(); ++i) {
            Slab& slab = slabs_[i];
            const double top = i == first ? 0 : -slab.space_before;
            if (!slab.full_width) slab.drawing.line({{1, top}, {1, slab.drawing.height}}, bar);
        }
    }

    void operator()(const CodeBlock& code) {
        constexpr double padding = 1.8;
        std::string text;
        for (const char c : code.text) text += c == '\t' ? "    " : std::string(1, c);
        const double width = wide();
        const std::size_t first =
            lines({{characters_.for_paper(text), code_font}}, paragraph_space, 1.3, width - 2 * padding);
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
        Grid grid = grid_of(table, 9);
        for (double points = 8; points >= 7 && !fits_across(grid, wide()); --points) grid = grid_of(table, points);
        Slabs rows = set_grid(grid, wide());
        if (!rows.empty()) rows[0].space_before = paragraph_space;
        append(std::move(rows));
    }

    void operator()(const Divider& /*divider*/) {
        Drawing line{look_.prose_width - indent_, 3};
        line.line({{0, 1.5}, {line.width, 1.5}}, {style::hairline, 0.25});
        slabs_.push_back({std::move(line), paragraph_space});
    }

    void operator()(const HtmlBlock& html) { flow(html.on_paper); }

    void operator()(const PlacedFigure& figure) {
        const PlayedScene& played = *figure.scene;
        if (plates_of_ != &played) {
            plates_.emplace(played.scene, played.outcome, panels_.emplace(played.scene, played.outcome), options_.paper,
                            !played.outcome.ok());
        }
        plates_of_ = &played;
        std::vector<std::size_t> chosen(figure.panel ? 1 : played.scene.figures.size());
        std::iota(chosen.begin(), chosen.end(), figure.panel.value_or(0));
        const Phrases caption = figure.caption.empty() ? Phrases{{played.scene.title, caption_font}}
                                                       : prose_.phrases(figure.caption, caption_font);
        std::optional<Slabs> rows = options_.size == HandoutSize::fit ? plates_->fitted(chosen, caption) : std::nullopt;
        const std::size_t first = slabs_.size();
        append(rows ? std::move(*rows) : plates_->flowing(chosen, caption));
        anchor(first, figure.id);
        after_figure_ = slabs_.size();
    }

    Slabs finish() { return std::move(slabs_); }

private:
    [[nodiscard]] double space() const { return slabs_.size() == after_figure_ ? 4.5 : tight_ ? 0.6 : paragraph_space; }
    [[nodiscard]] double wide() const { return SheetShape(options_.paper, false).room_across() - indent_; }

    /// Lets links find a slab, if there is one. With no id, it is the page itself.
    void anchor(std::size_t slab, const std::string& id) {
        if (slab >= slabs_.size()) return;
        const std::string name = id.empty() ? address_ : address_ + '#' + percent_encoded(id);
        slabs_[slab].drawing.regions.push_back({Region::Kind::anchor, name});
    }

    /// A paragraph, parted round each of its pictures.
    void flow(std::span<const Run> runs) {
        std::size_t done = 0;
        for (std::size_t i = 0; i < runs.size(); ++i) {
            std::optional<Drawing> picture =
                prose_.picture(runs[i], {look_.prose_width - indent_, look_.picture_height});
            if (!picture) continue;
            words(runs.subspan(done, i - done));
            done = i + 1;
            const Phrases description{{characters_.for_paper(runs[i].text), style::label, style::muted}};
            picture->stack(set_paragraph(description, look_.prose_width - indent_), 0.8);
            slabs_.push_back({std::move(*picture), space()});
        }
        words(runs.subspan(done));
    }

    void words(std::span<const Run> runs) {
        Phrases phrases = prose_.phrases(runs, look_.body);
        const auto shown = [](const Phrase& each) { return each.text.find_first_not_of(" \n") != std::string::npos; };
        phrases.erase(phrases.begin(), std::find_if(phrases.begin(), phrases.end(), shown));
        if (!phrases.empty()) phrases.front().text.erase(0, phrases.front().text.find_first_not_of(' '));
        lines(phrases, space(), look_.leading);
    }

    Grid grid_of(const Table& table, double points) {
        Grid grid;
        for (const Table::Align align : table.columns) grid.alignments.push_back(static_cast<int>(align) / 2.0);
        for (const std::vector<Prose>& row : table.rows) {
            const Font font{points, grid.rows.empty()};
            std::vector<Cell>& cells = grid.rows.emplace_back();
            for (const Prose& runs : row) {
                Cell& cell = cells.emplace_back();
                Prose rest;
                for (const Run& run : runs) {
                    std::optional<Drawing> picture = prose_.picture(run, {wide(), look_.picture_height});
                    picture ? cell.pictures.push_back(std::move(*picture)) : rest.push_back(run);
                }
                cell.phrases = prose_.phrases(rest, font);
            }
        }
        return grid;
    }

    void append(Slabs more) {
        slabs_.insert(slabs_.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
    }

    /// Returns the index of the first line. Neither the first nor the last line is left on a sheet by itself.
    std::size_t lines(const Phrases& phrases, double space_before, double line_height, double width = 0) {
        const std::size_t first = slabs_.size();
        std::vector<Drawing> set = set_lines(phrases, width > 0 ? width : look_.prose_width - indent_, line_height);
        for (std::size_t i = 0; i < set.size(); ++i) {
            slabs_.push_back(
                {std::move(set[i]), i == 0 ? space_before : 0, i + 1 < set.size() && (i == 0 || i + 2 == set.size())});
        }
        return first;
    }

    /// Returns the index of the first slab.
    std::size_t indented(const Blocks& inner, double by) {
        by = std::min(by, look_.prose_width - least_width - indent_);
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

    const Document& document_;
    const HandoutOptions& options_;
    Characters& characters_;
    std::string address_;
    PaperProse prose_;
    Look look_;
    Slabs slabs_;
    double indent_ = 0;
    bool tight_ = false;
    std::size_t after_figure_ = 0;
    /// A page often shows one scene a panel at a time.
    std::optional<Panels> panels_;
    std::optional<Plates> plates_;
    const PlayedScene* plates_of_ = nullptr;
};

}  // namespace

Slabs typeset(const Document& document, const Phrases& note, const HandoutOptions& options, Characters& characters) {
    Typesetter typesetter(document, options, characters);
    typesetter.title(note);
    typesetter.blocks(document.blocks);
    return typesetter.finish();
}

}  // namespace sponno
