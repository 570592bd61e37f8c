#pragma once

#include "editor/snap.h"
#include "model/move.h"

namespace sponno::editor {

/// What a player means by putting down the leader of a move, among `elements` as they stand when it begins. An end
/// that overlaps is not pushed clear, as a start is: that the move is illegal is the answer.
Placement end_placement(const std::vector<Element>& elements, const Move& move, ElementId leader, const Grip& grip);

}  // namespace sponno::editor
