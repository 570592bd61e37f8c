#include "figure/bases.h"

#include "drawing/shaping.h"
#include "drawing/wrap.h"
#include "geometry/spatial_index.h"

namespace sponno {
namespace {

/// The points of the name and of the type, tried in turn. The first two are for pictures that will be reduced.
constexpr std::pair<double, double> lettering_sizes[] = {{20, 14}, {15, 11}, {11, 8.5}, {8.5, 8.5}, {7.5, 7.5}};
/// Half the width of the strip down the middle that is left for the arrow of a move.
constexpr double lane = 2;
constexpr double margin = 1.4;
/// How far the facing marks reach from the front.
constexpr double marks_depth = 3.5;

/// A line of a base's lettering, and the ground that it takes.
struct Inscription {
    Text text;
    Corners box;
};

Inscription inscription(std::string words, const Font& font, Point centre, double angle) {
    const Pose frame{centre, angle};
    const double half = text_width(words, font) / 2;
    const double em = font.em();
    const Footprint box{frame.moved({0, 0.46 * em}), {2 * half + 0.6, 1.04 * em}};
    return {{std::move(words), font, frame.to_table({-half, -0.35 * em}), {}, angle}, box.corners()};
}

/// The angle that differs from a facing by a multiple of `period`, and is nearest to upright.
double upright(double facing, double period) {
    const double angle = facing - period * std::floor(facing / period + 0.5);
    return std::round(angle * 100) / 100;
}

/// The name in one half and the type in the other, in reading order. Empty if they do not fit so.
std::vector<Inscription> in_halves(const ShownBase& base, double enlargement) {
    const auto [width, depth] = base.element->size;
    const std::string& name = shown_name(*base.element);
    const std::string type = base.element->type.text();
    const double room_along = width / 2 - lane - margin;
    const double room_across = depth - style::front_edge - 2 * margin;
    const double along_front = upright(base.pose.facing, 180);

    for (const auto& [name_points, type_points] : std::span(lettering_sizes).subspan(enlargement > 1 ? 0 : 2)) {
        const Font font{name_points, true};
        const Font type_font{type_points};
        const double needed = std::max(text_width(name, font), text_width(type, type_font));
        for (const double angle : {upright(base.pose.facing, 90), along_front}) {
            const bool crosswise = std::abs(angle - along_front) > 1;
            if (crosswise ? needed > room_across : needed > room_along || font.em() > room_across + margin) continue;
            const Point middle = base.pose.to_table({0, -(depth + style::front_edge) / 2});
            const Pose reader{{}, angle};
            const Point onward = (crosswise ? -reader.forward() : reader.right()) * (lane + room_along / 2);
            return {inscription(name, font, middle - onward, angle),
                    inscription(type, type_font, middle + onward, angle)};
        }
    }
    return {};
}

/// The name across the whole base, over the type. `whole` is cleared if the name had to be cut short.
std::vector<Inscription> in_lines(const ShownBase& base, bool& whole) {
    const auto [width, depth] = base.element->size;
    const Font& font = style::strong_label;
    const double pitch = font.em() * 1.12;
    const double room = width - 2 * margin - 0.6;
    const double from = marks_depth - 0.2;
    const auto rows = static_cast<std::size_t>(std::clamp((depth - from - 1) / pitch, 0.0, 4.0));
    whole = false;
    if (rows < 2 || text_width(base.element->type.text(), style::label) > room) return {};

    std::vector<std::string> lines;
    const StyledText name{shown_name(*base.element), font};
    for (const WrappedLine& line : wrap({&name, 1}, room)) {
        if (!line.pieces.empty()) lines.push_back(line.pieces[0].text);
    }
    whole = lines.size() < rows;
    if (!whole) {
        lines.resize(rows - 1);
        lines.back() = shortened(lines.back() + "…", font, room);
    }
    lines.push_back(base.element->type.text());

    const double angle = upright(base.pose.facing, 180);
    const Pose reader{base.pose.to_table({0, -(depth + from - 1) / 2}), angle};
    std::vector<Inscription> inscriptions;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const double up = (static_cast<double>(lines.size() - 1) / 2 - static_cast<double>(i)) * pitch;
        inscriptions.push_back(
            inscription(lines[i], i + 1 < lines.size() ? font : style::label, reader.to_table({0, up}), angle));
    }
    return inscriptions;
}

Corners inset(const Footprint& base, double by) {
    by = std::min(by, base.size.depth / 2);
    return Footprint{base.pose.moved({0, -by}), {base.size.width - 2 * by, base.size.depth - 2 * by}}.corners();
}

/// The heavy front edge, with a mark near each end that points forwards.
Shape front_of(const Footprint& base, Colour colour) {
    const double half = base.size.width / 2;
    const double heavy = std::min(style::front_edge, base.size.depth / 2);
    Shape shape{.fill = colour};
    const auto add = [&](std::vector<Point> own) {
        for (Point& point : own) point = base.pose.to_table(point);
        shape.contours.push_back({std::move(own), true});
    };
    add({{-half, 0}, {half, 0}, {half, -heavy}, {-half, -heavy}});
    if (base.size.depth >= 10) {
        for (const double x : {3.2 - half, half - 3.2})
            add({{x, -1.7}, {x + 1.3, -marks_depth}, {x - 1.3, -marks_depth}});
    }
    return shape;
}

/// Every line is inside the base, so that what is printed measures what the base does.
void draw_body(Sketch& sketch, const ShownBase& base, bool see_through) {
    const Footprint footprint = base.footprint();
    const style::Livery livery = style::livery(base.element->side);
    const Colour fill{livery.fill.rgb, see_through ? 0.7 : 1};
    sketch.bases.fill(inset(footprint, 0.14), fill, Pen{livery.edge, 0.28});
    if (base.element->side == Side::enemy) sketch.bases.outline(inset(footprint, 0.75), {{0xf3d4d0}, 0.2});
    sketch.bases.add(front_of(footprint, livery.edge));
    if (base.attempt == Verdict::illegal) {
        const Corners rim = inset(footprint, 0.3);
        sketch.bases.outline(rim, {style::paper, 0.6});
        sketch.bases.outline(rim, {style::bad, 0.6, 1.6, 0.9});
        sketch.bases.add(front_of(footprint, livery.edge));
    }
    sketch.reserve(footprint.corners(), cover::base);
}

/// Finds the reserved things that an outline lies on.
class Crowding {
public:
    explicit Crowding(const Sketch& sketch) : sketch_(sketch) {}

