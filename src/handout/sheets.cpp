#include "handout/sheets.h"

#include <algorithm>
#include <utility>

#include "drawing/shaping.h"
#include "drawing/wrap.h"
#include "figure/style.h"

namespace sponno {
namespace {

constexpr double ruler_length = 100;

/// Small print that ends at `right`.
Text small_print(const std::string& words, double right, double baseline, double room) {
    std::string fitted = shortened(words, style::label, room);
    const Point at{right - text_width(fitted, style::label), baseline};
    return {std::move(fitted), style::label, at, style::muted};
}

void draw_ruler(Drawing& sheet, Point start, const Wording& words) {
    Shape ruler{.pen = Pen{style::ink, 0.15}};
    ruler.contours.push_back({{start, start + Point{ruler_length, 0}}});
    for (int mm = 0; mm <= ruler_length; ++mm) {
        const double tick = mm % 50 == 0 ? 3 : mm % 10 == 0 ? 2.2 : mm % 5 == 0 ? 1.5 : 0.9;
        const Point at = start + Point{static_cast<double>(mm), 0};
        ruler.contours.push_back({{at, at - Point{0, tick}}});
    }
    sheet.add(std::move(ruler));
    sheet.add(Text{shortened(words.say("handout.ruler"), style::smallest, ruler_length + 25), style::smallest,
                   start + Point{0, 3.2}, style::muted});
}

void add_furniture(Drawing& sheet, const Wording& words, const std::string& title, const std::string& edition,
                   const std::string& number) {
    const double right = sheet.width - SheetShape::side;
    const double line = sheet.height - 15;
    // The right of the header is left for a booklet's page number.
    sheet.add(Text{shortened(title, style::label, right - SheetShape::side - 70),
                   style::label,
                   {SheetShape::side, SheetShape::header_baseline},
                   style::muted});
    const double rule = SheetShape::header_baseline + 1.5;
    sheet.line({{SheetShape::side, rule}, {right, rule}}, {style::hairline, 0.2});
    draw_ruler(sheet, {SheetShape::side, line}, words);
    sheet.add(small_print(edition, right, line - 0.4, right - SheetShape::side - ruler_length - 5));
    sheet.add(small_print(number, right, line + 3.2, 60));
}

/// The top and the foot of an item.
std::pair<double, double> extent_of(const Drawing::Item& item) {
    if (const Text* text = std::get_if<Text>(&item))
        return {text->at.y - text->font.em(), text->at.y + text->font.em() / 4};
    Bounds bounds;
    for (const Contour& contour : std::get<Shape>(item).contours) {
        for (const Point point : contour.points) bounds.add(point);
    }
    return {bounds.low.y, bounds.high.y};
}

/// Takes from a drawing what does not fit in `room`. Only a cell or a caption of a sheet's length comes to this.
Drawing take_overflow(Drawing& drawing, double room) {
    Drawing rest;
    std::vector<Drawing::Item> kept;
    double top = room;
    for (Drawing::Item& item : drawing.items) {
        const auto [from, to] = extent_of(item);
        if (to <= room || from < room / 2) {
            kept.push_back(std::move(item));
        } else {
            top = std::min(top, from);
            rest.add(std::move(item));
        }
    }
    for (const Region& region : std::exchange(drawing.regions, {})) {
        const bool stays = region.at.y + region.height <= room || region.at.y < room / 2;
        if (!stays) top = std::min(top, region.at.y);
        (stays ? drawing : rest).regions.push_back(region);
    }
    Drawing moved{drawing.width, drawing.height - top};
    moved.place(std::move(rest), {0, -top});
    drawing.items = std::move(kept);
    drawing.height = room;
    return moved;
}

class Paginator {
public:
    explicit Paginator(Paper paper) : paper_(paper) {}

    void add_all(std::span<Slab> slabs) {
        for (std::size_t first = 0, last = 0; first < slabs.size(); first = ++last) {
            while (last + 1 < slabs.size() && slabs[last].keep_with_next) ++last;
            add(slabs.subspan(first, last - first + 1));
        }
    }

    [[nodiscard]] SheetTally tally() const { return {document_.pages.size(), run_ons_}; }

