#pragma once

#include "model/outcome.h"

namespace sponno {

/// Solves and judges each move in order, compares it with its `expect`, and answers what the figures ask. The same
/// scene gives the same outcome.
Outcome play(const Scene& scene);

}  // namespace sponno
