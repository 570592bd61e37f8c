#pragma once

#include "solver/search/space.h"

namespace sponno::search {

/// Pulls a path taut, by shortcuts and by nudging its poses, until it is within `goal` or `trials` have been made.
Steps shortened(Space& space, Steps steps, double goal, std::size_t trials);

/// Trades a little distance, within `limit`, for fewer and plainer steps.
Steps simplified(Space& space, Steps steps, double limit, std::size_t trials);

}  // namespace sponno::search
