#include "figure/tracks.h"

#include "drawing/shaping.h"
#include "figure/faults.h"
#include "figure/stages.h"
#include "model/tolerance.h"

namespace sponno {
namespace {

constexpr std::size_t most_stages = 9;
/// With more moves than this in a panel, the lengths of the legal ones would bury it.
constexpr std::size_t most_lengths = 12;

/// A numeral in a ring.
Drawing stage_number(std::size_t number, Colour colour) {
    constexpr double radius = 1.9;
    const std::string digit = std::to_string(number);
    Drawing ring{2 * radius, 2 * radius};
    ring.fill(circle({radius, radius}, radius), style::paper, Pen{colour, 0.3});
    const Font& font = style::strong_label;
    ring.add(Text{digit, font, {radius - text_width(digit, font) / 2, radius + 0.35 * font.em()}, colour});
    return ring;
}

class TrackDrawer {
public:
    TrackDrawer(Sketch& sketch, const Moment& moment)
        : sketch_(sketch),
          moment_(moment),
          alone_(moment.outcome.moves[moment.panel.moves.front()].entry ==
                     moment.outcome.moves[moment.panel.moves.back()].entry &&
                 (moment.panel.moves.size() == 1 ||
                  in_a_body(moment.scene, moment.outcome.moves[moment.panel.moves.front()]))) {}

    void single(const MoveOutcome& move) {
        ghost(move.element, move.path);
        label_length(move, !alone_, track(move));
        effects(move);
        mark_faults(sketch_, moment_, move);
    }

    /// A group that keeps its shape needs arrows for its front rank only, and one length: the greatest.
    void body(std::span<const std::size_t> indices) {
        const std::vector<MoveOutcome>& moves = moment_.outcome.moves;
        const MoveOutcome& first = moves[indices.front()];
        const bool rigid = entry_of(moment_.scene, first).as<TacticalMove>() != nullptr;
        // In a column each goes where the one ahead did, so the head's arrow shows the way for all.
        const bool column = rigid && std::any_of(indices.begin(), indices.end(), [&](std::size_t index) {
                                return moves[index].track_ahead != nullptr;
                            });
        const auto ahead = [&](const MoveOutcome& move) { return first.path.start.to_own(move.path.start.at).y; };
        double front = 0;
        for (const std::size_t index : indices) front = std::max(front, ahead(moves[index]));

        const MoveOutcome* furthest = &first;
        std::vector<Point> anchors;
        for (const std::size_t index : indices) {
            const MoveOutcome& move = moves[index];
            const bool further = anchors.empty() || move.distance > furthest->distance + tolerance;
            ghost(move.element, move.path);
            if (column ? move.track_ahead != nullptr : rigid && ahead(move) <= front - 1 && !further) continue;
            std::vector<Point> own = track(move);
            if (!rigid) {
                label_length(move, true, std::move(own));
            } else if (further) {
                furthest = &move;
                anchors = std::move(own);
            }
        }
        if (rigid) label_length(*furthest, false, std::move(anchors));
        effects(first);
        mark_faults(sketch_, moment_, first);
    }

private:
    [[nodiscard]] Colour colour_of(const MoveOutcome& move) const {
        return move.verdict == Verdict::illegal ? sketch_.inks.bad : style::ink;
    }

    void ghost(ElementId id, const Path& path) {
        if (!path.steps.empty()) draw_ghost(sketch_, moment_.bases[id], path.start);
    }

    /// A base that is moved by another's move has a dashed arrow, and says why.
    void effects(const MoveOutcome& move) {
        if (move.verdict == Verdict::illegal) return;
        for (const Effect& effect : move.effects) {
            const ShownBase& base = moment_.bases[effect.element];
            ghost(effect.element, effect.path);
            const Point from = effect.path.start.at;
            if (distance(from, effect.path.end().at) > 1)
                sketch_.arrow({from, effect.path.end().at}, {style::ink, 0.45, 1.2, 0.8});
            const std::string words = moment_.say("figure.effect." + std::string(keyword(effect.cause)),
                                                  {{"name", short_name(*base.element)}});
            sketch_.labels.push_back({label_words(words, style::ink), edge_anchors(base.footprint())});
        }
    }

