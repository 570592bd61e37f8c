#include "model/tolerance.h"
#include "rules/catalogue.h"
#include "rules/rule.h"

namespace sponno::movement {
namespace {

class Collision : public Rule {
    void mark(const Situation& situation, Markings& markings) const override {
        for (const Obstacle& obstacle : situation.obstacles) {
            Zone zone{.rule = rule::move_collision,
                      .how = "hits",
                      .pieces = {obstacle.shape},
                      .solid = true,
                      .yields = obstacle.thing.is_element() ? Zone::Yields::a_little : Zone::Yields::never,
                      .thing = obstacle.thing};
            if (obstacle.always_passable) zone.admits.emplace_back();
            if (obstacle.passable_along) {
                zone.admits.push_back(Way::through(*obstacle.passable_along, situation.size().width));
            }
            markings.zones.push_back(std::move(zone));
        }
    }

    /// Nothing may be interpenetrated at the end of a move.
    [[nodiscard]] std::optional<Breach> check_rest(const Situation& situation, const Pose& end) const override {
        const Box box(end, situation.size());
        const Obstacle* deepest = nullptr;
        Breach breach = breach_at(rule::move_collision, "ends-on", situation.id, end);
        for (const Obstacle& obstacle : situation.obstacles) {
            const double depth = box.penetration(obstacle.shape);
            if (depth <= (deepest != nullptr ? breach.amount + rounding : beyond_tolerance)) continue;
            deepest = &obstacle;
            breach.amount = depth;
        }
        if (deepest != nullptr) {
            breach.other = deepest->thing;
            breach.where = middle_of_overlap(Convex(situation.element().footprint_at(end).corners()), deepest->shape);
        } else if (const auto terrain = situation.position.barrier_at(box.centre)) {
            breach.other = Thing{Thing::Kind::terrain, *terrain};
            breach.where = box.centre;
        }
        return breach.other ? std::optional(breach) : std::nullopt;
    }
};

}  // namespace

Listed collision() {
    static const Collision restriction;
    return {rule::move_collision, &restriction};
}

}  // namespace sponno::movement
