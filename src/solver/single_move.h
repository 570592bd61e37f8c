#pragma once

#include "model/outcome.h"
#include "solver/find_way.h"

namespace sponno {

/// What the author drew for one element: a written path, checked against any `to`; or else a way found to `to`.
Judged judge_drawn(const Mover& mover, const Move& move);

/// The outcome of a judged path, as far as it does not depend on the kind of move.
MoveOutcome outcome_of(const Mover& mover, Judged judged);

/// Notes that a rule had a say, unless it is not judged.
void apply_rule(const Rulebook& rules, MoveOutcome& outcome, RuleId rule);

}  // namespace sponno
