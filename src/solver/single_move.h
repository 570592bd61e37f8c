#pragma once

#include "solver/before_and_after.h"

namespace sponno {

/// What the author drew for one element: a written path, checked against any `to`; or else a way found to `to`.
Judged judge_drawn(const Mover& mover, const Move& move);

/// The outcome of a judged path, as far as it does not depend on the kind of move.
MoveOutcome outcome_of(const Mover& mover, Judged judged);

void apply_rule(MoveOutcome& outcome, RuleId rule);

/// Adds a breach, unless its rule is already broken, and settles the verdict.
void add_breach(MoveOutcome& outcome, const Breach& breach);

}  // namespace sponno
