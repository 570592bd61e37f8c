#include "figure/tracks.h"

#include "figure/faults.h"
#include "model/tolerance.h"
#include "report/words.h"

namespace sponno {
namespace {

/// With several moves in a panel, more ghosts along the way than this would be a tangle.
constexpr std::size_t most_ghosts_between = 6;

/// Where the middle of the front edge goes.
std::vector<Point> track_of(const Path& path, Size size) {
    std::vector<Point> track{path.start.at};
    for (const Step& step : path.steps) {
        const Motion& motion = step.motion;
        if (step.kind == StepKind::turn) {
            // The base turns where it stands. A bow from its old front to its new one says so.
            const double bow = std::min(size.depth / 4, 4.0);
            for (int i = 1; i <= 18; ++i) {
                const Point round = heading(10.0 * i);
                track.push_back(motion.from.to_table({round.x * bow, (round.y - 1) * size.depth / 2}));
            }
        } else if (motion.about) {
            add_arc(track, motion, *motion.about, {});
        } else {
            track.push_back(motion.to.at);
        }
    }
    return track;
}

void draw_ghosts(Sketch& sketch, const Moment& moment, const Element& element, const Path& path) {
    if (path.steps.empty()) return;
    const style::Livery livery = style::livery(element.side);
    const Colour line = element.side == Side::own ? livery.edge : livery.fill;
    const Footprint start = element.footprint_at(path.start);
    sketch.ghost(start.corners(), {line, 0.28, 1.5, 1},
                 Colour{livery.fill.rgb, element.side == Side::own ? 0.25 : 0.08});
    const Segment front = Footprint{path.start.moved({0, -0.35}), element.size}.edge(Edge::front);
    sketch.under.line({front.a, front.b}, {{line.rgb, 0.45}, 0.7});

    const std::size_t moves = moment.panel.moves.size();
    if (moves > 1 && moves * (path.steps.size() - 1) > most_ghosts_between) return;
    Pose last = path.start;
    for (std::size_t i = 0; i + 1 < path.steps.size(); ++i) {
        const Step& step = path.steps[i];
        const Pose& pose = step.motion.to;
        const bool same_manoeuvre = step.kind == StepKind::forward && path.steps[i + 1].kind == StepKind::forward;
        const bool seen = corner_error(element.size, pose, last) < least_apart ||
                          corner_error(element.size, pose, path.end()) < least_apart;
        if (step.kind != StepKind::turn && (same_manoeuvre || seen)) continue;
        last = pose;
        if (step.kind != StepKind::turn)
            sketch.ghost(element.footprint_at(pose).corners(), {{line.rgb, 0.5}, 0.18, 0.6, 0.6});
    }
}

/// Returns places for its label.
std::vector<Point> draw_track(Sketch& sketch, const Element& element, const MoveOutcome& move) {
    std::vector<Point> track = track_of(move.path, element.size);
    const double total = length_along(track);
    // The last stretch lies on the base itself.
    const double in_the_open = total - element.size.depth;
    std::vector<Point> anchors = in_the_open > 5 ? anchors_along(track, in_the_open) : std::vector<Point>();
    for (const Point anchor : edge_anchors(element.footprint_at(move.path.end()))) anchors.push_back(anchor);

    if (total > 3 * tolerance) {
        const Colour colour = move.verdict == Verdict::illegal ? style::bad : style::ink;
        const Point start = track.front();
        sketch.arrow(std::move(track), {.colour = colour, .width = 0.5, .round = true});
        if (total > 5) sketch.over.fill(circle(start, 0.6), colour);
    }
    return anchors;
}

void label_distance(Sketch& sketch, const MoveOutcome& move, const std::string& whose, std::vector<Point> anchors) {
    const Colour colour = move.rule == RuleId::move_distance ? style::bad : style::ink;
    const Phrases words{{(whose.empty() ? "" : whose + ": ") + distance_words(move), style::strong_label, colour}};
    // A cross here would say that the distance was the fault.
    const bool distance_is_sound = move.verdict == Verdict::illegal && move.rule != RuleId::move_distance;
    sketch.labels.push_back({distance_is_sound ? set_paragraph(words, 70) : set_verdict(move.verdict, words, 70),
                             std::move(anchors), Label::Fit::beside, colour});
}

/// A group that keeps its shape needs arrows for its front rank only, and one distance: the greatest.
void draw_body_move(Sketch& sketch, const Moment& moment) {
    const std::vector<MoveOutcome>& moves = moment.outcome.moves;
    const MoveOutcome& first = moves[moment.panel.moves.front()];
    const Move& entry = moment.scene.moves[first.entry];
    const auto ahead = [&](const MoveOutcome& move) { return first.path.start.to_own(move.path.start.at).y; };
    double front = 0;
    for (const std::size_t index : moment.panel.moves) front = std::max(front, ahead(moves[index]));

    const MoveOutcome* furthest = &first;
    std::vector<Point> anchors;
    for (const std::size_t index : moment.panel.moves) {
        const MoveOutcome& move = moves[index];
        const Element& element = moment.scene.elements[move.element];
        const bool leads = entry.contract || ahead(move) > front - 1;
        const bool further = anchors.empty() || move.distance > furthest->distance + tolerance;
        draw_ghosts(sketch, moment, element, move.path);
        if (!leads && !further) continue;
        std::vector<Point> own = draw_track(sketch, element, move);
        if (entry.contract) {
            label_distance(sketch, move, short_name(element), std::move(own));
        } else if (further) {
            furthest = &move;
            anchors = std::move(own);
        }
    }
    if (!entry.contract) label_distance(sketch, *furthest, "", std::move(anchors));
    mark_faults(sketch, moment, first);
}

}  // namespace

void draw_moves(Sketch& sketch, const Moment& moment) {
    const std::vector<std::size_t>& shown = moment.panel.moves;
    if (shown.empty()) return;
    if (in_a_body(moment.scene, moment.outcome.moves[shown.front()])) return draw_body_move(sketch, moment);
    for (const std::size_t index : shown) {
        const MoveOutcome& move = moment.outcome.moves[index];
        const Element& element = moment.scene.elements[move.element];
        draw_ghosts(sketch, moment, element, move.path);
        label_distance(sketch, move, shown.size() > 1 ? short_name(element) : "", draw_track(sketch, element, move));
        mark_faults(sketch, moment, move);
    }
}

}  // namespace sponno
