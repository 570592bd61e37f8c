#include "solver/options.h"

#include <algorithm>

#include "model/tolerance.h"
#include "rules/distance.h"
#include "solver/single_move.h"

namespace sponno {

std::vector<ContactOption> contact_options(const Position& position, const Rulebook& rules, ElementId id) {
    const Mover mover{position, rules, id};
    const Element& element = mover.element();
    if (element.destroyed) return {};
    const double range = ground_within_reach(mover, element.pose).greatest_allowance() + beyond_tolerance;
    const auto by_ruler = [&](const Pose& end) { return ruler(element.size.width, element.pose, end).distance(); };

    std::vector<ContactOption> options;
    for (const ElementId enemy : position.elements_near(element.footprint(), range, opponent(element.side), id)) {
        if (position[enemy].hidden) continue;
        for (const Edge edge : {Edge::front, Edge::left, Edge::right, Edge::rear}) {
            const Pose end = contact_pose(position[enemy].footprint(), edge);
            if (by_ruler(end) <= range) options.push_back({enemy, edge, outcome_of(mover, find_way(mover, end))});
        }
    }
    for (ContactOption& option : options) option.move.entry = no_entry;
    std::stable_sort(options.begin(), options.end(), [&](const ContactOption& a, const ContactOption& b) {
        return std::round(by_ruler(a.move.path.end()) / tolerance) <
               std::round(by_ruler(b.move.path.end()) / tolerance);
    });
    return options;
}

}  // namespace sponno
