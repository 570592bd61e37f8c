#pragma once

#include <vector>

#include "model/outcome.h"
#include "model/scene.h"

namespace sponno {

/// Solves and judges each move in order, and compares it with its `expect`. The same scene gives the same outcome.
Outcome play(const Scene& scene);

/// How many of `outcome.moves` have been played at the moment that a figure shows.
std::size_t moves_played(const Outcome& outcome, const Figure& figure);

/// The elements as they stand, `moved` and `advanced` included, after the first `count` of `outcome.moves`.
std::vector<Element> elements_after(const Scene& scene, const Outcome& outcome, std::size_t count);

/// Whom `mover` would advance on after the first `count` of `outcome.moves`, for a figure that asks.
TargetChoice target_choice_after(const Scene& scene, const Outcome& outcome, std::size_t count, ElementId mover);

}  // namespace sponno
