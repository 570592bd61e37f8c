#pragma once

#include "solver/spontaneous/advance.h"
#include "solver/spontaneous/charge.h"

namespace sponno {

struct DrawnAdvance {
    Judged judged;                   ///< With the spontaneous clause that it breaks among its judgement.
    ElementId target = 0;            ///< In a tie, the one that the drawing goes for.
    std::optional<Advance> advance;  ///< The permitted advance that it matches.
};

/// Judges the `to` or `path` of a spontaneous move. `charge` is the way to the chosen target, already looked for.
DrawnAdvance judge_drawn_advance(const Mover& mover, const Ground& ground, const Move& move, const TargetChoice& choice,
                                 const Charge& charge);

}  // namespace sponno
