#include <algorithm>

#include "handout/grid.h"
#include "handout/handout.h"
#include "page/site_paths.h"
#include "render/render.h"
#include "report/words.h"
#include "site/rule_list.h"

namespace sponno {
namespace {

constexpr double between_columns = 7;

/// Sets an edition's rules and tables for a column, in one size of type.
class SummaryColumn {
public:
    SummaryColumn(const Edition& edition, double width, double points)
        : edition_(edition), words_(edition.words), width_(width), plain_{points}, bold_{points, true} {
        rules();
        measures();
        troops();
    }

    Slabs slabs;

private:
    using Cells = std::vector<std::string>;

    [[nodiscard]] std::string say(std::string_view key, std::initializer_list<Filler> fillers = {}) const {
        return words_.say("handout.summary." + std::string(key), fillers);
    }
    [[nodiscard]] std::string paces(double count) const { return Ruler{words_, LengthUnit::paces}.length(count); }

    void heading(const std::string& words) {
        Drawing line = set_paragraph({{words, {plain_.points + 2.5, true}}}, width_);
        line.line({{0, line.height}, {width_, line.height}}, {style::ink, 0.3});
        slabs.push_back(
            {.drawing = std::move(line), .space_before = 3, .keep_with_next = true, .bookmark = Bookmark{words, 1}});
    }

    void paragraph(const Phrases& phrases) { slabs.push_back({set_paragraph(phrases, width_, 1.2), 1.3}); }

    void rules() {
        std::string section;
        for (const EditionRule* rule : rules_by_section(edition_)) {
            if (!rule->in_force) continue;
            if (rule->section != section) heading(section = rule->section);
            Phrases phrases{{rule->title, bold_},
                            {" (" + source_words(words_, edition_, rule->id) + "). ", plain_, style::muted},
                            {rule->summary, plain_}};
            if (!rule->ruling.empty()) {
                phrases.push_back({' ' + words_.say("handout.ruling") + ' ' + rule->ruling,
                                   {.points = plain_.points, .italic = true}});
            }
            paragraph(phrases);
        }
    }

    void measures() {
        heading(say("measures"));
        const Ruler mm{words_};
        for (const Scale scale : {Scale::mm15, Scale::mm25}) {
            const Units metric = units_of(edition_, scale, Measure::metric);
            const Units imperial = units_of(edition_, scale, Measure::imperial);
            paragraph({{say("scale", {{"scale", std::string(keyword(scale))}}) + ' ', bold_},
                       {say(imperial.pace == metric.pace ? "base" : "base-imperial",
                            {{"width", mm.length(metric.base_width)},
                             {"paces", paces(50)},
                             {"metric", mm.length(50 * metric.pace)},
                             {"imperial", mm.length(50 * imperial.pace)}}),
                        plain_}});
        }
    }

    [[nodiscard]] std::string depth_words(const Troop& troop, std::size_t scale) const {
        std::string words = words_.number(troop.depth[scale]);
        for (const auto& [grade, depth] : troop.depth_by_grade) {
            words += std::string(", (") + grade + ") " + words_.number(depth[scale]);
        }
        return words + (troop.depth_verified[scale] ? "" : "*");
    }

    [[nodiscard]] std::string move_words(const Troop& troop, Going going) const {
        const std::optional<double>& figure = troop.move[going];
        std::string words = figure ? paces(*figure) : "";
        for (const auto& [grade, move] : troop.move_by_grade) {
            const std::optional<double>& own = move[going];
            if (own) words += std::string(words.empty() ? "(" : ", (") + grade + ") " + paces(*own);
        }
        return words + (troop.move_verified || words.empty() ? "" : "*");
    }

