#include "solver/spontaneous.h"

#include "rules/contact.h"
#include "rules/distance.h"
#include "rules/target.h"
#include "solver/drawn_advance.h"
#include "solver/single_move.h"

namespace sponno {
namespace {

/// The advance that the solver plays, with whether it could be sure of it.
struct Solved {
    Advance advance;
    Charge charge;
};

Solved solve(const Mover& mover, const Situation& situation, ElementId target, const Move& move) {
    if (is_fighting(mover.position, mover.id)) return {{Path{mover.element().pose}}};
    Charge charge = find_charge(situation, target, charge_edges, mover.budget);
    return {charge.path ? Advance{*charge.path} : plain_advance(situation, target, move.deviate), std::move(charge)};
}

Judged judged_of(const Situation& situation, const Solved& solved) {
    return {solved.advance.path, check_path(situation, solved.advance.path),
            solved.charge.searched ? Proof::search : Proof::exact, !solved.charge.finished};
}

void record(MoveOutcome& outcome, const Advance& advance, Size size) {
    outcome.stopped_by = advance.stopped_by;
    outcome.aligned_with = advance.aligned_with;
    apply_rule(outcome, RuleId::spontaneous_full_distance);
    if (outcome.contact && outcome.contact->first == outcome.target()) apply_rule(outcome, RuleId::spontaneous_contact);
    if (advance.aligned_with) apply_rule(outcome, RuleId::spontaneous_align);
    if (advance.went_round) apply_rule(outcome, RuleId::spontaneous_deviate);
    if (advance.unreduced) {
        apply_rule(outcome, RuleId::spontaneous_corner_contact);
        outcome.unreduced_end = advance.unreduced->end();
        outcome.reduction =
            travel_of(*advance.unreduced, size.width).distance() - travel_of(advance.path, size.width).distance();
    }
}

void record(MoveOutcome& outcome, const Mover& mover, TargetChoice choice) {
    const std::vector<RuleId> rules = target_rules(mover.position, mover.edition, choice);
    outcome.applied.insert(outcome.applied.begin(), rules.begin(), rules.end());
    outcome.choice = std::move(choice);
}

MoveOutcome without_a_target(const Mover& mover, const Move& move, TargetChoice choice) {
    const bool drawn = move.to || move.path;
    Judged judged = drawn ? judge_drawn(mover, move) : Judged{Path{mover.element().pose}};
    const bool stays_fighting = is_fighting(mover.position, mover.id) && judged.path.steps.empty();
    MoveOutcome outcome = outcome_of(mover, std::move(judged));
    record(outcome, mover, std::move(choice));
    if (outcome.verdict != Verdict::illegal && !stays_fighting) {
        outcome.verdict = Verdict::undecided;
        outcome.rule = RuleId::spontaneous_no_target;
        apply_rule(outcome, RuleId::spontaneous_no_target);
    }
    return outcome;
}

}  // namespace

MoveOutcome play_spontaneous(const Mover& mover, const Move& move) {
    TargetChoice choice = choose_target(mover.position, mover.id, mover.edition, move.ignore);
    if (!choice.target) return without_a_target(mover, move, std::move(choice));

    const auto wrong_target = move.target ? check_target(mover.position, mover.id, choice, *move.target) : std::nullopt;
    if (move.target && !wrong_target) choice.target = move.target;
    const double allowance = allowance_of(mover.position, mover.id, mover.edition).mm;
    const Situation situation = mover.situation(search::area_to_search(mover.element(), allowance));
    const Solved proper = solve(mover, situation, *choice.target, move);
    const bool drawn = move.to || move.path;

    MoveOutcome outcome;
    Advance shown = proper.advance;
    if (drawn) {
        DrawnAdvance judged = judge_drawn_advance(mover, situation, move, choice, proper.charge);
        choice.target = judged.target;
        shown = judged.advance.value_or(Advance{});
        outcome = outcome_of(mover, std::move(judged.judged));
    } else if (wrong_target) {
        const Solved attempt = solve(mover, situation, *move.target, move);
        shown = attempt.advance;
        outcome = outcome_of(mover, judged_of(situation, attempt));
        outcome.proof = Proof::exact;
    } else {
        outcome = outcome_of(mover, judged_of(situation, proper));
    }
    if (wrong_target) add_breach(outcome, *wrong_target);
    if (move.target) apply_rule(outcome, RuleId::spontaneous_target);
    if (outcome.verdict == Verdict::illegal && (drawn || wrong_target)) outcome.proper_path = proper.advance.path;
    outcome.tie_unchosen = choice.closest.size() > 1 && !move.target && choice.target == choice.closest.front();
    record(outcome, mover, std::move(choice));
    record(outcome, shown, mover.element().size);
    return outcome;
}

}  // namespace sponno
