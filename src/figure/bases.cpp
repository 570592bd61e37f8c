#include "figure/bases.h"

#include "drawing/shaping.h"
#include "drawing/wrap.h"
#include "geometry/spatial_index.h"

namespace sponno {
namespace {

/// The points of the name and of the type, tried in turn.
constexpr std::pair<double, double> lettering_sizes[] = {{11, 8.5}, {8.5, 8.5}, {7.5, 7.5}, {7, 7}};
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
std::vector<Inscription> in_halves(const ShownBase& base, double enlargement, bool with_type) {
    const auto [width, depth] = base.element->size;
    const std::string& name = shown_name(*base.element);
    const std::string type = with_type ? base.element->type.text() : "";
    const double room_along = width / 2 - lane - margin;
    const double room_across = depth - style::front_edge - 2 * margin;
    const double along_front = upright(base.pose.facing, 180);

    for (const auto& [name_points, type_points] : lettering_sizes) {
        const Font font{name_points * enlargement, true};
        const Font type_font{type_points * enlargement};
        // Only the smallest size may fill the depth of the base.
        const double tallest = name_points > style::smallest.points ? 0.7 * room_across + margin : room_across + margin;
        const double needed = std::max(text_width(name, font), text_width(type, type_font));
        for (const double angle : {upright(base.pose.facing, 90), along_front}) {
            const bool crosswise = std::abs(angle - along_front) > 1;
            if (crosswise ? needed > room_across : needed > room_along || font.em() > tallest) continue;
            const Point middle = base.pose.to_table({0, -(depth + style::front_edge) / 2});
            const Pose reader{{}, angle};
            const Point onward = (crosswise ? -reader.forward() : reader.right()) * (lane + room_along / 2);
            if (!with_type) return {inscription(name, font, middle - onward, angle)};
            return {inscription(name, font, middle - onward, angle),
                    inscription(type, type_font, middle + onward, angle)};
        }
    }
    return {};
}

/// The name across the whole base, over the type. `whole` is cleared if the name had to be cut short.
std::vector<Inscription> in_lines(const ShownBase& base, double enlargement, bool with_type, bool& whole) {
    const auto [width, depth] = base.element->size;
    const Font font{style::smallest.points * std::max(enlargement, 7.5 / 7), true};
    const Font type_font{font.points};
    const double pitch = font.em() * 1.12;
    const double room = width - 2 * margin - 0.6;
    const double from = marks_depth - 0.2;
    const auto rows = static_cast<std::size_t>(std::clamp((depth - from - 1) / pitch, 0.0, 4.0));
    whole = false;
    const std::size_t type_rows = with_type ? 1 : 0;
    if (rows <= type_rows || (type_rows > 0 && text_width(base.element->type.text(), type_font) > room)) return {};

    std::vector<std::string> lines;
    const StyledText name{shown_name(*base.element), font};
    for (const WrappedLine& line : wrap({&name, 1}, room)) {
        if (!line.pieces.empty()) lines.push_back(line.pieces[0].text);
    }
    whole = lines.size() + type_rows <= rows;
    if (!whole) {
        lines.resize(rows - type_rows);
        lines.back() = shortened(lines.back() + "…", font, room);
    }
    if (type_rows > 0) lines.push_back(base.element->type.text());

    const double angle = upright(base.pose.facing, 180);
    const Pose reader{base.pose.to_table({0, -(depth + from - 1) / 2}), angle};
    std::vector<Inscription> inscriptions;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const double up = (static_cast<double>(lines.size() - 1) / 2 - static_cast<double>(i)) * pitch;
        inscriptions.push_back(
            inscription(lines[i], i + type_rows < lines.size() ? font : type_font, reader.to_table({0, up}), angle));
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
void draw_body(Sketch& sketch, const ShownBase& base, std::size_t id, bool see_through) {
    const Footprint footprint = base.footprint();
    const style::Livery& livery = base.livery;
    const Colour fill{livery.fill.rgb, see_through ? 0.7 : 1};
    sketch.bases.fill(inset(footprint, 0.14), fill, Pen{livery.edge, 0.28});
    if (base.element->side == Side::enemy)
        sketch.bases.outline(inset(footprint, 0.75), {style::mixed(livery.fill, livery.lettering, 0.75), 0.2});
    sketch.bases.add(front_of(footprint, livery.edge));
    if (base.attempt == Verdict::illegal) {
        const Corners rim = inset(footprint, 0.3);
        sketch.bases.outline(rim, {style::paper, 0.6});
        sketch.bases.outline(rim, {sketch.inks.bad, 0.35, 1.6, 0.9});
        sketch.bases.add(front_of(footprint, livery.edge));
    }
    const Corners corners = footprint.corners();
    sketch.keep_clear.push_back({.outline = {corners.begin(), corners.end()}, .cost = cover::never, .base = id});
    sketch.bounds.add(bounds_of(corners));
}

/// In the rear corner, clear of the lettering. Returns the ground that it takes.
Corners draw_star(Sketch& sketch, const ShownBase& base) {
    const auto [width, depth] = base.element->size;
    const double radius = std::min({2.2 * sketch.weight(), depth / 3, width / 8});
    const Point centre = base.pose.to_table({radius + 1 - width / 2, std::min(radius + 0.8 - depth, -depth / 2)});
    std::vector<Point> star;
    star.reserve(10);
    for (int i = 0; i < 10; ++i) star.push_back(centre + heading(36.0 * i) * (i % 2 == 0 ? radius : radius * 0.42));
    sketch.bases.fill(star, base.livery.lettering);
    const double half = radius * 0.8;
    return Footprint{{centre + Point{0, half}, 0}, {2 * half, 2 * half}}.corners();
}

void cross_out(Sketch& sketch, const ShownBase& base) {
    const Corners corners = inset(base.footprint(), 0.6);
    for (std::size_t i = 0; i < 2; ++i)
        sketch.stroke({corners[i], corners[i + 2]}, {.colour = style::ink, .width = 0.8, .round = true});
}

bool is_arrowhead(const KeepClear& thing) { return thing.outline.size() == 3 && thing.cost == cover::never; }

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
                cost += std::min(thing.cost, is_arrowhead(thing) ? 500.0 : 100.0);
        }
        return cost;
    }

private:
    const Sketch& sketch_;
    SpatialIndex index_;
};

