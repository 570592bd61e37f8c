#include "rules/checker.h"

#include <algorithm>

#include "model/has.h"
#include "model/tolerance.h"
#include "rules/distance.h"

namespace sponno {

void Judgement::add(const Rulebook& rules, std::optional<Breach> breach) {
    if (!breach || !rules.judges(breach->rule)) return;
    const auto place = std::find_if(breaches.begin(), breaches.end(),
                                    [&](const Breach& other) { return !rules.leads(other.rule, breach->rule); });
    if (place == breaches.end() || place->rule != breach->rule) breaches.insert(place, std::move(*breach));
}

Judgement check_path(const Ground& ground, const Path& path) {
    const Situation& situation = ground.situation();
    const Rulebook& rules = situation.rules;
    Passage passage = ground.judge(path);
    Judgement judgement{.met = std::move(passage.met), .allowance = ground.allowance_for(path)};
    for (const Patch& patch : judgement.met) {
        if (!has(judgement.applied, patch.rule)) judgement.applied.push_back(patch.rule);
    }
    if (passage.leeway) judgement.applied.push_back(*passage.leeway);
    for (Breach& breach : passage.breaches) judgement.add(rules, std::move(breach));
    judgement.add(rules, check_rest(ground, path.end()));
    if (!situation.keeps_formation()) check_length(situation, path, judgement);
    if (situation.is_single()) {
        const Member self{situation.id, path.end()};
        for (Breach& breach : check_body(situation.position, rules, {&self, 1}))
            judgement.add(rules, std::move(breach));
    }
    return judgement;
}

std::optional<Breach> check_rest(const Ground& ground, const Pose& end) {
    for (const Rule* rule : ground.situation().rules.restrictions()) {
        if (auto breach = rule->check_rest(ground.situation(), end)) return breach;
    }
    return std::nullopt;
}

std::vector<Breach> check_body(const Position& position, const Rulebook& rules, std::span<const Member> body) {
    std::vector<Breach> breaches;
    for (const Rule* rule : rules.restrictions()) {
        if (auto breach = rule->check_end(position, rules, body)) breaches.push_back(std::move(*breach));
    }
    return breaches;
}

std::vector<Breach> check_start(const Mover& mover) {
    std::vector<Breach> breaches;
    for (const Rule* rule : mover.rules.restrictions()) {
        if (auto breach = rule->check_start(mover)) breaches.push_back(std::move(*breach));
    }
    return breaches;
}

void check_length(const Mover& mover, const Path& path, Judgement& judgement) {
    const Allowance& allowance = judgement.allowance;
    const double distance = travel_of(path, mover.size().width).distance();
    if (distance - allowance.mm <= beyond_tolerance) {
        if (allowance.source != Allowance::Source::missing || !mover.rules.judges(rule::move_distance)) return;
        judgement.doubt = breach_at(allowance.cause->rule, "no-figure", allowance.of, path.end());
        judgement.doubt->other = allowance.cause->ground;
        return;
    }
    const bool slowed = allowance.cause && distance - allowance.in_the_open() <= beyond_tolerance;
    Breach breach = breach_at(slowed ? allowance.cause->rule : rule::move_distance, "too-far", mover.id,
                              truncated(path, mover.size(), allowance.mm).end());
    breach.when = Breach::When::spent;
    breach.amount = distance - allowance.mm;
    if (slowed) breach.other = allowance.cause->ground;
    judgement.add(mover.rules, std::move(breach));
}

std::optional<Breach> check_stated_end(const Mover& mover, const Pose& end, const Pose& stated) {
    const double error = corner_error(mover.size(), end, stated);
    if (error <= drawing_tolerance + rounding) return std::nullopt;
    Breach breach = breach_at(rule::move_end, "broken", mover.id, stated);
    breach.when = Breach::When::stated;
    breach.amount = error;
    return breach;
}

}  // namespace sponno
