#include "solver/spontaneous/spontaneous.h"

#include "rules/contact.h"
#include "rules/distance.h"
#include "rules/targets/target.h"
#include "solver/single_move.h"
#include "solver/spontaneous/drawn_advance.h"

namespace sponno {
namespace {

/// The advance that the solver plays, with whether it could be sure of it.
struct Solved {
    Advance advance;
    Charge charge;
};

Solved solve(const Mover& mover, const Ground& ground, ElementId target, const Move& move) {
    if (auto held = held_in_place(mover)) return {std::move(*held)};
    Charge charge = compulsory_charge(ground, target);
    return {charge.path ? Advance{*charge.path} : plain_advance(ground, target, choices_of(move).deviate),
            std::move(charge)};
}

Judged judged_of(const Ground& ground, const Solved& solved) {
    return {solved.advance.path, check_path(ground, solved.advance.path),
            solved.charge.searched ? Proof::search : Proof::exact, !solved.charge.finished};
}

void record(MoveOutcome& outcome, const Mover& mover, const Advance& advance) {
    const auto apply = [&](RuleId rule) { apply_rule(mover.rules, outcome, rule); };
    outcome.stopped_by = advance.stopped_by;
    outcome.aligned_with = advance.aligned_with;
    outcome.supports = advance.supports;
    if (!advance.path.steps.empty()) outcome.squared_up_on = advance.squared_up_on;
    if (outcome.squared_up_on) apply(rule::move_square_up);
    apply(rule::spontaneous_full_distance);
    if (outcome.contact && outcome.contact->first == outcome.target()) apply(rule::spontaneous_contact);
    if (advance.aligned_with) apply(rule::spontaneous_align);
    if (advance.went_round) apply(rule::spontaneous_deviate);
    if (advance.unreduced) {
        apply(rule::spontaneous_corner_contact);
        outcome.unreduced_end = advance.unreduced->end();
        const double width = mover.size().width;
        outcome.reduction = travel_of(*advance.unreduced, width).distance() - travel_of(advance.path, width).distance();
    }
}

void record(MoveOutcome& outcome, const Mover& mover, TargetChoice choice) {
    const std::vector<RuleId> rules = target_rules(mover.position, mover.rules, choice);
    outcome.applied.insert(outcome.applied.begin(), rules.begin(), rules.end());
    outcome.choice = std::move(choice);
}

MoveOutcome without_a_target(const Mover& mover, const Move& move, TargetChoice choice) {
    Judged judged = move.to || move.path ? judge_drawn(mover, move) : judge_path(mover, {mover.element().pose});
    if (!held_in_place(mover) || !judged.path.steps.empty()) {
        judged.judgement.doubt = breach_at(rule::spontaneous_no_target, "none", mover.id, mover.element().pose);
    }
    MoveOutcome outcome = outcome_of(mover, std::move(judged));
    record(outcome, mover, std::move(choice));
    return outcome;
}

}  // namespace

MoveOutcome play_spontaneous(const Mover& mover, const Move& move) {
    const std::optional<ElementId> named = choices_of(move).target;
    TargetChoice choice = choose_target(mover.position, mover.id, mover.rules, choices_of(move).ignore);
    if (!choice.target) return without_a_target(mover, move, std::move(choice));

    std::optional<Breach> wrong_target;
    if (named && mover.rules.judges(rule::spontaneous_target)) {
        wrong_target = check_target(mover.position, mover.id, choice, *named);
    }
    if (named && !wrong_target) choice.target = named;

    const Ground ground = ground_within_reach(mover);
    const Solved proper = solve(mover, ground, *choice.target, move);
    const bool drawn = move.to || move.path;
    Judged judged;
    Advance shown;
    if (drawn) {
        DrawnAdvance found = judge_drawn_advance(mover, ground, move, choice, proper.charge);
        choice.target = found.target;
        shown = found.advance.value_or(Advance{});
        judged = std::move(found.judged);
    } else {
        const Solved played = wrong_target ? solve(mover, ground, *named, move) : proper;
        shown = played.advance;
        judged = judged_of(ground, played);
        if (wrong_target) judged.proof = Proof::exact;
    }
    judged.judgement.add(mover.rules, wrong_target);

    MoveOutcome outcome = outcome_of(mover, std::move(judged));
    if (named) apply_rule(mover.rules, outcome, rule::spontaneous_target);
    if (outcome.verdict == Verdict::illegal && (drawn || wrong_target)) outcome.proper_path = proper.advance.path;
    outcome.tie_unchosen = choice.closest.size() > 1 && !named && choice.target == choice.closest.front();
    record(outcome, mover, std::move(choice));
    record(outcome, mover, shown);
    return outcome;
}

}  // namespace sponno
