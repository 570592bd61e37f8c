#pragma once

#include "editor/draft.h"
#include "model/position.h"

namespace sponno::editor {

/// The base that the player has hold of, and those that are to go with it.
struct Company {
    std::string name;
    std::vector<std::string> with;  ///< It may include `name`.
    bool together = false;          ///< In place of `with`: its group, whether that is declared or only stands as one.
};

/// The elements that stand as a group or a bent column with one, itself included, in the scene's order.
std::vector<ElementId> standing_with(const Position& position, ElementId element);

/// Each once, in the scene's order. `position` says who stands with whom.
std::vector<ElementId> members_of(Draft& draft, const Company& company, const Position& position);

/// The members of a declared group, in the scene's order.
std::vector<ElementId> members_of(const Group& group);

/// "[A, B]"
std::string names_text(const Scene& scene, const std::vector<ElementId>& elements);

}  // namespace sponno::editor
