#include "figure/evidence.h"

#include <set>

#include "report/placeholders.h"
#include "report/words.h"

namespace sponno {
namespace {

constexpr Pen measuring_pen{style::evidence, 0.25};
constexpr Pen zone_pen{{style::evidence.rgb, 0.7}, 0.2, 2, 1};
constexpr Colour zone_tint{style::evidence.rgb, 0.07};
constexpr Colour greyed{0x707070};

std::string mm_words(double mm) { return figure_text(mm) + " mm"; }

void draw_gap(Sketch& sketch, const Gap& gap) {
    constexpr Colour tint{0xf2c14e, 0.3};
    for (const std::vector<Point>& piece : gap.pieces) {
        std::vector<Point> area = piece;
        // Between two corners a gap is only a line; it is hatched a little to each side, so as to be seen.
        if (area.size() == 2) {
            const Point side = rightward(unit(piece[1] - piece[0])) * 1.5;
            area = {piece[0] + side, piece[1] + side, piece[1] - side, piece[0] - side};
        }
        if (area.size() < 3) continue;
        sketch.under.fill(area, tint);
        // Over the bases, since the mover is often in it.
        Sketch::hatch(sketch.marks, area, piece.size() == 2 ? 1.2 : 1.8, {style::doubt, 0.15},
                      bearing_of(gap.narrowest.b - gap.narrowest.a) + 45);
        sketch.reserve(area, cover::hatching);
    }
    sketch.dimension(gap.narrowest, {style::doubt, 0.3},
                     label_words("gap " + mm_words(gap.narrowest.length()), style::doubt, style::strong_label));
}

std::vector<Segment> edges_of(const Moment& moment, const Anchor& end) {
    if (!end.thing) return {{end.offset, end.offset}};
    std::vector<Segment> edges;
    if (end.thing->is_element()) {
        const Footprint base = moment.bases[end.thing->index].footprint();
        if (end.spot) return {{base.spot(*end.spot), base.spot(*end.spot)}};
        for (const Edge edge : {Edge::front, Edge::right, Edge::rear, Edge::left}) edges.push_back(base.edge(edge));
        return edges;
    }
    const Terrain& terrain = moment.scene.terrain[end.thing->index];
    for (std::size_t i = 1; i < terrain.points.size(); ++i) edges.push_back({terrain.points[i - 1], terrain.points[i]});
    if (terrain.closed || edges.empty()) edges.push_back({terrain.points.back(), terrain.points.front()});
    return edges;
}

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

}  // namespace

void draw_targets(Sketch& sketch, const Moment& moment, const TargetChoice& choice, double reach) {
    // The winner's label is placed first.
    std::vector<Candidate> candidates = choice.candidates;
    std::stable_partition(candidates.begin(), candidates.end(),
                          [&](const Candidate& each) { return each.element == choice.target; });
    for (const Candidate& candidate : candidates) {
        const bool wins = candidate.element == choice.target;
        if (!wins && candidate.distance() > reach) continue;
        const std::string words =
            short_name(moment.scene.elements[candidate.element]) + ": " + mm_words(candidate.distance());
        if (candidate.ignored != Ignored::no) {
            sketch.dimension(candidate.line, {greyed, 0.22, 1.2, 0.8},
                             label_words(words + (candidate.ignored == Ignored::author ? "\n" : ", ignored\n") +
                                             ignored_words(candidate.ignored),
                                         greyed));
        } else {
            sketch.dimension(candidate.line, {style::evidence, wins ? 0.55 : 0.22},
                             label_words(words, style::evidence, wins ? style::strong_label : style::label));
        }
    }
}

void draw_baggage(Sketch& sketch, const Moment& moment, ElementId mover, const TargetChoice& choice) {
    if (!choice.baggage) {
        sketch.labels.push_back(
            {label_words("no enemy baggage", greyed), edge_anchors(moment.bases[mover].footprint())});
        return;
    }
    const BaggageRoute& baggage = *choice.baggage;
    const Segment& route = baggage.route;
    sketch.under.fill(baggage.corridor, zone_tint);

    const std::array ends{route.a, route.b};
    const int line =
        sketch.stroke({route.a, route.b}, baggage.open() ? Pen{style::evidence, 0.55} : Pen{greyed, 0.3, 2, 1});
    for (const Point end : ends) sketch.over.fill(circle(end, 0.7), baggage.open() ? style::evidence : greyed);
    std::string state = baggage.open() ? "clear" : "blocked";
    if (!baggage.visible)
        state = baggage.screen ? "out of sight behind " + moment.scene.terrain[*baggage.screen].name : "hidden";
    sketch.labels.push_back({label_words((baggage.visible ? "route to the baggage: " : "baggage ") + state,
                                         baggage.open() ? style::evidence : greyed, style::strong_label),
                             anchors_along(ends, route.length()), Label::Fit::across, style::evidence, line});

    const Point side = rightward(unit(route.b - route.a));
    const double half_width = std::abs(dot(baggage.corridor[0] - route.a, side));
    const Point across = lerp(route.a, route.b, 0.3);
    for (const double hand : {-1, 1}) {
        const Point out = side * (hand * half_width);
        // Over the bases, to show how far one reaches in.
        sketch.stroke({route.a + out, route.b + out}, zone_pen);
        sketch.dimension({across, across + out}, measuring_pen,
                         label_words(figure_text(half_width / moment.scene.units().pace) + "p", style::evidence));
    }
    for (const ElementId blocker : baggage.blockers) {
        const Footprint base = moment.bases[blocker].footprint();
        const Corners ring = Footprint{base.pose.moved({0, 1}), {base.size.width + 2, base.size.depth + 2}}.corners();
        sketch.stroke({ring.begin(), ring.end()}, {style::evidence, 0.45}, true);
        sketch.labels.push_back({label_words(short_name(moment.scene.elements[blocker]) + " blocks the route",
                                             style::evidence, style::strong_label),
                                 edge_anchors(base), Label::Fit::pointing, style::evidence});
    }
}

void draw_skirmisher_zones(Sketch& sketch, const TargetChoice& choice) {
    const auto name_zone = [&](std::string words, std::vector<Point> anchors) {
        sketch.labels.push_back({.words = label_words(std::move(words), style::evidence),
                                 .anchors = std::move(anchors),
                                 .fit = Label::Fit::across,
                                 .colour = style::evidence,
                                 .backed = false});
    };
    const auto extent = [&](Outline zone) {
        Bounds own;
        for (const Point point : zone) own.add(choice.from.to_own(point));
        return own;
    };
    if (const Bounds strip = extent(choice.strip_ahead); strip.height() > 1) {
        sketch.ghost(choice.strip_ahead, zone_pen, zone_tint);
        const std::array middle{choice.from.at, choice.from.to_table({0, strip.high.y})};
        name_zone("directly ahead", anchors_along(middle, strip.high.y));
    }
    if (choice.near_zone.size() > 2) {
        sketch.ghost(choice.near_zone, zone_pen, zone_tint);
        const Bounds zone = extent(choice.near_zone);
        const double inset = zone.width() / 6;
        name_zone("within a base width\nof flank or rear",
                  {choice.from.to_table({0, zone.low.y + inset}), choice.from.to_table({zone.low.x + inset, -inset}),
                   choice.from.to_table({zone.high.x - inset, -inset})});
    }
}

void draw_gaps(Sketch& sketch, std::span<const Gap> gaps) {
    std::set<std::array<long, 2>> drawn;
    for (const Gap& gap : gaps) {
        const Point place = (gap.narrowest.a + gap.narrowest.b) * 5;
        if (drawn.insert({std::lround(place.x), std::lround(place.y)}).second) draw_gap(sketch, gap);
    }
}

void draw_reductions(Sketch& sketch, const Moment& moment) {
    for (const std::size_t index : moment.panel.moves) {
        const MoveOutcome& move = moment.outcome.moves[index];
        if (!move.unreduced_end || move.verdict == Verdict::illegal) continue;
        const Element& element = moment.scene.elements[move.element];
        const Segment front = element.footprint_at(*move.unreduced_end).edge(Edge::front);
        sketch.under.line({front.a, front.b}, {style::evidence, 0.2, 0.8, 0.6});
        const Point aside{-element.size.width / 4, 0};
        const std::string paces = figure_text(move.reduction / moment.scene.units().pace);
        sketch.dimension(
            {move.path.end().to_table(aside), move.unreduced_end->to_table(aside)}, measuring_pen,
            label_words(paces + "p less (" + mm_words(move.reduction) + ")", style::evidence, style::strong_label));
    }
}

void draw_measure(Sketch& sketch, const Moment& moment, const std::array<Anchor, 2>& ends) {
    const Segment line = line_between(edges_of(moment, ends[0]), edges_of(moment, ends[1]));
    sketch.dimension(line, measuring_pen, label_words(mm_words(line.length()), style::evidence));
}

void draw_intent(Sketch& sketch, const Moment& moment, const MoveOutcome& move) {
    const Element& element = moment.scene.elements[move.element];
    const Footprint end = element.footprint_at(move.path.end());
    draw_outline_of(sketch, end, label_words(short_name(element) + " means to end here", style::evidence));
    const Point from = moment.bases[move.element].pose.at;
    if (distance(from, end.pose.at) > 1) sketch.arrow({from, end.pose.at}, {style::evidence, 0.4, 1.6, 1});
}

void draw_note(Sketch& sketch, const Moment& moment, const Show& note) {
    const std::optional<Thing> on = note.anchors.empty() ? std::nullopt : note.anchors[0].thing;
    Label label{
        .words = label_words(fill_caption(moment.scene, moment.outcome, note.words, moment.panel.played), style::ink),
        .fit = on ? Label::Fit::pointing : Label::Fit::beside,
        .boxed = true};
    if (!on) {
        Bounds all = sketch.bounds;
        for (const ShownBase& base : moment.bases) all.add(bounds_of(base.footprint().corners()));
        if (all.empty()) all.add(Point{});
        label.anchors = {{all.low.x, all.high.y}, all.high, all.low, {all.high.x, all.low.y}};
    } else if (on->is_element()) {
        label.anchors = edge_anchors(moment.bases[on->index].footprint());
    } else {
        const std::vector<Point>& points = moment.scene.terrain[on->index].points;
        label.anchors = anchors_along(points, length_along(points));
    }
    sketch.labels.push_back(std::move(label));
}

}  // namespace sponno
