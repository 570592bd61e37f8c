#pragma once

#include <vector>

#include "solver/group/body.h"

namespace sponno {

/// Each member's part in a body's move, as `move` writes it or gives its end.
std::vector<Judged> move_in_formation(const Body& body, const Move& move);

}  // namespace sponno
