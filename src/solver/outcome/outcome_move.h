#pragma once

#include "model/outcome.h"
#include "rules/situation.h"

namespace sponno {

/// Works out where the bases go when the author says how a combat ended for one of them.
MoveOutcome play_outcome(const Mover& mover, CombatOutcome outcome);

}  // namespace sponno
