#include "figure/panels.h"

#include <fmt/core.h>

#include "figure/ground.h"
#include "figure/labels.h"
#include "figure/legend.h"
#include "figure/showing.h"
#include "figure/tracks.h"
#include "report/placeholders.h"
#include "report/words.h"
#include "solver/play.h"

namespace sponno {
namespace {

constexpr double margin = 4;
/// Narrower than this, a caption would be a column of single words.
constexpr double least_width = 86;
constexpr double widest_text = 170;
constexpr double text_inset = 1.5;
/// Bases and corners of terrain over all panels. It keeps a scene within a few hundred MB.
constexpr std::size_t most_things = 150'000;

void require_drawable(const Scene& scene) {
    const std::size_t count = scene.figures.size();
    const std::string advice = "list the ones that you want under \"figures\"";
    if (count > max_panels) {
        throw DrawingError(fmt::format("this scene has {} panels, and the most that can be drawn is {}: {}", count,
                                       max_panels, advice));
    }
    std::size_t things = scene.elements.size();
    for (const Terrain& terrain : scene.terrain) things += 1 + terrain.points.size() / 8;
    if (count * things > most_things) {
        throw DrawingError(fmt::format("this scene has {} panels, and the most for so full a table is {}: {}", count,
                                       most_things / things, advice));
    }
}

/// The first move that a panel shows, when it shows the position after `played` of them.
std::size_t first_shown(const Scene& scene, const Outcome& outcome, std::size_t played, const Panel* previous) {
    const MoveOutcome& last = outcome.moves[played - 1];
    const bool follows = previous && previous->played < played;
    // A series of panels through one group's advance shows each move once.
    const std::size_t earliest = follows && !in_a_body(scene, last) ? previous->played : 0;
    std::size_t first = played - 1;
    while (first > earliest && outcome.moves[first - 1].entry == last.entry) --first;

    // Nor is a base to have jumped since the panel before. Trials would stand in each other's way, so they are left
    // out.
    const auto plain = [&](const MoveOutcome& move) {
        return move.played && !in_a_body(scene, move) && move.edition->title == last.edition->title;
    };
    const auto shown = std::span(outcome.moves).subspan(first, played - first);
    if (follows && std::all_of(shown.begin(), shown.end(), plain)) {
        while (first > earliest && plain(outcome.moves[first - 1])) --first;
    }
    return first;
}

Panel panel_for(const Scene& scene, const Outcome& outcome, const Figure& figure, const Panel* previous) {
    Panel panel{.label = figure.label, .played = moves_played(outcome, figure)};
    // A figure that its author gave no caption has that of its last move.
    const bool captioned =
        !figure.caption.empty() &&
        (panel.played == 0 || figure.caption != scene.moves[outcome.moves[panel.played - 1].entry].caption);
    std::string caption = captioned ? figure.caption : "";
    for (std::size_t i = panel.played > 0 ? first_shown(scene, outcome, panel.played, previous) : 0; i < panel.played;
         ++i) {
        const std::string& own = scene.moves[outcome.moves[i].entry].caption;
        const bool new_entry = panel.moves.empty() || outcome.moves[i - 1].entry != outcome.moves[i].entry;
        if (!captioned && new_entry && !own.empty()) caption += (caption.empty() ? "" : " ") + own;
        panel.moves.push_back(i);
    }
    panel.caption =
        caption.empty() ? plain_caption(scene, outcome, panel) : fill_caption(scene, outcome, caption, panel.played);
    return panel;
}

/// A copy whose elements go by the names on their bases, if any differs, so that the reasons match the picture.
std::optional<Scene> with_names_as_shown(const Scene& scene) {
    const auto renamed = [](const Element& element) { return name_in_words(element) != element.name; };
    if (std::none_of(scene.elements.begin(), scene.elements.end(), renamed)) return std::nullopt;
    Scene copy = scene;
    for (Element& element : copy.elements) element.name = name_in_words(element);
    return copy;
}

Moment moment_of(const Scene& scene, const Outcome& outcome, const Panel& panel) {
    Moment moment{scene, outcome, panel};
    const std::vector<Element> standing = elements_after(scene, outcome, panel.played);
    for (ElementId id = 0; id < standing.size(); ++id) moment.bases.push_back({&scene.elements[id], standing[id].pose});
    for (const std::size_t index : panel.moves) {
        const MoveOutcome& move = outcome.moves[index];
        if (!move.played) moment.bases[move.element] = {&scene.elements[move.element], move.path.end(), move.verdict};
    }
    return moment;
}

Bounds widened(Bounds frame, double width) {
    const double extra = std::max(width - frame.width(), 0.0) / 2;
    frame.low.x -= extra;
    frame.high.x += extra;
    return frame;
}

/// Turns a sketch the right way up for paper.
Drawing on_paper(Sketch sketch, std::vector<PlacedLabel> labels, const TableView& view) {
    Drawing drawing{view.width, view.height};
    for (Drawing* layer :
         {&sketch.ground, &sketch.under, &sketch.bases, &sketch.marks, &sketch.over, &sketch.lettering}) {
        for (Drawing::Item& item : layer->items) {
            if (Text* text = std::get_if<Text>(&item)) {
                text->at = view.to_drawing(text->at);
            } else {
                for (Contour& contour : std::get<Shape>(item).contours) {
                    for (Point& point : contour.points) point = view.to_drawing(point);
                }
            }
            drawing.add(std::move(item));
        }
    }
    for (PlacedLabel& label : labels) drawing.place(std::move(label.drawing), view.to_drawing(label.top_left));
    return drawing;
}

/// How many panels go side by side: all of a few, and otherwise enough to make a sheet of a comfortable shape.
std::size_t columns_for(std::size_t count, double width, double height) {
    std::size_t best = 1;
    double best_cost = infinity;
    for (std::size_t columns = 1; columns <= count; ++columns) {
        const std::size_t rows = (count + columns - 1) / columns;
        const double shape = static_cast<double>(columns) * width / (static_cast<double>(rows) * height);
        const double empty = static_cast<double>(rows * columns - count) / static_cast<double>(count);
        const double cost = std::abs(std::log(shape / 1.4)) + 2 * empty;
        if (cost < best_cost) {
            best = columns;
            best_cost = cost;
        }
    }
    return best;
}

}  // namespace

struct Panels::Layout {
    const Scene& scene;
    const Outcome& outcome;
    std::vector<Panel> panels;
    std::vector<Drawing> tables;
    TableView view;
};

Panels::Panels(const Scene& scene, const Outcome& outcome, double enlargement)
    : layout_(std::make_unique<Layout>(Layout{scene, outcome})) {
    require_drawable(scene);
    std::vector<Panel>& panels = layout_->panels;
    const std::optional<Scene> as_shown = with_names_as_shown(scene);
    for (const Figure& figure : scene.figures) {
        panels.push_back(panel_for(scene, outcome, figure, panels.empty() ? nullptr : &panels.back()));
        panels.back().reasons = reasons_for(as_shown ? *as_shown : scene, outcome, panels.back().moves);
    }

    std::vector<Sketch> sketches(panels.size());
    std::vector<std::string> descriptions;
    Bounds frame;
    for (std::size_t i = 0; i < panels.size(); ++i) {
        const Moment moment = moment_of(scene, outcome, panels[i]);
        for (const Terrain& terrain : scene.terrain) draw_terrain(sketches[i], terrain);
        draw_moves(sketches[i], moment);
        draw_evidence(sketches[i], moment, panels, i);
        draw_bases(sketches[i], moment.bases, enlargement);
        frame.add(sketches[i].bounds);
        descriptions.push_back(describe(moment));
    }
    if (frame.empty()) frame = {{0, 0}, {0, 30}};

    // The labels are placed first and the frame is taken from the result, so none can be cut off.
    Bounds room = widened(frame, least_width - 2 * margin);
    std::vector<std::vector<PlacedLabel>> labels;
    for (Sketch& sketch : sketches) {
        labels.push_back(place_labels(sketch, room, enlargement));
        room.add(sketch.bounds);
        frame.add(sketch.bounds);
    }
    frame = widened(frame.grown(margin), least_width);
    const double left = std::floor(frame.low.x + 1e-6);
    const double top = std::ceil(frame.high.y - 1e-6);
    layout_->view = {{left, top}, std::ceil(frame.high.x - left - 1e-6), std::ceil(top - frame.low.y - 1e-6)};

    for (std::size_t i = 0; i < panels.size(); ++i) {
        Drawing& table =
            layout_->tables.emplace_back(on_paper(std::move(sketches[i]), std::move(labels[i]), layout_->view));
        table.title = panels.size() > 1 ? fmt::format("{}, figure {}", scene.title, panels[i].label) : scene.title;
        table.description = std::move(descriptions[i]);
    }
}

Panels::Panels(Panels&& other) noexcept = default;
Panels::~Panels() = default;

const std::vector<Panel>& Panels::all() const { return layout_->panels; }
const TableView& Panels::view() const { return layout_->view; }

Drawing Panels::picture(std::size_t index, const PanelOptions& options) const {
    Drawing drawing = layout_->tables.at(index);
    const double scale = 1.0 / options.reduction;
    if (options.reduction > 1) {
        Drawing reduced{std::max(drawing.width * scale, least_width), drawing.height * scale, drawing.title,
                        drawing.description};
        const Point at{(reduced.width - drawing.width * scale) / 2, 0};
        reduced.place(std::move(drawing), at, scale);
        drawing = std::move(reduced);
    }

    const Pen border = options.forced ? Pen{style::bad, 1} : Pen{style::hairline, 0.2};
    const double half = border.width / 2;
    drawing.outline(rectangle({half, half}, drawing.width - border.width, drawing.height - border.width), border);
    if (options.forced) drawing.stack(set_failure_notice(drawing.width));
    if (options.reduction > 1) {
        const std::string warning = fmt::format("1:{}, not true size", options.reduction);
        drawing.stack(set_paragraph({{warning, {9.5, true}}}, drawing.width), 0.8, text_inset);
    }
    const std::vector<std::size_t>& moves = all()[index].moves;
    const Edition& edition = *(moves.empty() ? layout_->scene.edition : layout_->outcome.moves[moves[0]].edition);
    drawing.stack(set_scale_bar(layout_->scene, edition, drawing.width - 2 * text_inset, scale), 1.2, text_inset);
    return drawing;
}

Drawing Panels::legend(std::size_t index, double width, const PanelOptions& options) const {
    Drawing legend;
    legend.stack(set_legend(layout_->scene, layout_->outcome, all().at(index),
                            std::min(width - 2 * text_inset, widest_text), options),
                 0, text_inset);
    return legend;
}

Drawing Panels::draw(std::size_t index, const PanelOptions& options) const {
    Drawing drawing = picture(index, options);
    drawing.stack(legend(index, drawing.width, options), 0.5);
    drawing.height = std::ceil(drawing.height + 1);
    return drawing;
}

Drawing Panels::sheet(const PanelOptions& options) const {
    constexpr double border = 5;
    constexpr double gutter = 6;
    const Scene& scene = layout_->scene;
    const std::size_t count = all().size();
    const std::size_t columns = columns_for(count, view().width + gutter, view().height + 30);
    const double pitch = view().width + gutter;
    const double width = pitch * static_cast<double>(columns) - gutter;
    const double text_width = std::min(width, widest_text);

    Drawing sheet{width + 2 * border, border - 1, scene.title};
    sheet.stack(set_paragraph({{scene.title, {11, true}}}, width), 0, border);
    if (options.words) sheet.stack(set_paragraph({{scene.description, {8.5}}}, text_width), 0.5, border);
    for (std::size_t first = 0; first < count; first += columns) {
        Drawing row;
        for (std::size_t i = first; i < std::min(first + columns, count); ++i) {
            Drawing panel = draw(i, options);
            sheet.description +=
                (i > 0 ? " " : "") + (count > 1 ? fmt::format("Figure {}. ", all()[i].label) : "") + panel.description;
            row.height = std::max(row.height, panel.height);
            row.place(std::move(panel), {pitch * static_cast<double>(i - first), 0});
        }
        sheet.stack(std::move(row), first == 0 ? 2 : 3, border);
    }
    if (options.words && !scene.moves.empty()) {
        sheet.stack(
            set_paragraph({{not_judged_words(*scene.edition), style::smallest, style::muted}}, width - text_inset), 1,
            border + text_inset);
    }
    sheet.height = std::ceil(sheet.height + border - 2);
    return sheet;
}

}  // namespace sponno