    void note(std::size_t id) { index_.insert(id, bounds_of(sketch_.keep_clear[id].outline)); }
    void note_last() { note(sketch_.keep_clear.size() - 1); }
    [[nodiscard]] bool meets(Outline outline, double depth = 0) const {
        const std::vector<std::size_t> near = index_.within(bounds_of(outline));
        return std::any_of(near.begin(), near.end(), [&](std::size_t id) {
            return penetration(outline, sketch_.keep_clear[id].outline) > depth;
        });
    }

    /// A cost that can be compared even where nothing should be covered.
    [[nodiscard]] double cost_of(Outline outline) const {
        constexpr double air = 0.4;
        double cost = 0;
        for (const std::size_t id : index_.within(bounds_of(outline).grown(air))) {
            const KeepClear& thing = sketch_.keep_clear[id];
            if (penetration(outline, thing.outline) > -air)
                cost += std::min(thing.cost, thing.outline.size() == 3 ? 500.0 : 100.0);
        }
        return cost;
    }

private:
    const Sketch& sketch_;
    SpatialIndex index_;
};

class BaseDrawer {
public:
    BaseDrawer(Sketch& sketch, bool any_attempt)
        : sketch_(sketch), lines_(sketch), solids_(sketch), letters_(sketch), any_attempt_(any_attempt) {
        for (std::size_t id = 0; id < sketch.keep_clear.size(); ++id) {
            if (sketch.keep_clear[id].cost >= cover::hatching) lines_.note(id);
            if (any_attempt && sketch.barriers.contains(sketch.keep_clear[id].line)) solids_.note(id);
        }
    }

    void body(const ShownBase& base) {
        draw_body(sketch_, base, base.attempt && solids_.meets(base.footprint().corners(), 0.2));
        if (any_attempt_) solids_.note_last();
        if (base.attempt) lines_.note_last();
    }

