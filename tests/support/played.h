#pragma once

#include <catch2/catch.hpp>

#include "report/explain.h"
#include "solver/play.h"
#include "support/scenes.h"

namespace sponno::testing {

/// Plays a scene, and checks that each move comes out as its `expect` says.
inline Outcome played_as_expected(std::string_view yaml) {
    const Scene scene = scene_from(yaml);
    Outcome outcome = play(scene);
    INFO(explain(scene, outcome));
    CHECK_FALSE(outcome.moves.empty());
    CHECK(outcome.ok());
    return outcome;
}

inline std::vector<RuleId> rules_broken(const MoveOutcome& move) {
    std::vector<RuleId> rules;
    rules.reserve(move.breaches.size());
    for (const Breach& breach : move.breaches) rules.push_back(breach.rule);
    return rules;
}

inline std::vector<StepKind> step_kinds(const MoveOutcome& move) {
    std::vector<StepKind> kinds;
    kinds.reserve(move.path.steps.size());
    for (const Step& step : move.path.steps) kinds.push_back(step.kind);
    return kinds;
}

}  // namespace sponno::testing
