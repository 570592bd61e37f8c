#pragma once

#include <string>

#include "report/tally.h"

namespace sponno {

/// A line for the scene and one for each of its moves, without the diagnostics.
std::string scene_lines(const CheckedScene& checked, bool colour);

/// "3 scenes, 7 moves: all as expected."
std::string tally_line(const Tally& tally);

}  // namespace sponno
