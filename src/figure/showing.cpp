#include "figure/showing.h"

#include <set>

#include "figure/annotations.h"
#include "figure/evidence.h"
#include "solver/play.h"

namespace sponno {
namespace {

/// How much further off than the target a rival may be and still be worth a line: where the choice is the point
/// of the panel, and where it would only add to a series of moves.
constexpr double rival_on_clear_panel = 1.4;
constexpr double rival_on_busy_panel = 1.03;

const MoveOutcome* next_move_of(const Moment& moment, ElementId element) {
    for (std::size_t i = moment.panel.played; i < moment.outcome.moves.size(); ++i) {
        if (moment.outcome.moves[i].element == element) return &moment.outcome.moves[i];
    }
    return nullptr;
}

const MoveOutcome* shown_move_of(const Moment& moment, ElementId element) {
    for (const std::size_t index : moment.panel.moves) {
        if (moment.outcome.moves[index].element == element) return &moment.outcome.moves[index];
    }
    return nullptr;
}

/// The moves of the entry that is played next.
std::span<const MoveOutcome> coming_moves(const Moment& moment) {
    const auto rest = std::span(moment.outcome.moves).subspan(moment.panel.played);
    std::size_t count = 0;
    while (count < rest.size() && rest[count].entry == rest[0].entry) ++count;
    return rest.first(count);
}

/// The moves that a panel shows, which are always consecutive.
std::span<const MoveOutcome> shown_moves(const Moment& moment) {
    const std::size_t count = moment.panel.moves.size();
    return std::span(moment.outcome.moves).subspan(moment.panel.played - count, count);
}

std::vector<Gap> gaps_met(std::span<const MoveOutcome> moves) {
    std::vector<Gap> gaps;
    for (const MoveOutcome& move : moves) {
        for (const Breach& breach : move.breaches) {
            if (breach.gap) gaps.push_back(*breach.gap);
        }
        gaps.insert(gaps.end(), move.gaps.begin(), move.gaps.end());
    }
    return gaps;
}

/// Where elements move in turn, all their gaps would be a tangle, and many are gone by the end. So a legal move keeps
/// only the gap that its reason names, if that bound it and both its sides still stand there.
std::vector<Gap> gaps_worth_showing(const Moment& moment) {
    const std::span<const MoveOutcome> moves = shown_moves(moment);
    if (moves.size() < 2 || in_a_body(moment.scene, moves.front())) return gaps_met(moves);
    std::set<ElementId> yet_to_move;
    for (const MoveOutcome& move : moves) {
        if (!move.path.steps.empty()) yet_to_move.insert(move.element);
    }
    const auto stays = [&](Thing side) { return !side.is_element() || !yet_to_move.contains(side.index); };
    std::vector<Gap> gaps;
    for (const MoveOutcome& move : moves) {
        yet_to_move.erase(move.element);
        if (move.verdict == Verdict::illegal) {
            for (Gap& gap : gaps_met({&move, 1})) gaps.push_back(std::move(gap));
        } else if (!move.gaps.empty()) {
            const Gap& gap = move.gaps.back();
            if (!gap.started_in && stays(gap.first) && stays(gap.second)) gaps.push_back(gap);
        }
    }
    return gaps;
}

/// A move's own choice comes first, since it knows what the author told it to ignore.
TargetChoice choice_of(const Moment& moment, ElementId element) {
    const auto coming = coming_moves(moment);
    const MoveOutcome* move = shown_move_of(moment, element);
    if (!move && !coming.empty() && coming[0].element == element) move = coming.data();
    if (move && move->choice) return *move->choice;
    return target_choice_after(moment.scene, moment.outcome, moment.panel.played, element);
}

void draw_asked(Sketch& sketch, const Moment& moment, const Show& show) {
    switch (show.kind) {
        case Show::Kind::targets: return draw_targets(sketch, moment, choice_of(moment, show.element));
        case Show::Kind::baggage: return draw_baggage(sketch, moment, show.element, choice_of(moment, show.element));
        case Show::Kind::skirmishers: return draw_skirmisher_zones(sketch, moment, choice_of(moment, show.element));
        case Show::Kind::gaps:
            return draw_gaps(sketch, moment,
                             gaps_met(moment.panel.moves.empty() ? coming_moves(moment) : shown_moves(moment)));
        case Show::Kind::intent:
            if (const MoveOutcome* move = next_move_of(moment, show.element)) draw_intent(sketch, moment, *move);
            return;
        default: return draw_annotation(sketch, moment, show);
    }
}

/// Why an element goes for its target, if there was anything to choose.
void draw_choice(Sketch& sketch, const Moment& moment, const MoveOutcome& move, double rivalry) {
    if (!move.choice) return;
    const TargetChoice& choice = *move.choice;
    if (choice.baggage) draw_baggage(sketch, moment, move.element, choice);
    const auto winner = std::find_if(choice.candidates.begin(), choice.candidates.end(),
                                     [&](const Candidate& each) { return each.element == choice.target; });
    if (winner == choice.candidates.end()) return;
    if (choice.skirmishers_judged) draw_skirmisher_zones(sketch, moment, choice);

    double needed = winner->distance();
    for (const Candidate& candidate : choice.candidates) {
        const bool wrongly_chosen = move.rule == RuleId::spontaneous_target && !move.breaches.empty() &&
                                    move.breaches[0].other == Thing{Thing::Kind::element, candidate.element};
        if (wrongly_chosen) needed = std::max(needed, candidate.distance());
    }
    double reach = std::max(needed, winner->distance() * rivalry);
    std::size_t count = 0;
    for (const Candidate& candidate : choice.candidates) {
        if (candidate.distance() > reach) break;
        // They come nearest first. More lines than these from one base cannot be followed.
        const bool full = ++count >= (moment.panel.moves.empty() ? 3U : 2U);
        if (full && candidate.distance() >= needed) reach = candidate.distance();
    }
    if (count > 1) draw_targets(sketch, moment, choice, reach);
}

bool is_lone_advance(const Moment& moment, std::size_t index) {
    if (index >= moment.outcome.moves.size()) return false;
    const MoveOutcome& move = moment.outcome.moves[index];
    return move.choice && moment.scene.moves[move.entry].movers.size() == 1;
}

/// Whether a panel shows the very position that move `index` starts from.
bool sets_the_stage(const Moment& moment, const Panel& panel, std::size_t index) {
    const auto played = [&](std::size_t shown) { return moment.outcome.moves[shown].played; };
    return panel.played == index && std::all_of(panel.moves.begin(), panel.moves.end(), played);
}

void draw_unasked(Sketch& sketch, const Moment& moment, std::span<const Panel> panels, std::size_t index) {
    const Panel& panel = moment.panel;
    draw_gaps(sketch, moment, gaps_worth_showing(moment));

    if (panel.moves.size() == 1 && is_lone_advance(moment, panel.moves[0])) {
        const std::size_t own = panel.moves[0];
        const bool shown_before =
            index > 0 && (sets_the_stage(moment, panels[index - 1], own) || panels[index - 1].played == panel.played);
        // Alternatives from one position have one choice between them.
        const MoveOutcome& move = moment.outcome.moves[own];
        const bool repeats = index > 0 && own > 0 && panels[index - 1].played == own &&
                             moment.outcome.moves[own - 1].element == move.element &&
                             moment.outcome.moves[own - 1].target() == move.target() &&
                             move.rule != RuleId::spontaneous_target;
        if (!shown_before && !repeats)
            draw_choice(sketch, moment, move, index == 0 ? rival_on_clear_panel : rival_on_busy_panel);
    }
    const bool next_shows_it =
        index + 1 < panels.size() ? panels[index + 1].played == panel.played + 1 : panel.moves.empty();
    if (next_shows_it && is_lone_advance(moment, panel.played) && sets_the_stage(moment, panel, panel.played)) {
        draw_choice(sketch, moment, moment.outcome.moves[panel.played],
                    panel.moves.empty() ? rival_on_clear_panel : rival_on_busy_panel);
    }
}

}  // namespace

void draw_evidence(Sketch& sketch, const Moment& moment, std::span<const Panel> panels, std::size_t index) {
    const std::optional<std::vector<Show>>& asked = moment.scene.figures[index].show;
    if (!asked || !asked->empty()) draw_reductions(sketch, moment);
    if (!asked) return draw_unasked(sketch, moment, panels, index);
    for (const Show& show : *asked) draw_asked(sketch, moment, show);
}

}  // namespace sponno
