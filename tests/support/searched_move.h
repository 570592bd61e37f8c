#pragma once

#include "support/random_tables.h"

namespace sponno::testing {

/// Twelve bases, and a move to a free place that one step does not reach legally.
inline Scene searched_move(unsigned seed) {
    RandomTables random(seed);
    for (;;) {
        Scene scene = random.table(12);
        const Position position(scene);
        const Pose start = position[0].pose;
        const Rulebook rules = scene.rulebook();
        const Mover mover{position, rules, 0};
        const double allowance = mover.allowance().mm;
        const double reach = random.between(10, allowance);
        const Pose end{start.at + heading(random.between(0, 360)) * reach,
                       normal_bearing(start.facing + (random.chance(0.5) ? 0 : random.between(-90, 90)))};
        const auto breaches = [&](const Path& path) { return judge_path(mover, path).judgement.breaches; };
        const auto direct = breaches({start, {{StepKind::direct, Motion::direct(start, end)}}});
        if (!breaches({end}).empty() || direct.empty() || direct.back().when != Breach::When::on_the_way) continue;
        scene.moves.push_back({.movers = {0}, .to = placement_at(end), .edition = scene.edition});
        return scene;
    }
}

}  // namespace sponno::testing
