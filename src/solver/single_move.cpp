#include "solver/single_move.h"

#include "rules/contact.h"
#include "rules/distance.h"
#include "rules/gaps.h"
#include "solver/written_path.h"

namespace sponno {

Judged judge_drawn(const Mover& mover, const Move& move) {
    std::optional<Pose> end;
    if (move.to) end = pose_for(mover.position, mover.id, mover.element().pose, *move.to);
    if (!move.path) return find_way(mover, end.value_or(mover.element().pose));

    Judged judged = judge_path(mover, placed_path(mover.position, mover.id, *move.path));
    if (const auto breach = end ? check_end(mover.position, mover.id, judged.path.end(), *end) : std::nullopt) {
        judged.findings.breaches.push_back(*breach);
    }
    return judged;
}

void apply_rule(MoveOutcome& outcome, RuleId rule) {
    if (std::find(outcome.applied.begin(), outcome.applied.end(), rule) == outcome.applied.end()) {
        outcome.applied.push_back(rule);
    }
}

void add_breach(MoveOutcome& outcome, const Breach& breach) {
    std::vector<Breach>& breaches = outcome.breaches;
    const auto place =
        std::find_if(breaches.begin(), breaches.end(), [&](const Breach& other) { return other.rule >= breach.rule; });
    if (place == breaches.end() || place->rule != breach.rule) breaches.insert(place, breach);
    outcome.verdict = Verdict::illegal;
    outcome.rule = breaches.front().rule;
    apply_rule(outcome, breach.rule);
}

MoveOutcome outcome_of(const Mover& mover, Judged judged) {
    MoveOutcome outcome{.element = mover.id};
    outcome.verdict = judged.undecided ? Verdict::undecided : Verdict::legal;
    outcome.proof = judged.proof;
    if (judged.proof == Proof::search) outcome.resolution = search::resolution;
    outcome.path = std::move(judged.path);
    outcome.distance = travel_of(outcome.path, mover.element().size.width).distance();
    outcome.allowance = allowance_of(mover.position, mover.id, mover.edition);
    outcome.gaps = std::move(judged.findings.gaps);

    const FrontContact contact = front_contact(mover.position, mover.id, outcome.path.end());
    outcome.contact = contact.lined_up;
    outcome.applied = {RuleId::move_collision, RuleId::move_distance};
    if (!outcome.gaps.empty()) apply_rule(outcome, gap_rule(mover.edition));
    if (contact.any()) apply_rule(outcome, RuleId::move_contact);
    for (const Breach& breach : judged.findings.breaches) add_breach(outcome, breach);
    if (const auto breach = check_once(mover.position, mover.id)) {
        add_breach(outcome, *breach);
        outcome.proof = Proof::exact;
    }
    return outcome;
}

}  // namespace sponno
