#include "rules/advance/corner_contact.h"

#include "model/tolerance.h"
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

bool lined_up_beside(const Footprint& mover, const Footprint& other) {
    const double width = mover.size.width;
    return same_front(width, mover.pose, other.pose.moved({width, 0})) ||
           same_front(width, mover.pose, other.pose.moved({-width, 0}));
}

bool sides_lie_along(const Footprint& mover, const Footprint& enemy) {
    for (const Edge ours : {Edge::left, Edge::right}) {
        for (const Edge theirs : {Edge::left, Edge::right}) {
            if (lie_along(mover.edge(ours), enemy.edge(theirs))) return true;
        }
    }
    return false;
}

bool is_fought_by_a_friend(const Position& position, ElementId enemy, ElementId mover) {
    const auto friends = position.elements_near(position[enemy].footprint(), tolerance, position[mover].side, mover);
    return std::any_of(friends.begin(), friends.end(), [&](ElementId id) {
        const std::vector<ElementId> fought = front_contact(position, id, position[id].pose).enemies;
        return std::find(fought.begin(), fought.end(), enemy) != fought.end();
    });
}

bool gives_support(const Position& position, ElementId id, const Footprint& mover) {
    const Side side = position[id].side;
    for (const ElementId other : position.elements_near(mover, tolerance, side, id)) {
        const Footprint fighter = position[other].footprint();
        if ((lined_up_behind(mover, fighter) || lined_up_beside(mover, fighter)) && is_fighting(position, other)) {
            return true;
        }
    }
    const auto enemies = position.elements_near(mover, tolerance, opponent(side), id);
    return std::any_of(enemies.begin(), enemies.end(), [&](ElementId enemy) {
        return sides_lie_along(mover, position[enemy].footprint()) && is_fought_by_a_friend(position, enemy, id);
    });
}

}  // namespace

std::optional<Breach> check_corner_contact(const Position& position, ElementId id, const Pose& pose) {
    const Footprint mover = position[id].footprint_at(pose);
    for (const ElementId other : position.elements_near(mover, tolerance, position[id].side, id)) {
        const auto corner = shared_front_corner(mover, position[other].footprint());
        if (!corner) continue;
        if (front_contact(position, id, pose).any() || gives_support(position, id, mover)) return std::nullopt;
        return Breach{.rule = rule::spontaneous_corner_contact,
                      .element = id,
                      .pose = pose,
                      .where = *corner,
                      .other = Thing{Thing::Kind::element, other}};
    }
    return std::nullopt;
}

}  // namespace sponno
