#pragma once

#include "editor/draft.h"

// Edits to the list of moves, and to what is said of each. They keep `figures` in step. Each may throw `Refusal`, and
// leaves `Draft::move` at the move concerned.
namespace sponno::editor {

/// The entries of the bound that is in the picture, or else of the last: from the first to one past the last.
std::pair<std::size_t, std::size_t> bound_in_picture(const Scene& scene, std::optional<std::size_t> shown);

/// The path of a move, which is brought into the picture.
YamlPath show_move(Draft& draft, std::size_t entry);

/// Adds a move, and a figure for it if the scene lists its figures.
void insert_move(Draft& draft, std::size_t entry, std::span<const YamlField> fields);
void start_bound(Draft& draft);
/// Adds a "what if" for the same bases, from the same start.
void add_what_if(Draft& draft, std::size_t entry);
/// Exchanges a move with the one after it.
void swap_moves(Draft& draft, std::size_t entry);

/// Where the caption that is printed under a move is written, or would be: its figure's, if that has one.
YamlPath caption_path(const YamlPatch& yaml, const Scene& scene, std::size_t entry);
void set_caption(Draft& draft, std::size_t entry, const std::string& caption);
void set_what_if(Draft& draft, std::size_t entry, bool on);
void set_spontaneous(Draft& draft, std::size_t entry, bool on);
/// With no edition, the scene's applies.
void set_move_rules(Draft& draft, std::size_t entry, const std::string& rules);

/// `key` is "verdict", "because" or "page". With no verdict, the umpire leaves it to the solver.
void set_umpire(Draft& draft, std::size_t entry, std::string_view key, const std::string& value);

}  // namespace sponno::editor
