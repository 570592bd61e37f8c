#include "handout/plates.h"

#include <algorithm>

namespace sponno {
namespace {

constexpr double gutter = 5;
constexpr double legend_gutter = 1.5;
constexpr double row_space = 4;
constexpr double caption_space = 1.5;
constexpr double least_legend_width = 50;
constexpr double wide_legend = 160;
/// Words longer than this are allowed to run on to the next sheet, as no reduction would make room for them.
constexpr double long_words = 80;

Drawing set_caption(const Phrases& caption, double width) {
    Drawing words = set_paragraph(caption, width);
    words.height += caption_space;
    return words;
}

}  // namespace

Phrases Plates::continued_caption(Phrases caption) const {
    // Its first line is enough to know it by.
    caption.erase(
        std::find_if(caption.begin(), caption.end(), [](const Phrase& each) { return each.text.starts_with('\n'); }),
        caption.end());
    caption.push_back({' ' + scene_.words().say("handout.continued"), {9}, style::muted});
    return caption;
}

const Panels& Plates::enlarged(double enlargement) {
    if (enlargement == 1) return true_size_;
    if (!enlarged_ || enlargement != enlargement_) enlarged_.emplace(scene_, outcome_, enlargement);
    enlargement_ = enlargement;
    return *enlarged_;
}

std::optional<Slabs> Plates::rows(std::span<const std::size_t> chosen, const Phrases& caption, int reduction,
                                  bool landscape, bool spill) {
    const SheetShape shape(paper_, landscape);
    const double across = shape.room_across();
    for (const std::size_t index : chosen) {
        const TableView& view = true_size_.view(index);
        if (view.width > across * reduction || view.height > shape.room_down() * reduction) return std::nullopt;
    }

    // Labels are enlarged before a reduction so that they can still be read, but not so far that they bury the table.
    const Panels& panels = enlarged(scene_.elements.size() > 60 ? 1 : std::min(reduction, 4));
    const PanelOptions options{.forced = failed_, .reduction = reduction};
    const Drawing reminder = set_caption(continued_caption(caption), across);
    const double down = shape.room_down() - (reminder.height < long_words ? reminder.height : 0);

    Slabs slabs;
    double x = 0;
    for (const std::size_t index : chosen) {
        Drawing plate = panels.picture(index, options);
        const double width = plate.width;
        if (width > across || plate.height > down) return std::nullopt;
        const bool alone = chosen.size() == 1 || 2 * width + gutter > across;
        Drawing legend = panels.legend(index, alone ? std::max(width, wide_legend) : width, options);
        bool reasons_follow = false;
        // Words beside the picture leave more of the sheet for the next one.
        const double beside = across - width - legend_gutter;
        const bool may_go_beside = beside >= least_legend_width && (alone || plate.height + legend.height + 1 > down);
        if (Drawing column = may_go_beside ? panels.legend(index, beside, options) : Drawing{};
            may_go_beside && column.height <= plate.height) {
            plate.width = across;
            plate.place(std::move(column), {width + legend_gutter, 0});
        } else {
            // True size matters more than having the reasons on the same sheet.
            reasons_follow = spill && plate.height + legend.height + 0.5 > down;
            if (reasons_follow) legend = panels.legend(index, across, {.reasons = false});
            const bool hopeless = spill && legend.height > long_words;
            plate.stack(std::move(legend), 0.5);
            if (plate.height > down && !hopeless) return std::nullopt;
            if (reasons_follow) plate.width = across;
        }

        if (slabs.empty() || x + plate.width > across) {
            slabs.push_back(
                {.space_before = row_space, .landscape = landscape, .full_width = true, .reminder = reminder});
            x = 0;
        }
        Drawing& row = slabs.back().drawing;
        row.height = std::max(row.height, plate.height);
        const Point at{x, 0};
        x += plate.width + gutter;
        row.place(std::move(plate), at);
        if (!reasons_follow || panels.all()[index].legend != Legend::full) continue;
        for (const std::string& reason : panels.all()[index].reasons) {
            Drawing words;
            words.stack(set_paragraph({{reason, style::label}}, wide_legend), 0.7, 1.5);
            slabs.push_back(
                {.drawing = std::move(words), .landscape = landscape, .full_width = true, .reminder = reminder});
        }
    }
    slabs.insert(slabs.begin(), {.drawing = set_caption(caption, across),
                                 .space_before = row_space + 1,
                                 .keep_with_next = true,
                                 .landscape = landscape,
                                 .full_width = true,
                                 .reduced = reduction > 1});
    if (slabs.size() > 1) slabs[1].space_before = 0;
    return slabs;
}

Slabs Plates::flowing(std::span<const std::size_t> chosen, const Phrases& caption) {
    for (int reduction = 1; reduction < 100'000; reduction += reduction < 6 ? 1 : reduction / 3) {
        for (const bool spill : {false, true}) {
            for (const bool landscape : {false, true}) {
                if (std::optional<Slabs> slabs = rows(chosen, caption, reduction, landscape, spill))
                    return std::move(*slabs);
            }
        }
    }
    throw DrawingError("a figure's caption leaves no room for it on a sheet");
}

std::optional<Slabs> Plates::on_one_sheet(std::span<const std::size_t> chosen, const Phrases& caption, int reduction) {
    for (const bool landscape : {false, true}) {
        std::optional<Slabs> slabs = rows(chosen, caption, reduction, landscape, false);
        if (!slabs) continue;
        double height = -slabs->front().space_before;
        for (const Slab& slab : *slabs) height += slab.space_before + slab.drawing.height;
        if (height <= SheetShape(paper_, landscape).room_down()) return slabs;
    }
    return std::nullopt;
}

}  // namespace sponno
