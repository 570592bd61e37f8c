#include "editor/company.h"

#include <algorithm>
#include <array>
#include <set>

#include "model/tolerance.h"
#include "rules/groups/column.h"
#include "rules/groups/shape.h"
#include "scene/write_scene.h"

namespace sponno::editor {

std::vector<ElementId> standing_with(const Position& position, ElementId element) {
    std::set<ElementId> joined{element};
    for (std::vector<ElementId> waiting{element}; !waiting.empty();) {
        const ElementId id = waiting.back();
        waiting.pop_back();
        for (const ElementId other :
             position.elements_near(position[id].footprint(), tolerance, position[id].side, id)) {
            if (joined.contains(other)) continue;
            const bool in_column = track_between(position, id, other) || track_between(position, other, id);
            if (!in_column && check_formation(position, std::array{id, other})) continue;
            joined.insert(other);
            waiting.push_back(other);
        }
    }
    return {joined.begin(), joined.end()};
}

std::vector<ElementId> members_of(Draft& draft, const Company& company, const Position& position) {
    const ElementId held = draft.element(company.name);
    if (company.together && company.with.empty()) {
        const Group* group = group_of(draft.scene(), held);
        return group != nullptr ? members_of(*group) : standing_with(position, held);
    }
    std::set<ElementId> members{held};
    for (const std::string& name : company.with) members.insert(draft.element(name));
    return {members.begin(), members.end()};
}

std::vector<ElementId> members_of(const Group& group) {
    std::vector<ElementId> members;
    for (const std::vector<ElementId>& rank : group.ranks) members.insert(members.end(), rank.begin(), rank.end());
    std::sort(members.begin(), members.end());
    return members;
}

std::string names_text(const Scene& scene, const std::vector<ElementId>& elements) {
    std::vector<std::string> names;
    names.reserve(elements.size());
    for (const ElementId id : elements) names.push_back(yaml_scalar(scene.elements[id].name));
    return flow_list(names);
}

}  // namespace sponno::editor
