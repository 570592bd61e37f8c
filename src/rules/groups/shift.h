#pragma once

#include <optional>
#include <span>

#include "model/evidence.h"
#include "rules/situation.h"

namespace sponno {

/// Whether one of a body ends lined up opposite an enemy's front, or against any edge.
bool ends_lined_up(const Position& position, const Rulebook& rules, std::span<const Member> body);

/// group.shift: a group may shift a little, with an enemy close ahead, to line up on that enemy. Any other shift breaks
/// group.shape. `paths` are those of `body`, and have the same steps.
std::optional<Breach> check_shifts(const Position& position, const Rulebook& rules, std::span<const Member> body,
                                   std::span<const Path> paths);

}  // namespace sponno
