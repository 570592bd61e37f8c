#pragma once

#include "editor/draft.h"

// Edits to the bases of the position before. Each may throw `Refusal`.
namespace sponno::editor {

/// Adds a base with its centre as near to `centre` as there is room, under the next free name.
void add_base(Draft& draft, Side side, const std::string& type, Point centre, double reach);
/// Adds one like it beside it.
void copy_base(Draft& draft, const std::string& name);

/// These split a base's group first, if it is in one.
void change_type(Draft& draft, const std::string& name, const std::string& type);
void change_side(Draft& draft, const std::string& name, Side side);

void rename_base(Draft& draft, const std::string& name, const std::string& new_name);

/// Sets a base's own move in one kind of going, from a number of paces. With none, it takes that figure out.
void set_allowance(Draft& draft, const std::string& name, std::string_view going, const std::string& paces);

}  // namespace sponno::editor
