#pragma once

#include "editor/draft.h"

// Edits to a scene's terrain. Each may throw `Refusal`.
namespace sponno::editor {

/// A fortification is a line through the points, and anything else an outline. They are rounded to whole mm.
void add_terrain(Draft& draft, TerrainKind kind, std::vector<Point> points);
void reshape_terrain(Draft& draft, const std::string& name, const std::vector<Point>& points);
void set_blocks_sight(Draft& draft, const std::string& name, bool on);

}  // namespace sponno::editor
