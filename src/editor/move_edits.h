#pragma once

#include "editor/company.h"
#include "editor/measuring.h"
#include "editor/snap.h"

// Edits to where a base's move goes. One that has no move in the bound in the picture gets a new one; with others in
// its company, the move is a group's. Each may throw `Refusal`, and leaves `Draft::move` at the move concerned.
namespace sponno::editor {

/// The element whose end a move's `to` gives, among `elements` as they stand when the move begins.
ElementId leader_of(const Move& move, std::span<const Element> elements);

/// The move of an element that is in the picture, or else its last in that bound. An outcome is not a move.
std::optional<std::size_t> entry_of(const Scene& scene, std::optional<std::size_t> shown, ElementId element);

/// The elements as they stand when a move begins. The move itself and the later ones are not solved.
std::vector<Element> elements_before(const Scene& scene, std::size_t entry);

void move_base(Draft& draft, const Company& company, const Grip& grip);
void move_into_contact(Draft& draft, const Company& company, const std::string& enemy, Edge edge);
/// `by` is in the base's own frame, where it ends.
void nudge_move(Draft& draft, const Company& company, Point by);
/// One base turns about its centre, and a group wheels about its front corner on that side.
void turn_move(Draft& draft, const Company& company, double degrees);
void measure_move(Draft& draft, const Company& company, const std::string& neighbour, Measurement::Part part,
                  const std::string& typed);

/// Leaves the move to the solver, as a spontaneous advance.
void advance_base(Draft& draft, const Company& company);
/// `way` is "left", "right" or "both". With no company, the whole column that it stands in expands.
void expand_column(Draft& draft, Company company, std::string_view way);
/// Adds what a combat does to a base, such as "recoil", after the other moves of the bound.
void add_outcome(Draft& draft, const std::string& name, std::string_view outcome);

/// Makes a base's move one of exactly this company. The base still ends where it did.
void regroup(Draft& draft, const Company& company);
/// Deletes the move in the picture if it is this base's, or else its own.
void delete_move_of(Draft& draft, const std::string& name);

}  // namespace sponno::editor
