#pragma once

#include <string_view>
#include <vector>

#include "model/path.h"

// For this folder only.
namespace sponno {

/// A part of a move that a player would name as one thing.
struct Stage {
    std::string_view kind;     ///< The end of the key to its words.
    std::vector<Point> track;  ///< Where the middle of the front edge goes.
    Pose end;
};

/// mm. A shorter step is not worth drawing by itself, unless it may be the very fault in a move.
inline constexpr double least_step = 4;

/// Steps shorter than `least` mm are run into their neighbours, which they would only make look crooked.
std::vector<Stage> stages_of(const Path& path, Size size, double least);

/// The stages of a path as one line.
std::vector<Point> whole_track(const Path& path, const std::vector<Stage>& stages);

/// Moves aside each stage that retraces the one before it, so that both arrows can be seen.
void draw_apart(std::vector<Stage>& stages, double apart);

/// The first stage that goes back against the one before it; or 0 if none does, and one arrow can show them all.
std::size_t doubling_back(const std::vector<Stage>& stages);

}  // namespace sponno
