#include "solver/spontaneous/aim.h"

#include "model/tolerance.h"
#include "model/wheeling.h"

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

std::optional<Course> wheeled_after(Course course, double run, Point aim) {
    course.go_ahead(run);
    const auto angle = angle_to_aim(course.footprint(), aim);
    // With next to nothing left to spend, a wheel would fit within the tolerance without having been freed.
    if (!angle || (run > 0 && course.left() < drawing_tolerance)) return std::nullopt;
    if (!course.take(wheel_step(course.footprint(), std::clamp(*angle, -180.0, 180.0)))) return std::nullopt;
    return course;
}

}  // namespace

Course aimed_at(const Ground& ground, ElementId target, double ahead_first) {
    const Point aim = ground.situation().position[target].footprint().centre();
    const Footprint start = ground.situation().element().footprint();
    Course course(ground);
    const double turn_cost = length({start.size.width, start.size.depth});
    if (turn_cost + wheel_cost({start.turned_about(), start.size}, aim) < wheel_cost(start, aim) - rounding) {
        course.take(turn_step(start));
    }
    course.go_ahead(std::min(ahead_first, course.clear_run().distance));
    if (auto wheeled = wheeled_after(course, 0, aim)) return *wheeled;

    const double room = course.clear_run().distance;
    for (double blocked = 0; blocked < room;) {
        double free = std::min(room, blocked + wheel_spacing);
        auto wheeled = wheeled_after(course, free, aim);
        if (!wheeled) {
            blocked = free;
            continue;
        }
        while (free - blocked > wheel_precision) {
            const double middle = (free + blocked) / 2;
            (wheeled_after(course, middle, aim) ? free : blocked) = middle;
        }
        return wheeled_after(course, std::min(room, free + wheel_precision), aim).value_or(*wheeled);
    }
    return course;
}

}  // namespace sponno