    /// Returns places for its label.
    std::vector<Point> track(const MoveOutcome& move) {
        const Element& element = moment_.scene.elements[move.element];
        const bool illegal = move.verdict == Verdict::illegal;
        const std::vector<Stage> stages = stages_of(move.path, element.size, illegal ? tolerance : least_step);
        std::vector<Point> whole = whole_track(move.path, stages);
        const double total = length_along(whole);
        // The last stretch lies on the base itself.
        const double in_the_open = total - element.size.depth;
        std::vector<Point> anchors = in_the_open > 5 ? anchors_along(whole, in_the_open) : std::vector<Point>();
        for (const Point anchor : edge_anchors(element.footprint_at(move.path.end()))) anchors.push_back(anchor);

        key_.clear();
        if (total <= 3 * tolerance) return anchors;
        const Pen pen{.colour = colour_of(move), .width = illegal ? 0.9 : 0.65, .round = true};
        const std::size_t back = alone_ && !in_a_body(moment_.scene, move) ? doubling_back(stages) : 0;
        if (back > 0 && stages.size() <= most_stages) {
            number_stages(move, stages, back, pen);
        } else {
            sketch_.arrow(std::move(whole), pen);
        }
        if (total > 5) sketch_.over.fill(circle(move.path.start.at, 0.75 * sketch_.weight()), pen.colour);
        return anchors;
    }

    /// An arrow and a number for each stage, and one outline: where the base stood before it first went back.
    void number_stages(const MoveOutcome& move, std::vector<Stage> stages, std::size_t back, const Pen& pen) {
        const ShownBase& base = moment_.bases[move.element];
        const Corners turning = base.element->footprint_at(stages[back - 1].end).corners();
        sketch_.ghost(turning, {{ghost_colour(base).rgb, 0.6}, 0.2, 0.7, 0.7});
        draw_apart(stages, 3 * sketch_.weight());
        for (std::size_t i = 0; i < stages.size(); ++i) {
            const std::vector<Point>& track = stages[i].track;
            const bool last = i + 1 == stages.size();
            const int line = sketch_.arrow(track, pen, last ? 1 : 0.75);
            sketch_.labels.push_back({.words = stage_number(i + 1, pen.colour),
                                      .anchors = anchors_along(track, length_along(track) - 2),
                                      .fit = Label::Fit::across,
                                      .colour = pen.colour,
                                      .line = line,
                                      .backed = false,
                                      .home = move.element});
            key_.push_back({"\n" + std::to_string(i + 1) + " ", style::strong_label, pen.colour});
            key_.push_back({moment_.say("figure.stage." + std::string(stages[i].kind)), style::label, pen.colour});
        }
    }

    void label_length(const MoveOutcome& move, bool named, std::vector<Point> anchors) {
        const bool crowded = moment_.panel.moves.size() > most_lengths && !alone_;
        if (move.distance < tolerance || (crowded && move.verdict == Verdict::legal)) return;
        const Colour colour = move.distance > move.allowance.mm + tolerance ? colour_of(move) : style::ink;
        std::string length = distance_words(moment_.scene, move);
        if (named)
            length = moment_.say("figure.named",
                                 {{"name", short_name(*moment_.bases[move.element].element)}, {"words", length}});
        Phrases words{{length, style::strong_label, colour}};
        words.insert(words.end(), key_.begin(), key_.end());
        sketch_.labels.push_back({set_paragraph(words, 70), std::move(anchors), Label::Fit::beside, colour});
    }

    Sketch& sketch_;
    const Moment& moment_;
    bool alone_;   ///< Whether the panel has only one move, be it a group's.
    Phrases key_;  ///< To the stages of the last track drawn, if they were numbered.
};

}  // namespace

void draw_moves(Sketch& sketch, const Moment& moment) {
    const std::span<const std::size_t> shown = moment.panel.moves;
    if (shown.empty()) return;
    TrackDrawer drawer(sketch, moment);
    if (moment.outcome.last_bound > 0) {
        const auto number = [&](std::size_t index) { return std::to_string(moment.outcome.moves[index].bound + 1); };
        const std::string first = number(shown.front());
        const std::string last = number(shown.back());
        const std::string words = first == last ? moment.say("figure.bound", {{"number", first}})
                                                : moment.say("figure.bounds", {{"first", first}, {"last", last}});
        sketch.labels.push_back(
            {.words = label_words(words, style::ink, {8.5, true}), .fit = Label::Fit::corner, .boxed = true});
    }
    for (std::size_t first = 0, end = 0; first < shown.size(); first = end) {
        const MoveOutcome& move = moment.outcome.moves[shown[first]];
        end = first + 1;
        if (!in_a_body(moment.scene, move)) {
            drawer.single(move);
            continue;
        }
        while (end < shown.size() && moment.outcome.moves[shown[end]].entry == move.entry) ++end;
        drawer.body(shown.subspan(first, end - first));
    }
}

}  // namespace sponno
