#include "figure/evidence.h"

#include <set>

#include "report/words.h"

namespace sponno {
namespace {

constexpr Colour greyed{0x707070};

Pen measuring_pen(const Sketch& sketch) { return {sketch.inks.evidence, 0.25}; }
Pen zone_pen(const Sketch& sketch) { return {{sketch.inks.evidence.rgb, 0.7}, 0.2, 2, 1}; }
Colour zone_tint(const Sketch& sketch) { return {sketch.inks.evidence.rgb, 0.07}; }

/// A length that the rules give in paces: "10p", with the reader's own unit after it.
std::string rule_length(const Moment& moment, double mm) {
    const Ruler ruler = moment.scene.ruler();
    const std::string paces = Ruler{ruler.words, LengthUnit::paces, ruler.pace}.length(mm);
    if (ruler.unit == LengthUnit::paces) return paces;
    return moment.say("figure.in-paces", {{"paces", paces}, {"length", ruler.length(mm)}});
}

void draw_gap(Sketch& sketch, const Moment& moment, const Gap& gap) {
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
        Sketch::hatch(sketch.under, area, piece.size() == 2 ? 1.2 : 1.8, {sketch.inks.doubt, 0.15},
                      bearing_of(gap.narrowest.b - gap.narrowest.a) + 45);
        sketch.reserve(area, cover::hatching);
    }
    sketch.dimension(gap.narrowest, {sketch.inks.doubt, 0.3},
                     label_words("gap " + moment.scene.ruler().length(gap.narrowest.length()), sketch.inks.doubt,
                                 style::strong_label));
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
        const std::string name = short_name(*moment.bases[candidate.element].element);
        const std::string length = moment.scene.ruler().length(
            candidate.distance(), candidates[wins && candidates.size() > 1 ? 1 : 0].distance());
        const std::string words = moment.say("figure.named", {{"name", name}, {"words", length}});
        if (candidate.ignored != Ignored::no) {
            std::string why = moment.say("figure.ignored", {{"name", name}, {"length", length}});
            if (candidate.ignored != Ignored::author) why += "\n" + ignored_words(candidate.ignored);
            sketch.dimension(candidate.line, {greyed, 0.22, 1.2, 0.8}, label_words(why, greyed));
        } else {
            sketch.dimension(candidate.line, {sketch.inks.evidence, wins ? 0.55 : 0.22},
                             label_words(words, sketch.inks.evidence, wins ? style::strong_label : style::label));
        }
    }
}

void draw_baggage(Sketch& sketch, const Moment& moment, ElementId mover, const TargetChoice& choice) {
    if (!choice.baggage) {
        sketch.labels.push_back(
            {label_words(moment.say("figure.baggage.none"), greyed), edge_anchors(moment.bases[mover].footprint())});
        return;
    }
    const BaggageRoute& baggage = *choice.baggage;
    const Segment& route = baggage.route;
    sketch.under.fill(baggage.corridor, zone_tint(sketch));

    const std::array ends{route.a, route.b};
    const int line =
        sketch.stroke({route.a, route.b}, baggage.open() ? Pen{sketch.inks.evidence, 0.55} : Pen{greyed, 0.3, 2, 1});
    for (const Point end : ends) sketch.over.fill(circle(end, 0.7), baggage.open() ? sketch.inks.evidence : greyed);
    std::string state = moment.say(!baggage.visible ? "figure.baggage.hidden"
                                   : baggage.open() ? "figure.baggage.clear"
                                                    : "figure.baggage.blocked");
    if (!baggage.visible && baggage.screen)
        state = moment.say("figure.baggage.screened", {{"name", moment.scene.terrain[*baggage.screen].name}});
    sketch.labels.push_back({label_words(state, baggage.open() ? sketch.inks.evidence : greyed, style::strong_label),
                             anchors_along(ends, route.length()), Label::Fit::across, sketch.inks.evidence, line});

    const Point side = rightward(unit(route.b - route.a));
    const double half_width = std::abs(dot(baggage.corridor[0] - route.a, side));
    const Point across = lerp(route.a, route.b, 0.3);
    for (const double hand : {-1, 1}) {
        const Point out = side * (hand * half_width);
        // Over the bases, to show how far one reaches in.
        sketch.stroke({route.a + out, route.b + out}, zone_pen(sketch));
        sketch.dimension({across, across + out}, measuring_pen(sketch),
                         label_words(rule_length(moment, half_width), sketch.inks.evidence));
    }
    for (const ElementId blocker : baggage.blockers) {
        const Footprint base = moment.bases[blocker].footprint();
        const Corners ring = Footprint{base.pose.moved({0, 1}), {base.size.width + 2, base.size.depth + 2}}.corners();
        sketch.stroke({ring.begin(), ring.end()}, {sketch.inks.evidence, 0.45}, true);
        sketch.labels.push_back(
            {label_words(moment.say("figure.baggage.blocker", {{"name", short_name(*moment.bases[blocker].element)}}),
                         sketch.inks.evidence, style::strong_label),
             edge_anchors(base), Label::Fit::pointing, sketch.inks.evidence});
    }
}

