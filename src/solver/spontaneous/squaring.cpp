#include "solver/spontaneous/squaring.h"

#include <algorithm>

#include "model/tolerance.h"
#include "rules/advance/support.h"
#include "rules/contact.h"

namespace sponno {
namespace {

/// The shares of a base width by which a course is cut short, to look for a place to square up from.
constexpr std::array ways_back{0.0, 0.125, 0.25, 0.5, 0.75, 1.0};

Step step_to(const Course& course, const Pose& end) {
    return named_step(Motion::direct(course.path().end(), end), course.footprint().size);
}

/// Leaves out the last steps, where going on to `end` would undo them.
void drop_waste(Course& course, const Pose& end) {
    if (const auto steps = before_idle_wheel(course, end.facing)) course.keep(*steps);
    const std::vector<Step>& steps = course.path().steps;
    const double aside = course.path().end().to_own(end.at).x;
    const auto undone = std::find_if(steps.begin(), steps.end(), [&](const Step& step) {
        return step.kind == StepKind::shift && std::abs(aside) > drawing_tolerance &&
               step.motion.from.to_own(step.motion.to.at).x * aside < 0;
    });
    course.keep(static_cast<std::size_t>(undone - steps.begin()));
}

bool close_on(Course& course, const Pose& end) {
    if (course.finish_with(step_to(course, end))) return true;
    // A neighbour's corner may be in the way of an incline, and not of a shift and a step ahead in either order.
    const Point own = end.to_own(course.path().end().at);
    for (const Pose& elbow : {end.moved({0, own.y}), end.moved({own.x, 0})}) {
        Course tried = course;
        if (tried.take(step_to(tried, elbow)) && tried.finish_with(step_to(tried, end))) {
            course = tried;
            return true;
        }
    }
    return false;
}

}  // namespace

std::optional<std::size_t> before_idle_wheel(const Course& course, double facing) {
    const std::vector<Step>& steps = course.path().steps;
    std::size_t count = steps.size();
    double run = 0;
    if (count > 0 && steps[count - 1].kind == StepKind::forward) {
        run = distance(steps[count - 1].motion.from.at, steps[count - 1].motion.to.at);
        --count;
    }
    if (count == 0 || steps[count - 1].kind != StepKind::wheel) return std::nullopt;
    const Motion& wheel = steps[count - 1].motion;
    const double back = turn_between(wheel.to.facing, facing);
    if (back * wheel.by >= 0) return std::nullopt;
    // It is idle if the run after it is less than half of what the part that is undone cost.
    const Pose undone = wheel.at(std::min(1.0, std::abs(back / wheel.by)));
    const double cost = ruler(course.footprint().size.width, wheel.from, undone).distance();
    return run < cost / 2 ? std::optional(count - 1) : std::nullopt;
}

bool square_up(Course& course, const Pose& end) {
    const double width = course.footprint().size.width;
    Course thrifty = course;
    drop_waste(thrifty, end);
    for (const double share : ways_back) {
        Course tried = thrifty;
        if (share > 0 && tried.path().steps.empty()) break;
        if (share > 0) tried.shorten(share * width);
        // From further off it would be a move of another kind.
        const bool near = ruler(width, tried.path().end(), end).distance() <= width + beyond_tolerance;
        if ((near || share == 0) && close_on(tried, end)) {
            course = tried;
            return true;
        }
    }
    return false;
}

std::optional<ElementId> square_up_on_an_enemy(const Ground& ground, Course& course, ElementId target) {
    const Situation& situation = ground.situation();
    const Position& position = situation.position;
    if (!situation.rules.judges(rule::move_square_up)) return std::nullopt;
    const Footprint now = course.footprint();
    const auto place = [&](ElementId enemy) { return contact_pose(position[enemy].footprint(), Edge::front); };
    const auto range = [&](ElementId enemy) { return distance(now.pose.at, place(enemy).at); };

    const double reach = situation.rules.setting(rule::move_square_up, "reach");
    std::vector<ElementId> enemies =
        position.elements_near(now, reach, opponent(situation.element().side), situation.id);
    std::erase_if(enemies, [&](ElementId enemy) {
        return range(enemy) > reach + beyond_tolerance ||
               std::abs(turn_between(now.pose.facing, place(enemy).facing)) >= 90;
    });
    std::stable_sort(enemies.begin(), enemies.end(), [&](ElementId a, ElementId b) {
        return std::pair(a != target, std::round(range(a) / negligible)) <
               std::pair(b != target, std::round(range(b) / negligible));
    });
    for (const ElementId enemy : enemies) {
        if (square_up(course, place(enemy))) return enemy;
    }
    return std::nullopt;
}

std::optional<ElementId> square_up_in_file(const Ground& ground, Course& course, bool or_behind_one) {
    const Situation& situation = ground.situation();
    const Position& position = situation.position;
    const Footprint now = course.footprint();
    const double reach = situation.rules.setting(rule::move_square_up, "reach");
    for (const ElementId other : position.elements_near(now, reach, situation.element().side, situation.id)) {
        const Pose place = contact_pose(position[other].footprint(), Edge::rear);
        const Point own = place.to_own(now.pose.at);
        if (std::abs(own.x) > now.size.width / 2 || own.y > beyond_tolerance || length(own) > reach) continue;
        if (std::abs(turn_between(now.pose.facing, place.facing)) >= 90) continue;
        if (is_fighting(position, or_behind_one ? head_of_column(position, other) : other) && square_up(course, place))
            return other;
    }
    return std::nullopt;
}

bool square_up_behind(Course& course, const Footprint& ahead) {
    const Pose end = contact_pose(ahead, Edge::rear);
    if (square_up(course, end)) return true;
    course.take(step_to(course, end));
    return false;
}

}  // namespace sponno
