#include "figure/faults.h"

#include "model/tolerance.h"
#include "report/rule_words.h"

namespace sponno {
namespace {

/// If a base hits something while it wheels or pivots, the sweep of its outermost corner shows why.
void draw_swing(Sketch& sketch, const Path& path, Size size, const Pose& hit) {
    for (const Step& step : path.steps) {
        const Motion& motion = step.motion;
        if (!motion.about || std::abs(motion.by) < 1) continue;
        const double share = std::clamp(turn_between(motion.from.facing, hit.facing) / motion.by, 0.0, 1.0);
        if (share == 1 || corner_error(size, motion.at(share), hit) > tolerance) continue;
        const Point about = *motion.about;
        const Corners corners = Footprint{motion.from, size}.corners();
        std::vector<Point> arc{*std::max_element(corners.begin(), corners.end(), [&](Point a, Point b) {
            return distance(a, about) < distance(b, about) - rounding;
        })};
        add_arc(arc, motion, about, motion.from.to_own(arc[0]));
        sketch.stroke(std::move(arc), {sketch.inks.bad, 0.3, 1, 0.7});
        return;
    }
}

void mark_breach(Sketch& sketch, const Moment& moment, const MoveOutcome& move, const Breach& breach, bool leading) {
    const ShownBase& base = moment.bases[breach.element];
    const bool mid_move = breach.when == Breach::When::on_the_way;
    const auto apart = [&](const Pose& pose) {
        return corner_error(base.element->size, breach.pose, pose) > least_apart;
    };
    if (leading && mid_move && apart(base.pose) && apart(move.path.start)) {
        sketch.ghost(base.element->footprint_at(breach.pose).corners(), {sketch.inks.bad, 0.25, 0.8, 0.6});
    }

    if (leading && mid_move && breach.other && !breach.patch && breach.element == move.element) {
        draw_swing(sketch, move.path, base.element->size, breach.pose);
    }

    if (breach.when == Breach::When::stated && apart(base.pose)) {
        draw_outline_of(sketch, base.element->footprint_at(breach.pose), {});
    }

    // It lies under the arrow, and is wide enough to hold its head, since a move often goes wrong where it ends.
    const double radius = 4.6 * sketch.weight();
    const std::vector<Point> ring = circle(breach.where, radius);
    sketch.marks.outline(ring, {{style::paper.rgb, 0.85}, 0.8 * sketch.weight()});
    sketch.marks.fill(ring, {sketch.inks.bad.rgb, 0.13}, sketch.weighted({sketch.inks.bad, 0.35}));
    sketch.reserve(ring, cover::never);
    sketch.labels.push_back(
        {.words = label_words(breach_label(moment.scene, move, breach), sketch.inks.bad, style::strong_label),
         .anchors = {breach.where},
         .fit = Label::Fit::pointing,
         .colour = sketch.inks.bad,
         .boxed = true,
         .stand_off = radius});
}

}  // namespace

void mark_faults(Sketch& sketch, const Moment& moment, const MoveOutcome& move) {
    // What the solver found is no fault where the umpire allows the move, or nobody judges it.
    if (move.verdict != Verdict::illegal) return;
    std::vector<Point> marked;
    for (const Breach& breach : move.breaches) {
        const auto near = [&](Point other) { return distance(other, breach.where) < 8; };
        if (marked.size() == 3 || std::any_of(marked.begin(), marked.end(), near)) continue;
        mark_breach(sketch, moment, move, breach, marked.empty());
        marked.push_back(breach.where);
    }
    if (move.proper_path) {
        const Element& element = moment.scene.elements[move.element];
        const Footprint proper = element.footprint_at(move.proper_path->end());
        draw_outline_of(sketch, proper,
                        label_words(moment.say("figure.proper-end", {{"name", short_name(element)}}),
                                    sketch.inks.evidence, style::strong_label));
    }
}

}  // namespace sponno
