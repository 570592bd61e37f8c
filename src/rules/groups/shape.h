#pragma once

#include <functional>
#include <span>

#include "model/evidence.h"
#include "model/position.h"

namespace sponno {

bool in_edge_and_corner_contact(const Footprint& a, const Footprint& b);

/// An element and all the friends that face as it does and are joined to it in edge and corner contact, by way of those
/// that `may_join`.
std::vector<ElementId> group_round(const Position& position, ElementId first,
                                   const std::function<bool(ElementId)>& may_join);

/// group.shape: the elements are on one side, face one way, and are joined in edge and corner contact.
std::optional<Breach> check_formation(const Position& position, std::span<const ElementId> members);

/// group.shape: none of the group stands directly ahead of the head of its column.
std::optional<Breach> check_column_head(const Position& position, std::span<const ElementId> members, ElementId head);

/// group.shape: a group goes straight ahead, wheels or shifts. `check_shifts` judges the last.
bool is_group_step(const WrittenStep& step);

/// The element at one end of a group's front, about whose outer front corner the group wheels.
ElementId outer_element(const Position& position, std::span<const ElementId> members, Hand hand);

}  // namespace sponno
