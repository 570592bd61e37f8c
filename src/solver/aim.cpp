#include "solver/aim.h"

#include "model/tolerance.h"
#include "solver/wheeling.h"

namespace sponno {
namespace {

/// mm between the places at which a blocked wheel is tried again.
constexpr double wheel_spacing = 0.5;
/// mm. The least distance that frees a wheel is found to this, and then passed by as much to be safely legal.
constexpr double wheel_precision = 0.005;

/// What it costs to be pointing at `aim` by a wheel, if one step can do that.
double wheel_cost(const Footprint& from, Point aim) {
    const auto angle = angle_to_aim(from, aim);
    if (!angle || std::abs(*angle) > 180 + rounding) return infinity;
    return ruler(from.size.width, from.pose, wheel_step(from, *angle).motion.to).distance();
}

std::optional<March> wheeled_after(March march, double run, Point aim) {
    march.go_ahead(run);
    const auto angle = angle_to_aim(march.footprint(), aim);
    // With next to nothing left to spend, a wheel would fit within the tolerance without having been freed.
    if (!angle || (run > 0 && march.left() < drawing_tolerance)) return std::nullopt;
    if (!march.take(wheel_step(march.footprint(), std::clamp(*angle, -180.0, 180.0)))) return std::nullopt;
    return march;
}

}  // namespace

March aimed_at(const Situation& situation, ElementId target) {
    const Point aim = situation.position[target].footprint().centre();
    const Footprint start = situation.mover.footprint();
    March march(situation);
    const double turn_cost = length({start.size.width, start.size.depth});
    if (turn_cost + wheel_cost({start.turned_about(), start.size}, aim) < wheel_cost(start, aim) - rounding) {
        march.take(turn_step(start));
    }
    if (auto wheeled = wheeled_after(march, 0, aim)) return *wheeled;

    const double room = march.clear_run().distance;
    for (double blocked = 0; blocked < room;) {
        double free = std::min(room, blocked + wheel_spacing);
        auto wheeled = wheeled_after(march, free, aim);
        if (!wheeled) {
            blocked = free;
            continue;
        }
        while (free - blocked > wheel_precision) {
            const double middle = (free + blocked) / 2;
            (wheeled_after(march, middle, aim) ? free : blocked) = middle;
        }
        return wheeled_after(march, std::min(room, free + wheel_precision), aim).value_or(*wheeled);
    }
    return march;
}

}  // namespace sponno
