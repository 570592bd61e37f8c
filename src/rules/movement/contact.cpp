#include "rules/contact.h"
#include <algorithm>

#include "model/tolerance.h"
#include "rules/catalogue.h"
#include "rules/groups/conform.h"
#include "rules/rule.h"

namespace sponno::movement {
namespace {

/// mm at each end of an enemy's front edge that count as its corner, which a base may touch.
constexpr double corner_size = 3 * tolerance;

std::optional<Point> corner_on_an_edge(const Footprint& mover, const Footprint& enemy) {
    const Corners theirs = enemy.corners();
    for (const Spot spot : {Spot::front_left, Spot::front_right}) {
        const Point corner = mover.spot(spot);
        const auto meets = [&](Point other) { return distance(corner, other) <= beyond_tolerance; };
        if (std::any_of(theirs.begin(), theirs.end(), meets)) continue;
        for (const Edge edge : {Edge::front, Edge::right, Edge::rear, Edge::left}) {
            if (touches(enemy.edge(edge), corner)) return corner;
        }
    }
    return std::nullopt;
}

std::optional<Point> against_the_front(const Footprint& mover, const Footprint& enemy) {
    const Segment front = Footprint{enemy.pose, {enemy.size.width - 2 * corner_size, 0}}.edge(Edge::front);
    const Segment between = shortest_line(mover.corners(), std::array{front.a, front.b});
    return between.length() <= beyond_tolerance ? std::optional(between.a) : std::nullopt;
}

/// A touch that starts no combat, by a base whose front edge is clear.
std::optional<Breach> idle_touch(const Position& position, ElementId id, const Pose& end) {
    const Footprint mover = position[id].footprint_at(end);
    for (const ElementId other : position.elements_near(mover, tolerance, opponent(position[id].side), id)) {
        const Footprint enemy = position[other].footprint();
        if (sides_lie_along(mover, enemy)) continue;
        const auto corner = corner_on_an_edge(mover, enemy);
        const auto point = corner ? corner : against_the_front(mover, enemy);
        if (!point) continue;
        Breach breach = breach_at(rule::move_contact, corner ? "corner" : "across", id, end);
        breach.where = *point;
        breach.other = Thing{Thing::Kind::element, other};
        return breach;
    }
    return std::nullopt;
}

/// A move that ends against the enemy ends lined up. In a group, one element lined up is enough, or an enemy that
/// conforms.
class Contact : public Rule {
    [[nodiscard]] std::optional<Breach> check_end(const Position& position, const Rulebook& rules,
                                                  std::span<const Member> body) const override {
        std::optional<Breach> breach;
        for (const auto& [id, end] : body) {
            const FrontContact contact = front_contact(position, id, end);
            if (contact.lined_up) return std::nullopt;
            // The rule is about making contact. An element that stays where it was makes none.
            if (breach || corner_error(position[id].size, position[id].pose, end) <= rounding) continue;
            if (contact.any()) {
                breach = breach_at(rule::move_contact, "broken", id, end);
                breach->where = contact.where;
                breach->other = Thing{Thing::Kind::element, contact.enemies.front()};
            } else {
                breach = idle_touch(position, id, end);
            }
        }
        if (!breach || !conforming(position, rules, body).empty()) return std::nullopt;
        if (breach->how == "broken" && body.size() > 1 && rules.judges(rule::contact_conform)) {
            breach->how =
                excuse_from_conforming(position, rules, breach->other->index, body.size()).value_or("no-room");
        }
        return breach;
    }
};

}  // namespace

Listed contact() {
    static const Contact restriction;
    return {rule::move_contact, &restriction};
}

}  // namespace sponno::movement
