#include "rules/advance/support.h"

#include "model/has.h"
#include "model/tolerance.h"
#include "rules/contact.h"

namespace sponno {
namespace {

bool lined_up_beside(const Footprint& mover, const Footprint& other) {
    const double width = mover.size.width;
    return same_front(width, mover.pose, other.pose.moved({width, 0})) ||
           same_front(width, mover.pose, other.pose.moved({-width, 0}));
}

}  // namespace

std::optional<ElementId> rear_support_for(const Position& position, ElementId id, const Pose& pose) {
    const auto ahead = friend_ahead(position, id, pose);
    return ahead && is_fighting(position, *ahead) ? ahead : std::nullopt;
}

std::optional<ElementId> overlap_for(const Position& position, ElementId id, const Pose& pose) {
    const Footprint mover = position[id].footprint_at(pose);
    const Side side = position[id].side;
    for (const ElementId other : position.elements_near(mover, tolerance, side, id)) {
        if (lined_up_beside(mover, position[other].footprint()) && is_fighting(position, other)) return other;
    }
    for (const ElementId enemy : position.elements_near(mover, tolerance, opponent(side), id)) {
        const Footprint theirs = position[enemy].footprint();
        if (!sides_lie_along(mover, theirs)) continue;
        for (const ElementId other : position.elements_near(theirs, tolerance, side, id)) {
            if (has(front_contact(position, other, position[other].pose).enemies, enemy)) return other;
        }
    }
    return std::nullopt;
}

ElementId head_of_column(const Position& position, ElementId member) {
    while (const auto ahead = friend_ahead(position, member, position[member].pose)) member = *ahead;
    return member;
}

}  // namespace sponno
