#include "figure/annotations.h"

#include "figure/ground.h"
#include "report/placeholders.h"

namespace sponno {
namespace {

constexpr Rgb halo_colour = 0xf5b800;
/// mm each way from its base: further than any picture goes, yet within what Cairo can hold before it is clipped.
constexpr double endless = 300'000;

/// The shortest line; between parallel edges, the one in the middle of where they face each other.
Segment line_between(std::span<const Segment> first, std::span<const Segment> second) {
    Segment best{first[0].a, second[0].a};
    std::vector<Segment> equal;
    for (const Segment& from : first) {
        for (const Segment& to : second) {
            const Segment line = shortest_line(from, to);
            if (line.length() < best.length() - 1e-6) equal.clear();
            if (line.length() < best.length()) best = line;
            if (line.length() > best.length() + 1e-6) continue;
            for (const Point end : {from.a, from.b}) equal.push_back({end, nearest_point(to, end)});
            for (const Point end : {to.a, to.b}) equal.push_back({nearest_point(from, end), end});
        }
    }
    Bounds starts;
    for (const Segment& line : equal) {
        if (distance(line.b - line.a, best.b - best.a) < 1e-6) starts.add(line.a);
    }
    if (starts.empty() || first.size() > 4 || second.size() > 4) return best;
    const Point middle = lerp(starts.low, starts.high, 0.5);
    return {middle, middle + (best.b - best.a)};
}

/// The outline of the ground within `reach` of a point or a base.
std::vector<Point> surround(Outline corners, double reach) {
    // No chord strays more than 0.05 mm from its arc.
    const int parts = 4 * static_cast<int>(std::clamp(2.5 * std::sqrt(reach), 3.0, 200.0) + 1);
    const double facing = corners.size() > 1 ? bearing_of(corners[1] - corners[0]) : 0;
    std::vector<Point> points;
    for (const Point corner : corners) {
        for (int i = 0; i < parts; ++i) points.push_back(corner + heading(facing + 360.0 * i / parts) * reach);
    }
    return convex_hull(std::move(points));
}

class Annotator {
public:
    Annotator(Sketch& sketch, const Moment& moment, const Show& show)
        : sketch_(sketch),
          moment_(moment),
          show_(show),
          words_(words_of(moment, show)),
          tint_(show.colour.value_or(sketch.inks.evidence.rgb)),
          ink_(style::legible(tint_)) {}

    void draw() {
        switch (show_.kind) {
            case Show::Kind::arrow:
            case Show::Kind::line: return line();
            case Show::Kind::area: return area(points(), words_, true);
            case Show::Kind::range: return range();
            case Show::Kind::text: return text();
            case Show::Kind::highlight: return highlight();
            case Show::Kind::extend: return extend();
            case Show::Kind::measure: return measure();
            case Show::Kind::note: return note();
            default: return;
        }
    }

private:
    [[nodiscard]] std::vector<Point> points() const {
        std::vector<Point> all;
        for (const Anchor& anchor : show_.anchors) all.push_back(moment_.point_of(anchor));
        return all;
    }

    [[nodiscard]] bool is_closed(const Anchor& anchor) const {
        return !anchor.thing || anchor.thing->is_element() || moment_.scene.terrain[anchor.thing->index].closed;
    }

    [[nodiscard]] std::vector<Segment> edges_of(const Anchor& anchor) const {
        const std::vector<Point> corners = moment_.outline_of(anchor);
        std::vector<Segment> edges;
        for (std::size_t i = 1; i < corners.size(); ++i) edges.push_back({corners[i - 1], corners[i]});
        if (is_closed(anchor)) edges.push_back({corners.back(), corners.front()});
        return edges;
    }

    [[nodiscard]] std::vector<Point> places_round(const Anchor& anchor) const {
        if (!anchor.thing || anchor.spot) return moment_.outline_of(anchor);
        if (anchor.thing->is_element()) return edge_anchors(moment_.bases[anchor.thing->index].footprint());
        const std::vector<Point> corners = moment_.outline_of(anchor);
        return anchors_along(corners, length_along(corners));
    }

    void label(const std::string& words, std::vector<Point> anchors, Label::Fit fit, int line = 0) {
        if (!words.empty())
            sketch_.labels.push_back(
                {label_words(words, ink_, style::strong_label), std::move(anchors), fit, ink_, line});
    }

    /// Where a line that is aimed at a whole base meets its edge.
    [[nodiscard]] Point met_from(Point from, const Anchor& anchor) const {
        const Point middle = moment_.point_of(anchor);
        if (!anchor.thing || anchor.spot || !anchor.thing->is_element()) return middle;
        const Footprint base = moment_.bases[anchor.thing->index].footprint();
        const Point own = turned(from - middle, -base.pose.facing);
        const double outside = std::max(std::abs(own.x) / base.size.width, std::abs(own.y) / base.size.depth) * 2;
        return outside > 1 ? lerp(middle, from, 1 / outside) : middle;
    }

