#include "solver/single_move.h"

#include "model/has.h"
#include "rules/contact.h"
#include "rules/distance.h"
#include "solver/written_path.h"

namespace sponno {

Judged judge_drawn(const Mover& mover, const Move& move) {
    std::optional<Pose> end;
    if (move.to) end = pose_for(mover.position, mover.id, mover.element().pose, *move.to);
    if (!move.path) return find_way(mover, end.value_or(mover.element().pose));

    Judged judged = judge_path(mover, placed_path(mover.position, mover.id, *move.path));
    if (end) judged.judgement.add(mover.rules, check_stated_end(mover, judged.path.end(), *end));
    return judged;
}

void apply_rule(const Rulebook& rules, MoveOutcome& outcome, RuleId rule) {
    if (rules.judges(rule) && !has(outcome.applied, rule)) outcome.applied.push_back(rule);
}

MoveOutcome outcome_of(const Mover& mover, Judged judged) {
    const Rulebook& rules = mover.rules;
    Judgement& judgement = judged.judgement;
    for (Breach& breach : check_start(mover)) {
        judgement.add(rules, std::move(breach));
        judged.proof = Proof::exact;
    }

    MoveOutcome outcome{.element = mover.id, .edition = rules.edition()};
    outcome.proof = judged.proof;
    if (judged.proof == Proof::search) outcome.resolution = search::resolution;
    outcome.path = std::move(judged.path);
    outcome.distance = travel_of(outcome.path, mover.size().width).distance();
    outcome.allowance = judgement.allowance;
    outcome.met = std::move(judgement.met);
    const FrontContact contact = front_contact(mover.position, mover.id, outcome.path.end());
    outcome.contact = contact.lined_up;

    if (mover.manner != Manner::outcome) {
        for (const RuleId id : {rule::move_collision, rule::move_distance}) apply_rule(rules, outcome, id);
    }
    for (const RuleId id : judgement.applied) apply_rule(rules, outcome, id);
    if (contact.any() && mover.manner != Manner::outcome) apply_rule(rules, outcome, rule::move_contact);
    for (const Breach& breach : judgement.breaches) apply_rule(rules, outcome, breach.rule);

    outcome.breaches = std::move(judgement.breaches);
    if (!outcome.breaches.empty()) {
        outcome.verdict = Verdict::illegal;
        outcome.rule = outcome.breaches.front().rule;
    } else if (judgement.doubt || judged.unfinished) {
        outcome.verdict = Verdict::undecided;
        outcome.doubt = std::move(judgement.doubt);
    }
    if (outcome.doubt) {
        outcome.rule = outcome.doubt->rule;
        apply_rule(rules, outcome, outcome.doubt->rule);
    }
    outcome.solver_verdict = outcome.verdict;
    return outcome;
}

}  // namespace sponno
