#pragma once

#include <span>

#include "model/outcome.h"
#include "model/position.h"

namespace sponno {

/// Records where the outcomes of elements that move at once, from `position`, differ from the move's `expect`.
void compare_with_expected(const Position& position, const Move& move, std::span<MoveOutcome> outcomes,
                           ElementId guide);

}  // namespace sponno
