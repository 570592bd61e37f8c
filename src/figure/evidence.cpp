#include "figure/evidence.h"

#include <set>
#include <tuple>

#include "figure/annotations.h"
#include "figure/ground.h"
#include "figure/panel_words.h"
#include "figure/stages.h"
#include "report/rule_words.h"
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
    std::string paces = Ruler{ruler.words, LengthUnit::paces, ruler.pace}.length(mm);
    if (ruler.unit == LengthUnit::paces) return paces;
    return moment.say("figure.in-paces", {{"paces", paces}, {"length", ruler.length(mm)}});
}

/// Ground whose width is the point.
void draw_narrows(Sketch& sketch, const Patch& gap, const std::string& words) {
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
                      bearing_of(gap.width->b - gap.width->a) + 45);
        sketch.reserve(area, cover::hatching);
    }
    sketch.dimension(*gap.width, {sketch.inks.doubt, 0.3}, label_words(words, sketch.inks.doubt, style::strong_label));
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
            if (candidate.ignored != Ignored::author)
                why += "\n" + ignored_words(moment.scene.words(), candidate.ignored);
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

void draw_zone(Sketch& sketch, const Moment& moment, const MetPatch& zone, const Show& asked) {
    const Patch& patch = *zone.patch;
    const Rgb tint = asked.colour.value_or(sketch.inks.doubt.rgb);
    const Colour ink = style::legible(tint);
    std::vector<Point> inside;
    std::vector<Point> round;
    for (const std::vector<Point>& piece : patch.pieces) {
        if (piece.size() < 3) continue;
        sketch.under.fill(piece, {tint, 0.13});
        // Its edge lies over the bases, to show how far one reaches in.
        sketch.stroke(piece, {ink, 0.25, 1.2, 0.9}, true);
        sketch.reserve(piece, cover::faint_line);
        for (const Point anchor : anchors_within(piece)) inside.push_back(anchor);
        round.insert(round.end(), piece.begin(), piece.end());
    }
    if (round.empty()) return;
    const std::string words =
        asked.words.empty() ? patch_label(moment.scene, *zone.edition, patch) : words_of(moment, asked);
    sketch.labels.push_back({.words = set_paragraph({{words, style::label, ink}}, 32, 1.18),
                             .anchors = std::move(round),
                             .fit = Label::Fit::pointing,
                             .colour = ink,
                             .backed = false,
                             .inside = std::move(inside)});
}

void draw_patches(Sketch& sketch, const Moment& moment, std::span<const MetPatch> patches) {
    std::set<std::tuple<bool, long, long>> drawn;
    for (const MetPatch& met : patches) {
        const Patch& patch = *met.patch;
        if (!patch.width && patch.pieces.empty()) continue;
        const Bounds box =
            patch.width ? bounds_of(std::array{patch.width->a, patch.width->b}) : bounds_of(patch.pieces[0]);
        const Point place = (box.low + box.high) * 5;
        if (!drawn.emplace(patch.width.has_value(), std::lround(place.x), std::lround(place.y)).second) continue;
        if (patch.width) {
            draw_narrows(sketch, patch, patch_label(moment.scene, *met.edition, patch));
        } else {
            draw_zone(sketch, moment, met);
        }
    }
}

void draw_options(Sketch& sketch, const Moment& moment, ElementId mover, std::span<const ContactOption> options) {
    const Scene& scene = moment.scene;
    const ShownBase& base = moment.bases[mover];
    if (options.empty()) {
        const std::string words = moment.say("figure.options.none", {{"name", short_name(*base.element)}});
        sketch.labels.push_back({label_words(words, greyed), edge_anchors(base.footprint())});
    }
    for (const ContactOption& option : options) {
        const MoveOutcome& move = option.move;
        const VerdictSign sign = sign_of(scene, move);
        const Colour colour = verdict_colour(scene.edition->colours, sign);
        const bool legal = move.verdict == Verdict::legal;
        const Segment edge = moment.bases[option.enemy].footprint().edge(option.edge);
        const Point out = rightward(unit(edge.a - edge.b)) * 0.9;
        sketch.stroke({edge.a + out, edge.b + out}, legal ? Pen{colour, 1} : Pen{colour, 1, 1.5, 1});
        const std::vector<Point> way = whole_track(move.path, stages_of(move.path, base.element->size, least_step));
        if (legal)
            sketch.ghost(base.element->footprint_at(move.path.end()).corners(), {colour, 0.25, 1.2, 0.9},
                         Colour{colour.rgb, 0.06});
        if (legal && length_along(way) > 1) sketch.arrow(way, {.colour = colour, .width = 0.45, .round = true});

        const std::string where =
            moment.say("figure.options.edge", {{"name", short_name(*moment.bases[option.enemy].element)},
                                               {"edge", edge_words(scene.words(), option.edge)}});
        const std::string how = legal ? distance_words(scene, move) : verdict_words(scene, move);
        sketch.labels.push_back(
            {set_verdict(sign, {{where, style::strong_label, colour}, {"\n" + how, style::label, colour}}, 44),
             {lerp(edge.a, edge.b, 0.5) + out, lerp(edge.a, edge.b, 0.2) + out, lerp(edge.a, edge.b, 0.8) + out},
             Label::Fit::pointing,
             colour});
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
