#include "solver/outcome/recoil.h"

#include <algorithm>
#include <deque>
#include <map>

#include "model/tolerance.h"
#include "rules/ground.h"

namespace sponno {
namespace {

class Pushing {
public:
    explicit Pushing(const Mover& mover) : mover_(mover), position_(mover.position) {}

    Recoil play(double distance) {
        push(mover_.id, distance);
        for (; !waiting_.empty(); waiting_.pop_front()) go_back(waiting_.front());
        for (const ElementId id : order_) {
            if (id == mover_.id) continue;
            const Footprint from = position_[id].footprint();
            recoil_.pushed.push_back(
                {id, Effect::Cause::pushed, {from.pose, {slide_step(from, {0, -distances_[id]})}}});
        }
        return std::move(recoil_);
    }

private:
    /// One that is pushed by two goes as far as the further takes it.
    void push(ElementId id, double distance) {
        const auto [held, is_new] = distances_.try_emplace(id, 0);
        if (is_new) order_.push_back(id);
        if (distance <= held->second + rounding) return;
        held->second = distance;
        waiting_.push_back(id);
    }

    /// It faces the same way if a hand could not tell the difference.
    [[nodiscard]] bool gives_way(Thing thing) const {
        if (!thing.is_element()) return false;
        const Element& other = position_[thing.index];
        const Element& recoiling = mover_.element();
        return other.side == recoiling.side && !mover_.rules.troop(other).never_pushed &&
               corner_error({other.size.width, 0}, other.pose, {other.pose.at, recoiling.pose.facing}) <=
                   drawing_tolerance / 2;
    }

    void go_back(ElementId id) {
        const Element& element = position_[id];
        const double distance = distances_[id];
        const Path backwards{element.footprint().turned_about()};
        std::vector<Member> party{{id, element.pose}};
        for (;;) {
            const Ground ground({position_, mover_.rules, id, Manner::outcome, party},
                                area_within_reach(element, distance));
            const Ground::Run run = ground.run_to_a_halt(backwards, distance);
            if (run.blockers.empty() || run.distance >= distance - tolerance) return;
            for (const Thing thing : run.blockers) {
                if (!gives_way(thing)) return stop(id, run.distance, thing);
                push(thing.index, distance - run.distance);
                party.push_back({thing.index, position_[thing.index].pose});
            }
        }
    }

    /// The middle of what the rear edge would run into next.
    [[nodiscard]] Point point_of_touch(const Footprint& base, Thing thing) const {
        const Convex beyond(
            Footprint{base.pose.moved({0, -base.size.depth}), {base.size.width, 2 * tolerance}}.corners());
        if (thing.is_element()) return middle_of_overlap(beyond, Convex(position_[thing.index].footprint().corners()));
        for (const Segment& edge : position_.terrain()[thing.index].edges()) {
            const std::vector<Point> inside = clipped(std::array{edge.a, edge.b}, beyond);
            if (!inside.empty()) return inside.front();
        }
        return base.turned_about().at;
    }

    void stop(ElementId id, double after, Thing thing) {
        if (recoil_.stopped) return;
        const Footprint there = position_[id].footprint_at(position_[id].pose.moved({0, -after}));
        recoil_.stopped = Breach{.rule = rule::outcome_recoil,
                                 .how = id == mover_.id ? "stopped" : "friend-stopped",
                                 .element = id,
                                 .pose = there.pose,
                                 .where = point_of_touch(there, thing),
                                 .other = thing,
                                 .amount = distances_[id] - after};
    }

    const Mover& mover_;
    const Position& position_;
    std::map<ElementId, double> distances_;
    std::vector<ElementId> order_;
    std::deque<ElementId> waiting_;
    Recoil recoil_;
};

}  // namespace

Recoil recoil(const Mover& mover, double distance) { return Pushing(mover).play(distance); }

}  // namespace sponno
