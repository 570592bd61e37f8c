#include "figure/panels.h"

#include <fmt/format.h>

#include <numeric>

#include "figure/frame.h"
#include "figure/ground.h"
#include "figure/legend.h"
#include "figure/panel_plan.h"
#include "figure/panel_words.h"
#include "figure/scene_variants.h"
#include "figure/showing.h"
#include "figure/tracks.h"
#include "report/words.h"

namespace sponno {
namespace {

/// Narrower than this, a caption would be a column of single words.
constexpr double least_width = 86;
constexpr double widest_text = 170;
constexpr double text_inset = 1.5;
constexpr double gutter = 6;
/// Bases and corners of terrain over all panels. It keeps a scene within a few hundred MB.
constexpr std::size_t most_things = 150'000;

/// The panels that share a frame.
struct Series {
    std::vector<Anchor> crop;
    std::vector<std::size_t> panels;
    std::vector<Sketch*> sketches;
    Bounds ground;
    bool worded = false;
};

Series& series_for(std::vector<Series>& all, const Scene& scene, const Figure& figure) {
    std::vector<Anchor> crop = crop_of(scene, figure);
    const auto same = std::find_if(all.begin(), all.end(), [&](const Series& each) { return each.crop == crop; });
    return same != all.end() ? *same : all.emplace_back(Series{std::move(crop)});
}

/// How many panels go side by side: as the author says, or else so that the sheet is about as wide as it is tall.
std::size_t columns_for(const Scene& scene, std::span<const Drawing> panels) {
    const std::size_t count = panels.size();
    std::optional<int> asked = scene.presentation.columns;
    for (const Figure& figure : scene.figures) {
        if (figure.presentation.columns) asked = figure.presentation.columns;
    }
    if (asked) return std::min(count, static_cast<std::size_t>(*asked));

    Point total;
    for (const Drawing& panel : panels) total = total + Point{panel.width + gutter, panel.height + gutter};
    std::size_t best = 1;
    double best_cost = infinity;
    for (std::size_t columns = 1; columns <= count; ++columns) {
        const std::size_t rows = (count + columns - 1) / columns;
        const double shape = static_cast<double>(columns) * total.x / (static_cast<double>(rows) * total.y);
        const double empty = static_cast<double>(rows * columns - count) / static_cast<double>(count);
        // Where two layouts are as square, the wide one suits a screen.
        const double cost = std::abs(std::log(shape / 1.15)) + empty;
        if (cost < best_cost) {
            best = columns;
            best_cost = cost;
        }
    }
    return best;
}

}  // namespace

void require_drawable(const Scene& scene) {
    const std::size_t count = scene.figures.size();
    const std::string advice = "list the ones that you want under \"figures\"";
    if (count > max_panels) {
        throw DrawingError(fmt::format("this scene has {} panels, and the most that can be drawn is {}: {}", count,
                                       max_panels, advice));
    }
    std::size_t things = scene.elements.size();
    for (const Terrain& terrain : scene.terrain) things += 1 + terrain.points.size() / 8 + marks_of_look(terrain) / 8;
    if (count * things > most_things) {
        throw DrawingError(fmt::format("this scene has {} panels, and the most for so full a table is {}: {}", count,
                                       most_things / things, advice));
    }
}

struct Panels::Layout {
    const Scene& scene;
    const Outcome& outcome;
    SceneVariants variants;
    std::vector<Panel> panels;
    std::vector<const Scene*> scenes;
    std::vector<FramedTable> tables;
};

Panels::Panels(const Scene& scene, const Outcome& outcome, double enlargement, LeadUp lead_up)
    : layout_(std::make_unique<Layout>(Layout{scene, outcome, SceneVariants(scene)})) {
    require_drawable(scene);
    std::vector<Panel>& panels = layout_->panels;
    SceneVariants& variants = layout_->variants;
    for (const Figure& figure : scene.figures) {
        const Scene& written = variants.in_units(figure.presentation.units);
        const Scene& shown = *layout_->scenes.emplace_back(&variants.as_shown(written));
        panels.push_back(
            plan_panel(written, shown, outcome, figure, panels.empty() ? nullptr : &panels.back(), lead_up));
    }

    std::vector<Sketch> sketches(panels.size(),
                                 Sketch{.inks = style::Inks(scene.edition->colours), .enlargement = enlargement});
    std::vector<std::string> descriptions;
    std::vector<Series> all_series;
    for (std::size_t i = 0; i < panels.size(); ++i) {
        const Figure& figure = scene.figures[i];
        const Moment moment = moment_of(scene_of(i), variants.in_units(figure.presentation.units), outcome, panels[i]);
        draw_terrain(sketches[i], scene.terrain, scene.words());
        draw_moves(sketches[i], moment);
        draw_evidence(sketches[i], moment, panels, i);
        draw_bases(sketches[i], moment.bases, scene.words());
        descriptions.push_back(describe(moment));

        Series& series = series_for(all_series, scene, figure);
        series.panels.push_back(i);
        series.sketches.push_back(&sketches[i]);
        series.ground.add(ground_round(moment, series.crop));
        series.worded = series.worded || panels[i].legend != Legend::none;
    }

    layout_->tables.resize(panels.size());
    for (const Series& series : all_series) {
        std::vector<FramedTable> framed =
            frame_together(series.sketches, series.ground, series.worded ? least_width : 0);
        for (std::size_t i = 0; i < framed.size(); ++i) layout_->tables[series.panels[i]] = std::move(framed[i]);
    }
    for (std::size_t i = 0; i < panels.size(); ++i) {
        Drawing& table = layout_->tables[i].drawing;
        table.title = panels.size() > 1
                          ? scene.words().say("figure.title", {{"title", scene.title}, {"label", panels[i].label}})
                          : scene.title;
        table.description = std::move(descriptions[i]);
        table.language = scene.words().language;
    }
}

Panels::Panels(Panels&& other) noexcept = default;
Panels::~Panels() = default;

const std::vector<Panel>& Panels::all() const { return layout_->panels; }
const TableView& Panels::view(std::size_t index) const { return layout_->tables.at(index).view; }
const Scene& Panels::scene_of(std::size_t index) const { return *layout_->scenes.at(index); }

Drawing Panels::table(std::size_t index, const PanelOptions& options) const {
    Drawing drawing = layout_->tables.at(index).drawing;
    const Pen border = options.forced ? Pen{style::alarm, 1} : Pen{style::hairline, 0.2};
    const double half = border.width / 2;
    drawing.outline(rectangle({half, half}, drawing.width - border.width, drawing.height - border.width), border);
    return drawing;
}

Drawing Panels::scale_bar(std::size_t index, double width, double scale) const {
    const std::vector<std::size_t>& moves = all().at(index).moves;
    const Edition& edition = *(moves.empty() ? layout_->scene.edition : layout_->outcome.moves[moves[0]].edition);
    return set_scale_bar(scene_of(index), edition, width, scale);
}

Drawing Panels::picture(std::size_t index, const PanelOptions& options) const {
    const Scene& scene = scene_of(index);
    Drawing drawing = table(index, options);
    const double scale = 1.0 / options.reduction;
    if (options.reduction > 1) {
        Drawing reduced{std::max(drawing.width * scale, least_width), drawing.height * scale, drawing.title,
                        drawing.description};
        const Point at{(reduced.width - drawing.width * scale) / 2, 0};
        reduced.place(std::move(drawing), at, scale);
        drawing = std::move(reduced);
    }
    if (options.forced) drawing.stack(set_failure_notice(scene, drawing.width));
    if (options.reduction > 1) {
        const std::string warning =
            scene.words().say("figure.reduced", {{"number", std::to_string(options.reduction)}});
        drawing.stack(set_paragraph({{warning, {9.5, true}}}, drawing.width - text_inset), 0.8, text_inset);
    }
    if (all()[index].legend != Legend::none)
        drawing.stack(scale_bar(index, drawing.width - 2 * text_inset, scale), 1.2, text_inset);
    return drawing;
}

Drawing Panels::legend(std::size_t index, double width, const PanelOptions& options) const {
    Drawing legend;
    legend.stack(set_legend(scene_of(index), all().at(index), std::min(width - 2 * text_inset, widest_text), options),
                 0, text_inset);
    return legend;
}

Drawing Panels::draw(std::size_t index, const PanelOptions& options) const {
    const Panel& panel = all().at(index);
    Drawing drawing = picture(index, options);
    if (panel.legend == Legend::none) return drawing;
    drawing.stack(legend(index, drawing.width, options), 0.5);
    drawing.height = std::ceil(drawing.height + 1);
    for (const VerdictLine& line : panel.verdicts)
        drawing.description += " " + line.text + (line.reference.empty() ? "." : ". " + line.reference + ".");
    for (const std::string& grounds : panel.reasons) drawing.description += " " + grounds;
    return drawing;
}

Drawing Panels::sheet(const PanelOptions& options) const {
    const Scene& scene = layout_->scene;
    const auto any_has = [&](Legend legend) {
        return std::any_of(all().begin(), all().end(), [&](const Panel& panel) { return panel.legend == legend; });
    };
    const bool full = any_has(Legend::full);
    const double border = full || any_has(Legend::verdict) ? 5 : 0;

    std::vector<Drawing> panels;
    for (std::size_t i = 0; i < all().size(); ++i) panels.push_back(draw(i, options));
    const std::size_t columns = columns_for(scene, panels);
    std::vector<double> lefts(columns + 1);
    for (std::size_t i = 0; i < panels.size(); ++i)
        lefts[i % columns + 1] = std::max(lefts[i % columns + 1], panels[i].width + gutter);
    std::partial_sum(lefts.begin(), lefts.end(), lefts.begin());
    const double width = lefts.back() - gutter;

    Drawing sheet{
        .width = width + 2 * border, .height = border, .title = scene.title, .language = scene.words().language};
    if (full) {
        sheet.stack(set_paragraph({{scene.title, {11, true}}}, width), -1, border);
        if (options.words)
            sheet.stack(set_paragraph({{scene.description, {8.5}}}, std::min(width, widest_text)), 0.5, border);
        sheet.height += 2;
    }
    for (std::size_t first = 0; first < panels.size(); first += columns) {
        Drawing row;
        for (std::size_t i = first; i < std::min(first + columns, panels.size()); ++i) {
            if (i > 0) sheet.description += ' ';
            sheet.description += panels.size() == 1
                                     ? panels[i].description
                                     : scene.words().say("figure.describe.panel",
                                                         {{"label", all()[i].label}, {"words", panels[i].description}});
            row.height = std::max(row.height, panels[i].height);
            row.place(std::move(panels[i]), {lefts[i - first], 0});
        }
        sheet.stack(std::move(row), first == 0 ? 0 : border > 0 ? gutter / 2 : gutter, border);
    }
    if (full && options.words && !scene.moves.empty()) {
        sheet.stack(set_paragraph({{not_judged_words(scene), style::smallest, style::muted}}, width - text_inset), 1,
                    border + text_inset);
    }
    sheet.height = std::ceil(sheet.height + std::max(border - 2, 0.0));
    return sheet;
}

}  // namespace sponno
