#pragma once

#include <set>

#include "editor/draft.h"

// Edits that take something out of a scene, and mend whatever referred to it. Each may throw `Refusal`.
namespace sponno::editor {

/// Declares each base of this one's group by itself, where it stands. Does nothing if it is in no group.
void split_group(Draft& draft, const std::string& name);

/// Bases and ends of moves that were placed by it stay where they are. Its own moves go.
void delete_base(Draft& draft, const std::string& name);

void delete_terrain(Draft& draft, const std::string& name);

/// The figures that show them go too, and later figures are renumbered.
void delete_moves(Draft& draft, const std::set<std::size_t>& entries);

}  // namespace sponno::editor
