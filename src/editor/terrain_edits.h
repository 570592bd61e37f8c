#pragma once

#include "editor/draft.h"

// Edits to a scene's terrain. Each may throw `Refusal`.
namespace sponno::editor {

/// A fortification or a road is a line through the points, and anything else an outline. They are rounded to whole mm.
void add_terrain(Draft& draft, TerrainKind kind, std::vector<Point> points);
void reshape_terrain(Draft& draft, const std::string& name, const std::vector<Point>& points);
void nudge_terrain(Draft& draft, const std::string& name, Point by);

/// Corners are counted from 0. A new one goes before the one that has its number, or last.
void add_corner(Draft& draft, const std::string& name, std::size_t corner, Point at);
void move_corner(Draft& draft, const std::string& name, std::size_t corner, Point at);
void remove_corner(Draft& draft, const std::string& name, std::size_t corner);

void rename_terrain(Draft& draft, const std::string& name, const std::string& new_name);
void set_terrain_kind(Draft& draft, const std::string& name, TerrainKind kind);
void set_blocks_sight(Draft& draft, const std::string& name, bool on);

}  // namespace sponno::editor