    void lettering(const ShownBase& base, double enlargement) {
        const Element& element = *base.element;
        bool whole = true;
        std::vector<Inscription> inscriptions = in_halves(base, enlargement);
        for (std::size_t i = 0; i < inscriptions.size(); ++i) dodge(inscriptions[i], inscriptions[1 - i], base);
        if (inscriptions.empty()) inscriptions = in_lines(base, whole);
        // Only a base that was never really there can stand on another's name.
        const auto clashes = [&](const Inscription& each) { return letters_.meets(each.box); };
        if (base.attempt && std::any_of(inscriptions.begin(), inscriptions.end(), clashes)) {
            inscriptions.clear();
            whole = false;
        }

        const style::Livery livery = style::livery(element.side);
        for (Inscription& each : inscriptions) {
            if (lines_.meets(each.box)) sketch_.lettering.fill(each.box, livery.fill);
            each.text.colour = livery.lettering;
            sketch_.lettering.add(std::move(each.text));
            sketch_.reserve(each.box, cover::never);
            if (any_attempt_) letters_.note_last();
        }
        const std::vector<Point> anchors =
            whole && !element.hidden ? std::vector<Point>() : edge_anchors(base.footprint());
        if (!whole) {
            const Phrases words{{shown_name(element), style::strong_label}, {" " + element.type.text(), style::label}};
            sketch_.labels.push_back({label_words(words), anchors, Label::Fit::pointing});
        }
        if (element.hidden)
            sketch_.labels.push_back({label_words(short_name(element) + " is hidden", style::muted), anchors});
    }

private:
    /// Moves a name or a type about its base, to where least is in its way.
    void dodge(Inscription& inscription, const Inscription& other, const ShownBase& base) const {
        const auto trouble = [&](const Corners& box) {
            return lines_.cost_of(box) + (base.attempt ? letters_.cost_of(box) : 0);
        };
        double least = trouble(inscription.box);
        if (least == 0) return;
        Bounds own;
        for (const Point corner : inscription.box) own.add(base.pose.to_own(corner));
        const auto [width, depth] = base.element->size;
        const Bounds room{{margin - width / 2, margin - depth}, {width / 2 - margin, -marks_depth - 0.2}};

        Point best;
        for (int across = -10; across <= 10; ++across) {
            for (int along = -6; along <= 6; ++along) {
                const Point by{1.5 * across, 1.5 * along};
                const Point low = own.low + by - room.low;
                const Point high = room.high - own.high - by;
                if (std::min({low.x, low.y, high.x, high.y}) < 0 || length(by) / 4 >= least) continue;
                const Point on_table = turned(by, base.pose.facing);
                Corners box = inscription.box;
                for (Point& corner : box) corner = corner + on_table;
                if (penetration(box, other.box) > -1.5) continue;
                const double cost = length(by) / 4 + trouble(box);
                if (cost < least) {
                    least = cost;
                    best = on_table;
                }
            }
        }
        inscription.text.at = inscription.text.at + best;
        for (Point& corner : inscription.box) corner = corner + best;
    }

    Sketch& sketch_;
    Crowding lines_, solids_, letters_;
    bool any_attempt_;
};

}  // namespace

std::string name_in_words(const Element& element) { return set_apart(shown_name(element)); }

std::string short_name(const Element& element) {
    return set_apart(shortened(shown_name(element), style::strong_label, 28));
}

std::vector<Point> edge_anchors(const Footprint& base) {
    std::vector<Point> anchors;
    for (const Edge edge : {Edge::right, Edge::left, Edge::front, Edge::rear}) {
        const Segment line = base.edge(edge);
        anchors.push_back(lerp(line.a, line.b, 0.5));
    }
    return anchors;
}

void draw_outline_of(Sketch& sketch, const Footprint& base, Drawing words) {
    const Corners corners = base.corners();
    sketch.stroke({corners.begin(), corners.end()}, {style::evidence, 0.35, 2, 0.9}, true);
    sketch.over.line({corners[0], corners[1]}, {style::evidence, 0.7});
    const auto down = [&](double share) { return base.pose.to_table({0, -base.size.depth * share}); };
    sketch.labels.push_back({.words = std::move(words),
                             .anchors = {corners.begin(), corners.end()},
                             .fit = Label::Fit::pointing,
                             .colour = style::evidence,
                             .inside = {down(0.5), down(0.3), down(0.7)}});
}

void draw_bases(Sketch& sketch, std::span<const ShownBase> bases, double enlargement) {
    std::vector<ShownBase> ordered(bases.begin(), bases.end());
    const auto attempts =
        std::stable_partition(ordered.begin(), ordered.end(), [](const ShownBase& base) { return !base.attempt; });
    BaseDrawer drawer(sketch, attempts != ordered.end());
    for (const ShownBase& base : ordered) drawer.body(base);
    for (const ShownBase& base : ordered) drawer.lettering(base, enlargement);
}

}  // namespace sponno