    /// The heading, then the rows. Kinds that have the same figures share one.
    [[nodiscard]] std::vector<Cells> troop_rows() const {
        std::vector<Cells> rows{{say("type"), say("depth", {{"scale", std::string(keyword(Scale::mm15))}}),
                                 say("depth", {{"scale", std::string(keyword(Scale::mm25))}})}};
        std::vector<Going> goings;
        for (const Going going : {Going::good, Going::rough, Going::difficult, Going::road}) {
            const auto has_figure = [&](const Troop& troop) { return !move_words(troop, going).empty(); };
            if (std::none_of(edition_.troops.begin(), edition_.troops.end(), has_figure)) continue;
            goings.push_back(going);
            rows[0].push_back(say(going == Going::good ? "move" : keyword(going)));
        }
        for (const Troop& troop : edition_.troops) {
            Cells cells{troop.code, depth_words(troop, 0), depth_words(troop, 1)};
            for (const Going going : goings) cells.push_back(move_words(troop, going));
            const auto same = std::find_if(rows.begin(), rows.end(), [&](const Cells& other) {
                return std::equal(cells.begin() + 1, cells.end(), other.begin() + 1);
            });
            if (same == rows.end()) {
                rows.push_back(std::move(cells));
            } else {
                same->front() += ", " + troop.code;
            }
        }
        return rows;
    }

    void troops() {
        heading(say("troops"));
        Grid grid{.padding = 0.25};
        for (const Cells& cells : troop_rows()) {
            const Font& font = grid.rows.empty() ? bold_ : plain_;
            std::vector<Cell>& added = grid.rows.emplace_back();
            for (const std::string& cell : cells) added.push_back({{{cell, font}}});
            grid.alignments.resize(cells.size());
        }
        Slabs table = set_grid(grid, width_);
        table[0].space_before = 1;
        for (Slab& slab : table) {
            slab.keep_with_next = true;
            slabs.push_back(std::move(slab));
        }

        std::string notes = say("units");
        for (const auto& [grade, bonus] : edition_.grade_bonus) {
            if (bonus == 0) continue;
            notes += ' ' + say(bonus > 0 ? "grade-adds" : "grade-takes",
                               {{"grade", std::string(1, grade)},
                                {"paces", paces(std::abs(bonus)) + (edition_.grade_bonus_verified ? "" : "*")}});
        }
        paragraph({{notes + '\n' + say("unchecked"), plain_, style::muted}});
    }

    const Edition& edition_;
    const Wording& words_;
    double width_;
    Font plain_, bold_;
};

/// Two columns to a slab, none more than `room` high; or nothing, if that takes more than `sheets` of them.
std::optional<Slabs> in_two_columns(Slabs column, double width, double room, std::size_t sheets) {
    std::vector<Drawing> sides(1);
    for (std::size_t first = 0, end = 0; first < column.size(); first = end) {
        Drawing together;
        do {
            together.stack(std::move(column[end].drawing), column[end].space_before);
        } while (column[end++].keep_with_next && end < column.size());
        if (sides.back().height + together.height > room) sides.emplace_back();
        if (together.height > room || sides.size() > 2 * sheets) return std::nullopt;
        sides.back().stack(std::move(together));
    }
    Slabs slabs;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (i % 2 == 0) slabs.push_back({{2 * width + between_columns, room}});
        slabs.back().drawing.place(std::move(sides[i]), {i % 2 == 0 ? 0 : width + between_columns, 0});
    }
    return slabs;
}

}  // namespace

std::string summary_handout(const Edition& edition, Paper paper) {
    const SheetShape shape(paper, false);
    const std::string title = edition.words.say("handout.summary.title", {{"edition", edition.title}});
    Drawing head = set_paragraph({{title, {16, true}}}, shape.room_across());
    const std::string note = (edition.note.empty() ? "" : edition.note + ' ') + edition.words.say("handout.sources") +
                             ' ' + not_judged_words(edition);
    head.stack(set_paragraph({{note, {8}, style::muted}}, shape.room_across()), 0.5);
    head.regions.push_back({Region::Kind::anchor, site_path::summary});
    const double room = shape.room_down() - head.height;

    const double width = (shape.room_across() - between_columns) / 2;
    std::optional<Slabs> slabs;
    for (std::size_t sheets = 1; sheets <= 2; ++sheets) {
        for (int half_points = 19; half_points >= 14 && !slabs; --half_points) {
            slabs = in_two_columns(SummaryColumn(edition, width, half_points / 2.0).slabs, width, room, sheets);
        }
    }
    if (!slabs) slabs = SummaryColumn(edition, shape.room_across(), 9).slabs;
    slabs->insert(slabs->begin(), {.drawing = std::move(head), .bookmark = Bookmark{title}});
    return render_pdf(paginate(std::move(*slabs), paper, edition.words, title, edition.title));
}

}  // namespace sponno
