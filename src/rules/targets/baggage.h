#pragma once

#include <span>

#include "model/evidence.h"
#include "model/position.h"

namespace sponno {

/// spontaneous.baggage (page 21): the route to the nearest enemy baggage, or to each of a tie in the order listed.
std::vector<BaggageRoute> baggage_routes(const Position& position, ElementId mover, const Rulebook& rules,
                                         std::span<const ElementId> ignored);

}  // namespace sponno
