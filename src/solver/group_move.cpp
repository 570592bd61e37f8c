#include "solver/group_move.h"

#include "model/tolerance.h"
#include "rules/contact.h"
#include "rules/distance.h"
#include "rules/group_shape.h"
#include "solver/formation.h"
#include "solver/group_ways.h"
#include "solver/single_move.h"

namespace sponno {
namespace {

Allowance slowest_allowance(const Position& position, const Move& move) {
    Allowance slowest{infinity};
    for (const ElementId id : move.movers) {
        const Allowance allowance = allowance_of(position, id, *move.edition);
        if (allowance.mm < slowest.mm) slowest = allowance;
    }
    return slowest;
}

/// Indices into `members` in the order that they form a column: the head, then the nearest to it, then as listed.
std::vector<std::size_t> column_order(const Position& position, const std::vector<ElementId>& members, ElementId head) {
    const auto range = [&](std::size_t i) {
        return distance(position[head].footprint().centre(), position[members[i]].footprint().centre());
    };
    std::vector<std::size_t> order(members.size());
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return range(a) < range(b); });
    for (auto tie = order.begin(); tie != order.end();) {
        const auto beyond =
            std::find_if(tie, order.end(), [&](std::size_t i) { return range(i) > range(*tie) + beyond_tolerance; });
        std::sort(tie, beyond);
        tie = beyond;
    }
    return order;
}

/// A contracting group is exempt from the rule for gaps (page 20). Its elements move at once and make room for each
/// other.
std::vector<Judged> contract_into_column(const Position& position, const Move& move) {
    std::vector<Judged> judged(move.movers.size());
    std::optional<Footprint> ahead;
    for (const std::size_t i : column_order(position, move.movers, *move.contract)) {
        const Mover mover{position, move.movers[i], *move.edition, move.movers, {.gaps = false, .contact = false}};
        judged[i] = ahead ? find_way(mover, contact_pose(*ahead, Edge::rear)) : judge_drawn(mover, move);
        ahead = mover.element().footprint_at(judged[i].path.end());
    }
    return judged;
}

/// The breaches of all the elements and of the group itself: for each rule, the greatest.
std::map<RuleId, Breach> shared_breaches(const Position& position, const Move& move,
                                         const std::vector<MoveOutcome>& outcomes) {
    std::map<RuleId, Breach> breaches;
    const auto note = [&](const std::optional<Breach>& breach) {
        if (!breach) return;
        Breach& held = breaches.try_emplace(breach->rule, *breach).first->second;
        if (breach->amount > held.amount + tolerance) held = *breach;
    };
    note(check_formation(position, move.movers));
    if (move.contract) note(check_column_head(position, move.movers, *move.contract));
    std::vector<Pose> ends;
    for (const MoveOutcome& outcome : outcomes) {
        for (const Breach& breach : outcome.breaches) note(breach);
        ends.push_back(outcome.path.end());
    }
    note(check_group_contact(position, move.movers, ends));
    return breaches;
}

}  // namespace

std::vector<MoveOutcome> play_group(const Position& position, const Move& move) {
    const Allowance slowest = slowest_allowance(position, move);
    std::vector<Judged> judged =
        move.contract ? contract_into_column(position, move) : move_in_formation(position, move, slowest);
    const bool undecided = std::any_of(judged.begin(), judged.end(), [](const Judged& part) { return part.undecided; });
    const bool searched =
        std::any_of(judged.begin(), judged.end(), [](const Judged& part) { return part.proof == Proof::search; });

    std::vector<MoveOutcome> outcomes;
    for (std::size_t i = 0; i < judged.size(); ++i) {
        outcomes.push_back(outcome_of({position, move.movers[i], *move.edition}, std::move(judged[i])));
    }
    const std::map<RuleId, Breach> breaches = shared_breaches(position, move, outcomes);
    for (MoveOutcome& outcome : outcomes) {
        if (!move.contract) outcome.allowance = slowest;
        std::erase(outcome.applied, RuleId::group_shape);
        outcome.applied.insert(outcome.applied.begin(), RuleId::group_shape);
        outcome.proof = searched ? Proof::search : Proof::exact;
        if (searched) outcome.resolution = move.contract ? search::resolution : group_resolution;
        outcome.verdict = undecided ? Verdict::undecided : Verdict::legal;
        outcome.breaches.clear();
        for (const auto& [rule, breach] : breaches) add_breach(outcome, breach);
    }
    return outcomes;
}

}  // namespace sponno
