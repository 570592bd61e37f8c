#pragma once

#include "solver/spontaneous/charge.h"

namespace sponno {

/// What is wrong with a drawn advance that matches none that is permitted.
struct WrongAdvance {
    Breach breach;
    /// The path that the author most likely had in mind, where the drawing shows it.
    std::optional<Path> attempt;
    /// It takes the right course and only overshoots, so any rule for all moves that it breaks says enough.
    bool goes_too_far = false;
};

WrongAdvance diagnose_advance(const Ground& ground, const Move& move, const TargetChoice& choice, const Charge& charge,
                              const Pose& end);

}  // namespace sponno