    PdfDocument finish() {
        if (document_.pages.empty()) start_sheet(false, {});
        return std::move(document_);
    }

private:
    /// Takes slabs that belong on one sheet, if one will hold them.
    void add(std::span<Slab> slabs) {
        const bool landscape = slabs.back().landscape;
        double needed = 0;
        for (const Slab& slab : slabs) needed += slab.space_before + slab.drawing.height;
        const bool fits_a_sheet = needed - slabs[0].space_before <= SheetShape(paper_, landscape).room_down();
        // A heading stays behind rather than part a figure from its caption.
        const auto figure = std::find_if(slabs.begin(), slabs.end(), [](const Slab& slab) { return slab.full_width; });
        if (!fits_a_sheet && figure != slabs.begin() && figure != slabs.end()) {
            add({slabs.begin(), figure});
            add({figure, slabs.end()});
            return;
        }
        if (fits_a_sheet && (!has_room(needed) || landscape != landscape_)) start_sheet(landscape, slabs[0]);
        for (Slab& slab : slabs) {
            const bool turned = !fits_a_sheet && slab.landscape != landscape_;
            if (turned || !has_room(slab.space_before + slab.drawing.height))
                start_sheet(fits_a_sheet ? landscape : slab.landscape, slab);
            put(slab);
        }
    }

    [[nodiscard]] double room() const { return SheetShape(paper_, landscape_).room_down() - used_; }
    [[nodiscard]] bool has_room(double needed) const {
        return !document_.pages.empty() && (used_ == 0 || needed <= room() + 1e-6);
    }

    void start_sheet(bool landscape, const Slab& first) {
        const SheetShape shape(paper_, landscape);
        document_.pages.push_back({shape.width, shape.height});
        landscape_ = landscape;
        used_ = 0;
        if (first.reminder.height > 0) ++run_ons_;
        if (first.reminder.height + first.drawing.height <= room()) reminder_ = first.reminder;
    }

    void put(Slab& slab) {
        if (used_ > 0) used_ += slab.space_before;
        if (slab.bookmark) {
            document_.bookmarks.push_back(
                {slab.bookmark->title, slab.bookmark->level, document_.pages.size() - 1, SheetShape::head + used_ - 2});
        }
        print(std::exchange(reminder_, {}));
        while (slab.drawing.height > room() + 1e-6) {
            Drawing rest = take_overflow(slab.drawing, room());
            print(std::exchange(slab.drawing, std::move(rest)));
            start_sheet(landscape_, {});
        }
        print(std::move(slab.drawing));
    }

    void print(Drawing drawing) {
        const Point at{SheetShape::side, SheetShape::head + used_};
        used_ += drawing.height;
        document_.pages.back().place(std::move(drawing), at);
    }

    Paper paper_;
    PdfDocument document_;
    Drawing reminder_;
    bool landscape_ = false;
    double used_ = 0;
    std::size_t run_ons_ = 0;
};

}  // namespace

SheetShape::SheetShape(Paper paper, bool landscape)
    : width(paper == Paper::a4 ? 210 : 215.9), height(paper == Paper::a4 ? 297 : 279.4) {
    if (landscape) std::swap(width, height);
}

SheetTally tally_sheets(const Slabs& slabs, Paper paper) {
    Slabs blanks;
    blanks.reserve(slabs.size());
    for (const Slab& slab : slabs) {
        blanks.push_back({.drawing = {0, slab.drawing.height},
                          .space_before = slab.space_before,
                          .keep_with_next = slab.keep_with_next,
                          .landscape = slab.landscape,
                          .full_width = slab.full_width,
                          .reminder = {0, slab.reminder.height}});
    }
    Paginator paginator(paper);
    paginator.add_all(blanks);
    return paginator.tally();
}

PdfDocument paginate(Slabs slabs, Paper paper, const Wording& words, const std::string& title,
                     const std::string& edition) {
    Paginator paginator(paper);
    paginator.add_all(slabs);
    PdfDocument document = paginator.finish();
    document.title = title;
    document.language = words.language;
    for (std::size_t i = 0; i < document.pages.size(); ++i) {
        // The first sheet has the title in large type.
        add_furniture(document.pages[i], words, i > 0 ? title : "", edition,
                      words.say("handout.sheet",
                                {{"number", std::to_string(i + 1)}, {"total", std::to_string(document.pages.size())}}));
    }
    return document;
}

std::string edition_titles(std::span<const Scene* const> scenes) {
    std::vector<std::string> titles;
    const auto add = [&](const Edition& edition) {
        if (std::find(titles.begin(), titles.end(), edition.title) == titles.end()) titles.push_back(edition.title);
    };
    for (const Scene* scene : scenes) {
        add(*scene->edition);
        for (const Move& move : scene->moves) add(*move.edition);
    }
    return scenes.empty() ? "" : scenes.front()->words().list(titles);
}

}  // namespace sponno
