#include <fmt/core.h>

#include "handout/grid.h"
#include "handout/handout.h"
#include "report/words.h"

namespace sponno {
namespace {

constexpr double gutter = 7;

/// Sets an edition's rules and tables for a column, in one size of type.
class SummaryColumn {
public:
    SummaryColumn(const Edition& edition, double width, double points)
        : edition_(edition), width_(width), plain_{points}, bold_{points, true} {
        rules("Any move", [](std::string_view id) { return id.starts_with("move.") || id.starts_with("group."); });
        rules("Gaps", [](std::string_view id) { return id.starts_with("gap."); });
        rules("Spontaneous advance", [](std::string_view id) { return id.starts_with("spontaneous."); });
        measures();
        troops();
    }

    Slabs slabs;

private:
    void heading(const std::string& words) {
        Drawing line = set_paragraph({{words, {plain_.points + 2.5, true}}}, width_);
        line.line({{0, line.height}, {width_, line.height}}, {style::ink, 0.3});
        slabs.push_back(
            {.drawing = std::move(line), .space_before = 3, .keep_with_next = true, .bookmark = Bookmark{words, 1}});
    }

    void paragraph(const Phrases& phrases) { slabs.push_back({set_paragraph(phrases, width_, 1.2), 1.3}); }

    template <typename Test>
    void rules(const std::string& title, const Test& belongs) {
        heading(title);
        for (std::size_t i = 0; i < rule_count; ++i) {
            const auto id = static_cast<RuleId>(i);
            const bool in_force = id != (edition_.gaps == GapRule::straight ? RuleId::gap_entry : RuleId::gap_straight);
            if (!belongs(keyword(id)) || !in_force) continue;
            const RuleText& text = edition_.text(id);
            const std::string source = text.page.empty() ? "a ruling" : "page " + text.page;
            Phrases phrases{{text.title, bold_},
                            {fmt::format(" ({}, {}). ", keyword(id), source), plain_, style::muted},
                            {text.summary, plain_}};
            if (!text.ruling.empty())
                phrases.push_back({" Ruling: " + text.ruling, {.points = plain_.points, .italic = true}});
            paragraph(phrases);
        }
    }

    void measures() {
        heading("Measures");
        for (const Scale scale : {Scale::mm15, Scale::mm25}) {
            const Units metric = units_of(edition_, scale, Measure::metric);
            const Units imperial = units_of(edition_, scale, Measure::imperial);
            const std::string other =
                imperial.pace == metric.pace ? "" : fmt::format(" ({} mm imperial)", figure_text(50 * imperial.pace));
            paragraph({{fmt::format("{} scale. ", keyword(scale)), bold_},
                       {fmt::format("Bases are {} mm wide; 50p is {} mm{}.", figure_text(metric.base_width),
                                    figure_text(50 * metric.pace), other),
                        plain_}});
        }
    }

    [[nodiscard]] static std::string depth_words(const Troop& troop, std::size_t scale) {
        std::string words = figure_text(troop.depth[scale]);
        for (const auto& [grade, depth] : troop.depth_by_grade)
            words += fmt::format(", ({}) {}", grade, figure_text(depth[scale]));
        return words + (troop.depth_verified[scale] ? "" : "*");
    }

    void troops() {
        heading("Troops");
        Grid grid{.alignments = {0, 0, 0, 0}, .padding = 0.25};
        const auto row = [&](const std::array<std::string, 4>& cells) {
            const Font& font = grid.rows.empty() ? bold_ : plain_;
            std::vector<Phrases>& added = grid.rows.emplace_back();
            for (const std::string& cell : cells) added.push_back({{cell, font}});
        };
        row({"Type", "Depth, 15mm", "Depth, 25mm", "Move"});
        // Kinds that have the same figures share a row.
        std::vector<std::array<std::string, 4>> rows;
        for (const Troop& troop : edition_.troops) {
            const std::array<std::string, 4> cells{troop.code, depth_words(troop, 0), depth_words(troop, 1),
                                                   figure_text(troop.move) + (troop.move_verified ? "p" : "p*")};
            const auto same = std::find_if(rows.begin(), rows.end(), [&](const auto& other) {
                return std::equal(cells.begin() + 1, cells.end(), other.begin() + 1);
            });
            if (same == rows.end()) {
                rows.push_back(cells);
            } else {
                same->front() += ", " + troop.code;
            }
        }
        for (const auto& cells : rows) row(cells);
        Slabs table = set_grid(grid, width_);
        table[0].space_before = 1;
        for (Slab& slab : table) {
            slab.keep_with_next = true;
            slabs.push_back(std::move(slab));
        }

        std::string notes = "Depths are in mm; moves are in good going.";
        for (const auto& [grade, bonus] : edition_.grade_bonus) {
            if (bonus == 0) continue;
            notes += fmt::format(" Grade {} {} {}p{}.", grade, bonus > 0 ? "adds" : "takes off",
                                 figure_text(std::abs(bonus)), edition_.grade_bonus_verified ? "" : "*");
        }
        paragraph({{notes + "\n* Not checked against the rulebook.", plain_, style::muted}});
    }

    const Edition& edition_;
    double width_;
    Font plain_, bold_;
};

/// Two columns side by side, or nothing if they would be more than `room` high.
std::optional<Slab> in_two_columns(Slabs column, double width, double room) {
    double total = 0;
    for (const Slab& slab : column) total += slab.space_before + slab.drawing.height;
    std::size_t best = 0;
    double height = total;
    double before = 0;
    for (std::size_t i = 0; i < column.size(); ++i) {
        before += column[i].space_before + column[i].drawing.height;
        if (column[i].keep_with_next || std::max(before, total - before) >= height) continue;
        height = std::max(before, total - before);
        best = i + 1;
    }
    if (height > room) return std::nullopt;

    std::array<Drawing, 2> sides;
    for (std::size_t i = 0; i < column.size(); ++i) {
        sides[i >= best].stack(std::move(column[i].drawing),
                               i == best ? column[0].space_before : column[i].space_before);
    }
    sides[0].height = std::max(sides[0].height, sides[1].height);
    sides[0].place(std::move(sides[1]), {width + gutter, 0});
    return Slab{std::move(sides[0])};
}

}  // namespace

std::string summary_handout(const Edition& edition, Paper paper) {
    const SheetShape shape(paper, false);
    const std::string title = edition.title + ": rules and rulings";
    Drawing head = set_paragraph({{title, {16, true}}}, shape.room_across());
    const std::string note = edition.note.empty() ? "" : edition.note + " ";
    head.stack(set_paragraph({{note + "A ruling is a reading adopted where the published rule is silent. " +
                                   not_judged_words(edition),
                               {8},
                               style::muted}},
                             shape.room_across()),
               0.5);
    const double room = shape.room_down() - head.height - 3;
    Slabs slabs;
    slabs.push_back({.drawing = std::move(head), .bookmark = Bookmark{title}});

    const double width = (shape.room_across() - gutter) / 2;
    for (const double points : {9.5, 9.0, 8.5, 8.0, 7.5, 7.0}) {
        if (std::optional<Slab> both = in_two_columns(SummaryColumn(edition, width, points).slabs, width, room)) {
            slabs.push_back(std::move(*both));
            return render_pdf(paginate(std::move(slabs), paper, title, edition.title));
        }
    }
    for (Slab& slab : SummaryColumn(edition, shape.room_across(), 9).slabs) slabs.push_back(std::move(slab));
    return render_pdf(paginate(std::move(slabs), paper, title, edition.title));
}

}  // namespace sponno
