#include "rules/advance/align.h"

#include "model/tolerance.h"

namespace sponno {

std::vector<ElementId> friends_to_align_with(const Position& position, ElementId id, const Pose& pose) {
    const Element& mover = position[id];
    std::vector<ElementId> friends =
        position.elements_near(mover.footprint_at(pose), mover.size.width + tolerance, mover.side, id);
    std::erase_if(friends, [&](ElementId other) {
        // No pivot is the least one to face the opposite way: that is a turn.
        if (std::abs(turn_between(pose.facing, position[other].pose.facing)) > 179.99) return true;
        return !position[other].advanced &&
               position.elements_near(position[other].footprint(), tolerance, opponent(mover.side), other).empty();
    });
    const auto turn_to = [&](ElementId other) {
        return std::round(std::abs(turn_between(pose.facing, position[other].pose.facing)) / rounding);
    };
    std::stable_sort(friends.begin(), friends.end(), [&](ElementId a, ElementId b) { return turn_to(a) < turn_to(b); });
    return friends;
}

Step backward_pivot(const Footprint& from, double facing) {
    const double angle = turn_between(from.pose.facing, facing);
    return pivot_step(from, angle > 0 ? Spot::front_left : Spot::front_right, angle);
}

}  // namespace sponno
