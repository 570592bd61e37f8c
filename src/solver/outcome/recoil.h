#pragma once

#include <optional>
#include <vector>

#include "model/outcome.h"
#include "rules/situation.h"

namespace sponno {

/// What comes of a base's going straight back.
struct Recoil {
    std::vector<Effect> pushed;
    std::optional<Breach> stopped;  ///< outcome.recoil, by what stops it or one that it pushes.
};

Recoil recoil(const Mover& mover, double distance);

}  // namespace sponno
