#include "site/scene_facts.h"

#include <map>

#include "solver/play.h"

namespace sponno {

std::vector<RuleShown> rules_shown(const Scene& scene, const Outcome& outcome) {
    std::map<std::size_t, std::string> labels;
    for (const Figure& figure : scene.figures) labels.emplace(moves_played(outcome, figure), figure.label);

    std::map<RuleId, RuleShown> shown;
    for (std::size_t index = 0; index < outcome.moves.size(); ++index) {
        const MoveOutcome& move = outcome.moves[index];
        // The figure does not show what the solver found, if an umpire has set that aside.
        if (move.verdict != move.solver_verdict) continue;
        const auto panel = labels.upper_bound(index);
        const auto add = [&](RuleId rule, bool broken) {
            const auto earlier = shown.find(rule);
            if (earlier != shown.end() && (earlier->second.broken || !broken)) return;
            shown[rule] = {rule, broken, panel == labels.end() ? "" : panel->second};
        };
        for (const Breach& breach : move.breaches) add(breach.rule, true);
        for (const RuleId rule : move.applied) add(rule, false);
        if (move.rule) add(*move.rule, false);
    }
    std::vector<RuleShown> rules;
    rules.reserve(shown.size());
    for (auto& [rule, entry] : shown) rules.push_back(std::move(entry));
    return rules;
}

}  // namespace sponno
