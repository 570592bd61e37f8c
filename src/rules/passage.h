#pragma once

#include <optional>
#include <span>

#include "rules/ground.h"

namespace sponno {

// For ground.cpp only.

/// What some zones make of a path. The closing part that `leeway` allows for is given it.
Passage pass(std::span<const Zone* const> zones, const Path& path, Size size, ElementId mover,
             const std::optional<Leeway>& leeway);

}  // namespace sponno
