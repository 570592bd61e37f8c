#pragma once

#include <span>

#include "model/evidence.h"
#include "model/position.h"

namespace sponno {

/// The target of a spontaneous advance (page 21): baggage, or else the closest enemy. In a tie it is the first listed.
TargetChoice choose_target(const Position& position, ElementId mover, const Rulebook& rules,
                           std::span<const ElementId> ignored);

/// Which of spontaneous.baggage, .closest and .skirmishers had a say in a choice.
std::vector<RuleId> target_rules(const Position& position, const Rulebook& rules, const TargetChoice& choice);

/// spontaneous.target: the owner chooses only among the closest.
std::optional<Breach> check_target(const Position& position, ElementId mover, const TargetChoice& choice,
                                   ElementId chosen);

}  // namespace sponno