class BaseDrawer {
public:
    BaseDrawer(Sketch& sketch, const Wording& words, bool any_attempt)
        : sketch_(sketch),
          words_(words),
          lines_(sketch),
          solids_(sketch),
          letters_(sketch),
          hatching_(sketch),
          attempts_(sketch),
          heads_(sketch),
          any_attempt_(any_attempt) {
        for (std::size_t id = 0; id < sketch.keep_clear.size(); ++id) {
            if (sketch.keep_clear[id].cost >= cover::line) lines_.note(id);
            if (is_arrowhead(sketch.keep_clear[id])) heads_.note(id);
            if (any_attempt && sketch.keep_clear[id].cost == cover::hatching) hatching_.note(id);
            if (any_attempt && sketch.barriers.contains(sketch.keep_clear[id].line)) solids_.note(id);
        }
    }

    void body(const ShownBase& base, std::size_t id) {
        const Corners corners = base.footprint().corners();
        const bool covers = base.attempt && (solids_.meets(corners, 0.2) || hatching_.meets(corners, 0.2));
        draw_body(sketch_, base, id, covers);
        if (any_attempt_) solids_.note_last();
        if (base.attempt) attempts_.note_last();
        if (base.element->general) {
            sketch_.reserve(draw_star(sketch_, base), cover::never);
            lines_.note_last();
        }
    }