void draw_skirmisher_zones(Sketch& sketch, const Moment& moment, const TargetChoice& choice) {
    const auto name_zone = [&](std::string words, std::vector<Point> anchors) {
        sketch.labels.push_back({.words = label_words(std::move(words), sketch.inks.evidence),
                                 .anchors = std::move(anchors),
                                 .fit = Label::Fit::across,
                                 .colour = sketch.inks.evidence,
                                 .backed = false});
    };
    const auto extent = [&](Outline zone) {
        Bounds own;
        for (const Point point : zone) own.add(choice.from.to_own(point));
        return own;
    };
    if (const Bounds strip = extent(choice.strip_ahead); strip.height() > 1) {
        sketch.ghost(choice.strip_ahead, zone_pen(sketch), zone_tint(sketch));
        const std::array middle{choice.from.at, choice.from.to_table({0, strip.high.y})};
        name_zone(moment.say("figure.skirmishers.ahead"), anchors_along(middle, strip.high.y));
    }
    if (choice.near_zone.size() > 2) {
        sketch.ghost(choice.near_zone, zone_pen(sketch), zone_tint(sketch));
        const Bounds zone = extent(choice.near_zone);
        const double inset = zone.width() / 6;
        name_zone(moment.say("figure.skirmishers.near"),
                  {choice.from.to_table({0, zone.low.y + inset}), choice.from.to_table({zone.low.x + inset, -inset}),
                   choice.from.to_table({zone.high.x - inset, -inset})});
    }
}

void draw_gaps(Sketch& sketch, const Moment& moment, std::span<const Gap> gaps) {
    std::set<std::array<long, 2>> drawn;
    for (const Gap& gap : gaps) {
        const Point place = (gap.narrowest.a + gap.narrowest.b) * 5;
        if (drawn.insert({std::lround(place.x), std::lround(place.y)}).second) draw_gap(sketch, moment, gap);
    }
}

void draw_reductions(Sketch& sketch, const Moment& moment) {
    for (const std::size_t index : moment.panel.moves) {
        const MoveOutcome& move = moment.outcome.moves[index];
        if (!move.unreduced_end || move.verdict == Verdict::illegal) continue;
        const Element& element = moment.scene.elements[move.element];
        const Segment front = element.footprint_at(*move.unreduced_end).edge(Edge::front);
        sketch.under.line({front.a, front.b}, {sketch.inks.evidence, 0.2, 0.8, 0.6});
        const Point aside{-element.size.width / 4, 0};
        sketch.dimension({move.path.end().to_table(aside), move.unreduced_end->to_table(aside)}, measuring_pen(sketch),
                         label_words(moment.say("figure.reduction", {{"length", rule_length(moment, move.reduction)}}),
                                     sketch.inks.evidence, style::strong_label));
    }
}

void draw_intent(Sketch& sketch, const Moment& moment, const MoveOutcome& move) {
    const Element& element = moment.scene.elements[move.element];
    const Footprint end = element.footprint_at(move.path.end());
    draw_outline_of(sketch, end,
                    label_words(moment.say("figure.intent", {{"name", short_name(element)}}), sketch.inks.evidence));
    const Point from = moment.bases[move.element].pose.at;
    if (distance(from, end.pose.at) > 1) sketch.arrow({from, end.pose.at}, {sketch.inks.evidence, 0.4, 1.6, 1});
}

}  // namespace sponno
