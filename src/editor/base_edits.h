#pragma once

#include "editor/draft.h"
#include "editor/snap.h"

// Edits to the bases of the position before. Each may throw `Refusal`.
namespace sponno::editor {

/// Adds a base with its centre as near to `centre` as there is room, under the next free name.
void add_base(Draft& draft, Side side, const std::string& type, Point centre, double reach);
/// Adds one like it beside it.
void copy_base(Draft& draft, const std::string& name);

/// Those placed by it go along. A base in a group takes the whole group.
void place_base(Draft& draft, const std::string& name, const Grip& grip);

/// These split a base's group first, if it is in one.
void change_type(Draft& draft, const std::string& name, const std::string& type);
void change_side(Draft& draft, const std::string& name, Side side);

void rename_base(Draft& draft, const std::string& name, const std::string& new_name);

}  // namespace sponno::editor
