#pragma once

#include <catch2/catch.hpp>

#include "report/explain.h"
#include "scene/write_scene.h"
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

/// Whether what `solve` writes for the position after a scene's moves can be read, which it cannot if bases overlap.
inline bool reads_back(const Scene& scene, const Outcome& outcome) {
    const LoadedScene loaded = load_scene(write_scene(scene, elements_after(scene, outcome, outcome.moves.size())));
    if (!loaded.scene) UNSCOPED_INFO(format_diagnostics(loaded.diagnostics));
    return loaded.scene.has_value();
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
