#include "figure/showing.h"

#include <set>

#include "figure/annotations.h"
#include "figure/evidence.h"

namespace sponno {
namespace {

/// How much further off than the target a rival may be and still be worth a line: where the choice is the point
/// of the panel, and where it would only add to a series of moves.
constexpr double rival_on_clear_panel = 1.4;
constexpr double rival_on_busy_panel = 1.03;
constexpr std::size_t most_moves_with_evidence = 12;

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

using Moves = std::vector<const MoveOutcome*>;

/// The moves of the entry that is played next.
Moves coming_moves(const Moment& moment) {
    Moves moves;
    for (const MoveOutcome& move : std::span(moment.outcome.moves).subspan(moment.panel.played)) {
        if (!moves.empty() && move.entry != moves[0]->entry) break;
        moves.push_back(&move);
    }
    return moves;
}

Moves shown_moves(const Moment& moment) {
    Moves moves;
    for (const std::size_t index : moment.panel.moves) moves.push_back(&moment.outcome.moves[index]);
    return moves;
}

/// Whether it is only the ground before the very enemy that a legal move meets.
bool goes_without_saying(const MoveOutcome& move, const Patch& patch) {
    return move.verdict == Verdict::legal && move.contact && !patch.width &&
           patch.things == std::vector{Thing{Thing::Kind::element, move.contact->first}};
}

std::vector<MetPatch> patches_met(const Moves& moves) {
    std::vector<MetPatch> patches;
    for (const MoveOutcome* move : moves) {
        for (const Breach& breach : move->breaches) {
            if (breach.patch) patches.push_back({&*breach.patch, move->edition.get()});
        }
        for (const Patch& patch : move->met) {
            if (!goes_without_saying(*move, patch)) patches.push_back({&patch, move->edition.get()});
        }
    }
    return patches;
}

/// Where elements move in turn, all the marked ground that they meet would be a tangle, and much is gone by the end. So
/// a legal move keeps only the last that it met, if that bound it and what made it still stands there.
std::vector<MetPatch> patches_worth_showing(const Moment& moment) {
    Moves moves = shown_moves(moment);
    std::erase_if(moves, [](const MoveOutcome* move) { return move->verdict == Verdict::unjudged; });
    if (moves.size() < 2 || (in_a_body(moment.scene, *moves.front()) && moves.front()->entry == moves.back()->entry))
        return patches_met(moves);
    std::set<ElementId> yet_to_move;
    for (const MoveOutcome* move : moves) {
        if (!move->path.steps.empty()) yet_to_move.insert(move->element);
    }
    const auto stays = [&](Thing side) { return !side.is_element() || !yet_to_move.contains(side.index); };
    std::vector<MetPatch> patches;
    for (const MoveOutcome* move : moves) {
        yet_to_move.erase(move->element);
        if (move->verdict == Verdict::illegal) {
            for (const MetPatch& met : patches_met({move})) patches.push_back(met);
        } else if (!move->met.empty() && moves.size() <= most_moves_with_evidence) {
            const Patch& last = move->met.back();
            if (!last.started_in && !goes_without_saying(*move, last) &&
                std::all_of(last.things.begin(), last.things.end(), stays))
                patches.push_back({&last, move->edition.get()});
        }
    }
    return patches;
}

/// What the solver was asked about an element at this moment, or null.
template <typename Answer>
const Answer* answer_for(const Moment& moment, std::map<ElementId, Answer> Answers::*question, ElementId element) {
    const auto answers = moment.outcome.answers.find(moment.panel.played);
    if (answers == moment.outcome.answers.end()) return nullptr;
    const auto answer = (answers->second.*question).find(element);
    return answer != (answers->second.*question).end() ? &answer->second : nullptr;
}

/// A move's own choice comes first, since it knows what the author told it to ignore.
const TargetChoice* choice_of(const Moment& moment, ElementId element) {
    const Moves coming = coming_moves(moment);
    const MoveOutcome* move = shown_move_of(moment, element);
    if (!move && !coming.empty() && coming[0]->element == element) move = coming[0];
    return move && move->choice ? &*move->choice : answer_for(moment, &Answers::choices, element);
}

void draw_asked(Sketch& sketch, const Moment& moment, const Show& show) {
    const ElementId id = show.element;
    switch (show.kind) {
        case Show::Kind::targets:
            if (const TargetChoice* choice = choice_of(moment, id)) draw_targets(sketch, moment, *choice);
            return;
        case Show::Kind::baggage:
            if (const TargetChoice* choice = choice_of(moment, id)) draw_baggage(sketch, moment, id, *choice);
            return;
        case Show::Kind::skirmishers:
            if (const TargetChoice* choice = choice_of(moment, id)) draw_skirmisher_zones(sketch, moment, *choice);
            return;
        case Show::Kind::gaps: {
            std::vector<MetPatch> patches =
                patches_met(moment.panel.moves.empty() ? coming_moves(moment) : shown_moves(moment));
            std::erase_if(patches, [](const MetPatch& met) { return !met.patch->width; });
            return draw_patches(sketch, moment, patches);
        }
        case Show::Kind::intent:
            if (const MoveOutcome* move = next_move_of(moment, id)) draw_intent(sketch, moment, *move);
            return;
        case Show::Kind::zone:
            if (const auto* zones = answer_for(moment, &Answers::zones, id)) {
                for (const Patch& zone : *zones) draw_zone(sketch, moment, {&zone, moment.scene.edition.get()}, show);
            }
            return;
        case Show::Kind::options:
            if (const auto* options = answer_for(moment, &Answers::options, id))
                draw_options(sketch, moment, id, *options);
            return;
        default: return draw_annotation(sketch, moment, show);
    }
}

/// The enemy that an advance went for and should not have.
std::optional<Thing> wrong_target_of(const MoveOutcome& move) {
    return move.rule == rule::spontaneous_target && !move.breaches.empty() ? move.breaches[0].other : std::nullopt;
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
        if (wrong_target_of(move) == Thing{Thing::Kind::element, candidate.element})
            needed = std::max(needed, candidate.distance());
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
    draw_patches(sketch, moment, patches_worth_showing(moment));

    if (panel.moves.size() == 1 && is_lone_advance(moment, panel.moves[0])) {
        const std::size_t own = panel.moves[0];
        const bool shown_before =
            index > 0 && (sets_the_stage(moment, panels[index - 1], own) || panels[index - 1].played == panel.played);
        // Alternatives from one position have one choice between them.
        const MoveOutcome& move = moment.outcome.moves[own];
        const bool repeats = index > 0 && own > 0 && panels[index - 1].played == own &&
                             moment.outcome.moves[own - 1].element == move.element &&
                             moment.outcome.moves[own - 1].target() == move.target() && !wrong_target_of(move);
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
    if (asked ? !asked->empty() : moment.panel.moves.size() <= most_moves_with_evidence)
        draw_reductions(sketch, moment);
    if (!asked) return draw_unasked(sketch, moment, panels, index);
    for (const Show& show : *asked) draw_asked(sketch, moment, show);
}

}  // namespace sponno
