#include "solver/group/group_move.h"

#include <algorithm>

#include "model/tolerance.h"
#include "rules/contact.h"
#include "rules/groups/conform.h"
#include "rules/groups/shape.h"
#include "solver/group/contraction.h"
#include "solver/group/expansion.h"
#include "solver/group/formation.h"
#include "solver/group/group_ways.h"
#include "solver/single_move.h"

namespace sponno {
namespace {

/// The breaches of all the elements and of the group itself: for each rule, the greatest.
Judgement shared_judgement(const Position& position, const Rulebook& rules, const std::vector<Member>& party,
                           const std::vector<Judged>& judged) {
    Judgement shared;
    const auto note = [&](const Breach& breach) {
        shared.add(rules, breach);
        for (Breach& held : shared.breaches) {
            if (held.rule == breach.rule && breach.amount > held.amount + tolerance) held = breach;
        }
    };
    for (std::size_t i = 0; i < judged.size(); ++i) {
        for (const Breach& breach : judged[i].judgement.breaches) note(breach);
        for (const Breach& breach : check_start({position, rules, party[i].id})) note(breach);
        if (!shared.doubt) shared.doubt = judged[i].judgement.doubt;
    }
    for (const Breach& breach : check_body(position, rules, party)) note(breach);
    return shared;
}

/// Gives every element the group's verdict.
std::vector<MoveOutcome> outcomes_of(const Position& position, const Rulebook& rules, const Move& move,
                                     std::vector<Judged> judged, double resolution) {
    std::vector<Member> party;
    bool unfinished = false;
    bool searched = false;
    for (std::size_t i = 0; i < judged.size(); ++i) {
        party.push_back({move.movers[i], judged[i].path.end()});
        unfinished = unfinished || judged[i].unfinished;
        searched = searched || judged[i].proof == Proof::search;
    }
    const Judgement shared = shared_judgement(position, rules, party, judged);

    std::vector<MoveOutcome> outcomes;
    for (std::size_t i = 0; i < judged.size(); ++i) {
        Judgement& own = judged[i].judgement;
        own.breaches = shared.breaches;
        own.doubt = shared.doubt;
        judged[i].unfinished = unfinished;
        MoveOutcome& outcome =
            outcomes.emplace_back(outcome_of({position, rules, move.movers[i]}, std::move(judged[i])));
        std::erase(outcome.applied, rule::group_shape);
        if (rules.judges(rule::group_shape)) outcome.applied.insert(outcome.applied.begin(), rule::group_shape);
        outcome.proof = searched ? Proof::search : Proof::exact;
        if (searched) outcome.resolution = resolution;
    }
    for (const auto& [enemy, end] : conforming(position, rules, party)) {
        const Footprint from = position[enemy].footprint();
        outcomes.front().effects.push_back(
            {enemy, Effect::Cause::conformed, {from.pose, {named_step(Motion::direct(from.pose, end), from.size)}}});
        for (MoveOutcome& outcome : outcomes) {
            apply_rule(rules, outcome, rule::contact_conform);
            if (lined_up_opposite(outcome.path.end(), {end, from.size}) &&
                distance(outcome.path.end().at, end.at) <= tolerance) {
                outcome.contact = {enemy, Edge::front};
            }
        }
    }
    return outcomes;
}

}  // namespace

GroupOutcome play_group(const Position& position, const Rulebook& rules, const Move& move) {
    if (const auto* contraction = move.as<Contraction>()) {
        std::vector<Judged> judged = contract_into_column(position, rules, move, contraction->head);
        return {outcomes_of(position, rules, move, std::move(judged), search::resolution), contraction->head};
    }
    if (const auto* expansion = move.as<Expansion>()) {
        Expanded expanded = expand_column(position, rules, move, *expansion);
        return {outcomes_of(position, rules, move, std::move(expanded.parts), search::resolution), expanded.head};
    }

    const Body body(position, rules, move.movers);
    std::vector<Judged> judged = move_in_formation(body, move);
    if (auto apart = body.is_column() ? std::nullopt : check_formation(position, move.movers)) {
        std::erase_if(judged.front().judgement.breaches,
                      [&](const Breach& other) { return other.rule == apart->rule; });
        judged.front().judgement.add(rules, std::move(apart));
    }
    std::vector<MoveOutcome> outcomes = outcomes_of(position, rules, move, std::move(judged), group_resolution);
    const MoveOutcome& head = outcomes[body.guide_index()];
    const auto tracks = body.tracks_left(head.path);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        outcomes[i].track_ahead = tracks[i];
        if (tracks[i]) outcomes[i].distance = head.distance;
    }
    return {std::move(outcomes), body.guide()};
}

}  // namespace sponno
