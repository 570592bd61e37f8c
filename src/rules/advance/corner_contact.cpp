#include "rules/advance/corner_contact.h"

#include "model/tolerance.h"
#include "rules/advance/support.h"
#include "rules/contact.h"

namespace sponno {
namespace {

std::optional<Point> shared_front_corner(const Footprint& mover, const Footprint& other) {
    for (const Spot ours : {Spot::front_left, Spot::front_right}) {
        for (const Spot theirs : {Spot::front_left, Spot::front_right}) {
            if (distance(mover.spot(ours), other.spot(theirs)) <= beyond_tolerance) return mover.spot(ours);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Breach> check_corner_contact(const Position& position, ElementId id, const Pose& pose) {
    const Footprint mover = position[id].footprint_at(pose);
    for (const ElementId other : position.elements_near(mover, tolerance, position[id].side, id)) {
        const auto corner = shared_front_corner(mover, position[other].footprint());
        if (!corner) continue;
        if (front_contact(position, id, pose).any() || rear_support_for(position, id, pose) ||
            overlap_for(position, id, pose))
            return std::nullopt;
        return Breach{.rule = rule::spontaneous_corner_contact,
                      .element = id,
                      .pose = pose,
                      .where = *corner,
                      .other = Thing{Thing::Kind::element, other}};
    }
    return std::nullopt;
}

}  // namespace sponno