    void lettering(const ShownBase& base) {
        const double enlargement = sketch_.enlargement;
        const Element& element = *base.element;
        bool whole = true;
        std::vector<Inscription> inscriptions = in_halves(base, enlargement, true);
        for (std::size_t i = 0; i < inscriptions.size(); ++i) dodge(inscriptions[i], &inscriptions[1 - i], base);
        if (inscriptions.empty()) {
            inscriptions = in_lines(base, enlargement, true, whole);
            const auto crossed = [&](const Inscription& each) { return lines_.meets(each.box); };
            if (enlargement > 1 && (!whole || std::any_of(inscriptions.begin(), inscriptions.end(), crossed)))
                inscriptions = name_alone(base, whole);
            if (std::erase_if(inscriptions, [&](const Inscription& each) { return heads_.meets(each.box); }) > 0)
                whole = false;
        }
        // Only a base that was never really there can stand on another's name.
        const auto clashes = [&](const Inscription& each) { return letters_.meets(each.box); };
        if (base.attempt && std::any_of(inscriptions.begin(), inscriptions.end(), clashes)) {
            inscriptions.clear();
            whole = false;
        }

        const style::Livery& livery = base.livery;
        for (Inscription& each : inscriptions) {
            const bool under_attempt = !base.attempt && attempts_.meets(each.box);
            if (under_attempt || lines_.meets(each.box)) sketch_.lettering.fill(each.box, livery.fill);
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
            sketch_.labels.push_back(
                {label_words(words_.say("figure.hidden", {{"name", short_name(element)}}), style::muted), anchors});
    }

private:
    /// For enlarged lettering, which may leave no room for the type.
    std::vector<Inscription> name_alone(const ShownBase& base, bool& whole) const {
        std::vector<Inscription> name = in_halves(base, sketch_.enlargement, false);
        if (name.empty()) return in_lines(base, sketch_.enlargement, false, whole);
        dodge(name[0], nullptr, base);
        whole = true;
        return name;
    }

    /// Moves a name or a type about its base, to where least is in its way.
    void dodge(Inscription& inscription, const Inscription* other, const ShownBase& base) const {
        const auto trouble = [&](const Corners& box) {
            return lines_.cost_of(box) + (base.attempt ? letters_ : attempts_).cost_of(box);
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
                if (other != nullptr && penetration(box, other->box) > -1.5) continue;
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
    const Wording& words_;
    Crowding lines_, solids_, letters_, hatching_, attempts_, heads_;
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

Colour ghost_colour(const ShownBase& base) {
    return base.livery.lettering.rgb == style::paper.rgb ? base.livery.fill : base.livery.edge;
}

void draw_ghost(Sketch& sketch, const ShownBase& base, const Pose& start) {
    const Colour line = ghost_colour(base);
    const Size size = base.element->size;
    const bool dark = line.rgb == base.livery.fill.rgb;
    sketch.ghost(Footprint{start, size}.corners(), {line, 0.28, 1.5, 1},
                 Colour{base.livery.fill.rgb, dark ? 0.08 : 0.25});
    const Segment front = Footprint{start.moved({0, -0.35}), size}.edge(Edge::front);
    sketch.under.line({front.a, front.b}, {{line.rgb, 0.45}, 0.7});

    sketch.reserve(Footprint{start, size}.corners(), cover::ghost);

    // Its name goes wherever it can still be seen, which after a short move is only a strip along one edge.
    Label name{.words = label_words(short_name(*base.element), style::mixed(line, style::paper, 0.2), {8.5, true}),
               .fit = Label::Fit::within,
               .backed = false};
    const double edge = std::min(2.6 * sketch.enlargement, size.depth / 2);
    const double side = std::max(size.width / 2 - std::max(edge, name.words.width * sketch.enlargement / 2 + 1), 0.0);
    for (const double down : {size.depth / 2, size.depth * 0.7, size.depth - edge, size.depth * 0.3, edge}) {
        for (const double across : {0.0, -side / 2, side / 2, -side, side})
            name.inside.push_back(start.to_table({across, -down}));
    }
    sketch.labels.push_back(std::move(name));
}

void draw_outline_of(Sketch& sketch, const Footprint& base, Drawing words) {
    const Corners corners = base.corners();
    sketch.stroke({corners.begin(), corners.end()}, {sketch.inks.evidence, 0.35, 2, 0.9}, true);
    sketch.over.line({corners[0], corners[1]}, {sketch.inks.evidence, 0.7});
    const auto down = [&](double share) { return base.pose.to_table({0, -base.size.depth * share}); };
    sketch.labels.push_back({.words = std::move(words),
                             .anchors = {corners.begin(), corners.end()},
                             .fit = Label::Fit::pointing,
                             .colour = sketch.inks.evidence,
                             .inside = {down(0.5), down(0.3), down(0.7)}});
}

void draw_bases(Sketch& sketch, std::span<const ShownBase> bases, const Wording& words) {
    std::vector<std::size_t> ordered;
    for (std::size_t id = 0; id < bases.size(); ++id) {
        if (bases[id].fate != Fate::gone) ordered.push_back(id);
        if (bases[id].fate == Fate::destroyed) cross_out(sketch, bases[id]);
    }
    const auto attempts =
        std::stable_partition(ordered.begin(), ordered.end(), [&](std::size_t id) { return !bases[id].attempt; });
    BaseDrawer drawer(sketch, words, attempts != ordered.end());
    for (const std::size_t id : ordered) drawer.body(bases[id], id);
    for (const std::size_t id : ordered) drawer.lettering(bases[id]);
}

}  // namespace sponno
