#pragma once

#include <vector>

#include "model/outcome.h"
#include "model/position.h"

namespace sponno {

/// Every edge of a known enemy that an element is near enough to by the ruler, nearest first, each judged as a move of
/// its own into lined-up contact.
std::vector<ContactOption> contact_options(const Position& position, const Rulebook& rules, ElementId id);

}  // namespace sponno
