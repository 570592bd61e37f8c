#pragma once

#include "editor/draft.h"
#include "editor/snap.h"

// Edits to a scene's moves. Each may throw `Refusal`, and leaves `Draft::move` at the move concerned.
namespace sponno::editor {

/// The element whose end a move's `to` gives, among `elements` as they stand when the move begins.
ElementId leader_of(const Move& move, std::span<const Element> elements);

/// Says where a base's move ends. One that has no move gets a new one: with `together`, a move of its whole group.
void move_base(Draft& draft, const std::string& name, const Grip& grip, bool together);

/// Leaves a base's move to the solver, as a spontaneous advance.
void advance_base(Draft& draft, const std::string& name, bool together);

/// Exchanges a move with the one after it.
void swap_moves(Draft& draft, std::size_t entry);
void set_caption(Draft& draft, std::size_t entry, const std::string& caption);
void set_what_if(Draft& draft, std::size_t entry, bool on);
void set_spontaneous(Draft& draft, std::size_t entry, bool on);

}  // namespace sponno::editor
