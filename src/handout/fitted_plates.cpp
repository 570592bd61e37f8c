#include <algorithm>

#include "handout/plates.h"

namespace sponno {
namespace {

/// Past the last, lettering of 7 pt would bury the bases.
constexpr double reductions[] = {1, 1.5, 2, 2.5, 3, 3.5, 4};
/// A reduction is not made greater than this for height alone.
constexpr double comfortable_reduction = 3;
/// Past this, lettering starts to crowd the bases, so the figure takes any room that is left over.
constexpr double uncrowded_reduction = 2;
constexpr double reduction_step = 0.5;
/// Three rows and their words then go on a sheet.
constexpr double comfortable_height = 62;
/// A picture by itself has no words under it.
constexpr double lone_height = 80;
constexpr double column_gutter = 4;
constexpr double figure_space = 4;
constexpr double scale_bar_width = 78;
/// A picture by itself leaves this much beside it for its words.
constexpr double words_beside = 70;
constexpr double inset = 1.5;

/// The size of the largest of some panels.
Point largest_of(const Panels& panels, std::span<const std::size_t> chosen) {
    Point size;
    for (const std::size_t index : chosen) {
        size = {std::max(size.x, panels.view(index).width), std::max(size.y, panels.view(index).height)};
    }
    return size;
}

/// How wide each of so many pictures may be.
double room_for(std::size_t columns, double across) {
    const auto count = static_cast<double>(columns);
    return columns == 1 ? across - words_beside : (across - column_gutter * (count - 1)) / count;
}

Drawing scaled(Drawing drawing, double scale) {
    Drawing small{drawing.width * scale, drawing.height * scale};
    small.place(std::move(drawing), {}, scale);
    return small;
}

}  // namespace

std::optional<Slabs> Plates::fitted(std::span<const std::size_t> chosen, const Phrases& caption) {
    const SheetShape shape(paper_, false);
    const double across = shape.room_across();
    const std::size_t wanted = chosen.size() == 4 ? 2 : std::min<std::size_t>(chosen.size(), 3);
    for (std::size_t columns = wanted; columns > 0; --columns) {
        const double room = room_for(columns, across);
        for (const double reduction : reductions) {
            const double comfortable = chosen.size() == 1 ? lone_height : comfortable_height;
            const double height = reduction < comfortable_reduction ? comfortable : shape.room_down() / 2;
            if (!fits(chosen, reduction, {room, height})) continue;
            const double width = largest_of(enlarged(reduction), chosen).x / reduction;
            // Small pictures go more to a row.
            while (columns < std::min<std::size_t>(chosen.size(), 4) && width <= room_for(columns + 1, across) &&
                   (chosen.size() - 1) / (columns + 1) < (chosen.size() - 1) / columns) {
                ++columns;
            }
            Slabs figure = side_by_side(chosen, caption, reduction, columns);
            offer_larger(figure, chosen, caption, reduction, columns);
            return figure;
        }
    }
    return std::nullopt;
}

bool Plates::fits(std::span<const std::size_t> chosen, double reduction, Point room) {
    const auto within = [&](Point size) { return size.x <= room.x * reduction && size.y <= room.y * reduction; };
    // Larger lettering may need a larger frame, but that is costly to find out.
    return within(largest_of(true_size_, chosen)) && within(largest_of(enlarged(reduction), chosen));
}

void Plates::offer_larger(Slabs& figure, std::span<const std::size_t> chosen, const Phrases& caption, double reduction,
                          std::size_t columns) {
    if (reduction <= uncrowded_reduction) return;
    const double next = reduction - reduction_step;
    const SheetShape shape(paper_, false);
    // Pictures that are side by side stay so.
    for (const std::size_t fewest = std::min<std::size_t>(columns, 2); columns >= fewest; --columns) {
        if (!fits(chosen, next, {room_for(columns, shape.room_across()), shape.room_down() / 2})) continue;
        Slabs larger = side_by_side(chosen, caption, next, columns);
        offer_larger(larger, chosen, caption, next, columns);
        figure.front().count = figure.size();
        figure.front().larger = std::move(larger);
        return;
    }
}

Slabs Plates::side_by_side(std::span<const std::size_t> chosen, const Phrases& caption, double reduction,
                           std::size_t columns) {
    const Panels& panels = enlarged(reduction);
    const double across = SheetShape(paper_, false).room_across();
    const Wording& words = scene_.words();

    // One scale bar serves the figure, so it goes with the caption to each sheet.
    const auto head = [&](bool continued) {
        Phrases phrases = continued ? continued_caption(caption) : caption;
        if (reduction > 1) {
            phrases.push_back(
                {"\n" + words.say("handout.reduced", {{"ratio", words.number(reduction)}}), style::label});
        }
        Drawing line = set_paragraph(phrases, across - scale_bar_width - column_gutter);
        Drawing bar = panels.scale_bar(chosen.front(), scale_bar_width, 1 / reduction);
        line.height = std::max(line.height, bar.height) + 1;
        const Point at{across - scale_bar_width, line.height - 1 - bar.height};
        line.place(std::move(bar), at);
        return line;
    };
    const Drawing reminder = head(true);
    Slabs slabs;
    const auto add = [&](Drawing drawing, double space) {
        slabs.push_back({.drawing = std::move(drawing),
                         .space_before = space,
                         .full_width = true,
                         .reduced = reduction > 1,
                         .reminder = slabs.empty() ? Drawing() : reminder});
    };
    add(head(false), figure_space);
    slabs.back().keep_with_next = true;

    const double room = room_for(columns, across);
    for (std::size_t first = 0; first < chosen.size(); first += columns) {
        const auto in_row = chosen.subspan(first, std::min(columns, chosen.size() - first));
        Drawing row{across};
        double x = 0;
        for (const std::size_t index : in_row) {
            Drawing plate = scaled(panels.table(index, {.forced = failed_}), 1 / reduction);
            if (columns == 1) {
                Drawing legend = panels.legend(index, across - plate.width - inset);
                plate.height = std::max(plate.height, legend.height);
                plate.place(std::move(legend), {plate.width + inset, 0});
            } else {
                plate.stack(panels.legend(index, room + 2 * inset, {.reasons = false}), 0.3, -inset);
            }
            row.height = std::max(row.height, plate.height);
            row.place(std::move(plate), {x, 0});
            x += room + column_gutter;
        }
        add(std::move(row), first == 0 ? 0 : 2);
        // Reasons take fewer lines across the whole sheet than under their own picture.
        for (const std::size_t index : in_row) {
            const Panel& panel = panels.all()[index];
            if (columns == 1 || panel.legend != Legend::full || panel.reasons.empty()) continue;
            Phrases phrases{{panel.label + "  ", style::strong_label}};
            for (const std::string& reason : panel.reasons) phrases.push_back({reason + ' ', style::smallest});
            slabs.back().keep_with_next = true;
            add(set_paragraph(phrases, across, 1.15), 0.7);
        }
    }
    return slabs;
}

}  // namespace sponno