    void line() {
        const std::vector<Point> middles = points();
        std::vector<Point> way = middles;
        way.front() = met_from(middles[1], show_.anchors.front());
        way.back() = met_from(middles[middles.size() - 2], show_.anchors.back());
        // Between bases that touch there would be nothing left to see.
        if (length_along(way) < 5) way = middles;
        std::vector<Point> anchors = anchors_along(way, length_along(way));
        if (show_.kind == Show::Kind::arrow && length_along(way) > 0) {
            sketch_.arrow(std::move(way), {.colour = ink_, .width = 0.6, .round = true});
        } else {
            sketch_.stroke(std::move(way), {.colour = ink_, .width = 0.45, .round = true});
        }
        label(words_, std::move(anchors), Label::Fit::beside);
    }

    /// The tint lies under the bases, and the edge over them to show how far one reaches in.
    void area(const std::vector<Point>& corners, const std::string& words, bool name_inside) {
        sketch_.under.fill(corners, {tint_, name_inside ? 0.18 : 0.08});
        const int edge = sketch_.stroke(corners, {ink_, 0.25, 2, 1}, true);
        if (name_inside) return label(words, anchors_within(corners), Label::Fit::across);
        std::vector<Point> anchors;
        for (const double bearing : {45, 315, 135, 225, 0, 180}) {
            anchors.push_back(
                *std::max_element(corners.begin(), corners.end(),
                                  [way = heading(bearing)](Point a, Point b) { return dot(a, way) < dot(b, way); }));
        }
        // In case a crop leaves none of those in the picture.
        for (std::size_t i = 0; i < corners.size(); i += 1 + corners.size() / 32) anchors.push_back(corners[i]);
        label(words, std::move(anchors), Label::Fit::across, edge);
    }

    void range() {
        const std::string length = moment_.scene.ruler().length(show_.range);
        area(surround(moment_.outline_of(show_.anchors[0]), std::max(show_.range, 0.01)),
             words_.empty() ? moment_.say("figure.range", {{"length", length}}) : words_, false);
    }

    void text() { sketch_.write(label_words(words_, show_.colour ? ink_ : style::ink, {9}), points()[0]); }

    void highlight() {
        constexpr double width = 2.4;
        const Rgb colour = show_.colour.value_or(halo_colour);
        ink_ = style::legible(colour);
        for (const Anchor& anchor : show_.anchors) {
            const std::vector<Point> corners = moment_.outline_of(anchor);
            const bool terrain = anchor.thing && !anchor.thing->is_element();
            const double out = corners.size() == 1 ? 3 : 0;
            const Contour band{terrain ? corners : surround(corners, out + width / 2), is_closed(anchor)};
            sketch_.marks.add(Shape{{band}, std::nullopt, Pen{.colour = {colour, 0.6}, .width = width, .round = true}});
            // A line round it keeps it plain in a grey print.
            const std::vector<Point> rim = terrain ? corners : surround(corners, out + width);
            if (!terrain) sketch_.marks.outline(rim, {ink_, 0.25 * sketch_.weight()});
            sketch_.reserve_line(rim, band.closed, cover::line);
        }
        if (!show_.anchors.empty()) label(words_, places_round(show_.anchors[0]), Label::Fit::pointing);
    }

    void extend() {
        const Segment edge = moment_.bases[show_.element].footprint().edge(show_.edge);
        const Point along = unit(edge.b - edge.a);
        sketch_.endless_line({edge.a - along * endless, edge.b + along * endless}, edge, {ink_, 0.3, 3, 1.2});
        std::vector<Point> anchors;
        for (const double out : {15, 30, 50}) {
            anchors.push_back(edge.b + along * out);
            anchors.push_back(edge.a - along * out);
        }
        label(words_, std::move(anchors), Label::Fit::beside);
    }

    void measure() {
        const Segment line = line_between(edges_of(show_.anchors[0]), edges_of(show_.anchors[1]));
        const std::string length = moment_.scene.ruler().length(line.length(), moment_.scene.units().base_width);
        const std::string words =
            words_.empty() ? length : moment_.say("figure.named", {{"name", words_}, {"words", length}});
        sketch_.dimension(line, {ink_, 0.25}, label_words(words, ink_));
    }

    void note() {
        const Colour colour = show_.colour ? ink_ : style::ink;
        const bool loose = show_.anchors.empty();
        sketch_.labels.push_back({.words = label_words(words_, colour),
                                  .anchors = loose ? std::vector<Point>() : places_round(show_.anchors[0]),
                                  .fit = loose ? Label::Fit::corner : Label::Fit::pointing,
                                  .colour = colour,
                                  .boxed = true});
    }

    Sketch& sketch_;
    const Moment& moment_;
    const Show& show_;
    std::string words_;
    Rgb tint_;
    Colour ink_;
};

}  // namespace

void draw_annotation(Sketch& sketch, const Moment& moment, const Show& show) { Annotator(sketch, moment, show).draw(); }

std::string words_of(const Moment& moment, const Show& show) {
    return fill_caption(moment.written, moment.outcome, show.words, moment.panel.played);
}

}  // namespace sponno
