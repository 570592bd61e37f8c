#pragma once

#include <vector>

#include "solver/group/body.h"

namespace sponno {

/// Each member's part in a legal way that takes the guide to `end`, or within a hand's error of it; or else in an
/// attempt.
std::vector<Judged> find_group_way(const Body& body, const Pose& end);

}  // namespace sponno
