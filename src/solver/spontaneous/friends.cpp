#include "solver/spontaneous/friends.h"

#include "model/tolerance.h"
#include "rules/contact.h"

namespace sponno {
namespace {

/// How far left and right of a base's centre line another extends.
std::pair<double, double> lateral_extent(const Footprint& mover, const Footprint& other) {
    const Point right = mover.pose.right();
    const auto [low, high] = extent_along(other.corners(), right);
    return {low - dot(mover.pose.at, right), high - dot(mover.pose.at, right)};
}

ElementId head_of_column(const Position& position, ElementId member) {
    for (bool found = true; found;) {
        const Footprint footprint = position[member].footprint();
        const auto friends = position.elements_near(footprint, tolerance, position[member].side, member);
        const auto ahead = std::find_if(friends.begin(), friends.end(), [&](ElementId id) {
            return lined_up_behind(footprint, position[id].footprint());
        });
        found = ahead != friends.end();
        if (found) member = *ahead;
    }
    return member;
}

/// How far it must shift to one side before it gains ground or has a place to stay. Infinite if it may not.
double detour(const Ground& ground, Course course, ElementId blocker, Hand side) {
    const Position& position = ground.situation().position;
    double total = 0;
    for (;;) {
        const Step shift = shift_to_clear(course.footprint(), position[blocker].footprint(), side);
        const double size = distance(shift.motion.from.at, shift.motion.to.at);
        if (!course.take(shift)) return total > 0 ? std::numeric_limits<double>::max() : infinity;
        total += size;
        if (size <= tolerance || course.left() <= rounding) return total;
        const Ground::Run run = course.run_to_a_halt();
        if (run.distance > drawing_tolerance || run.blockers.empty()) return total;
        course.go_ahead(run.distance);
        const Thing next = main_blocker(position, course.footprint(), run.blockers);
        if (!next.is_element() || position[next.index].side != ground.situation().element().side ||
            place_behind(position, course.footprint(), next.index) != Behind::neither) {
            return total;
        }
        blocker = next.index;
    }
}

/// Between equal ways round: the target's side; or else the one that gains more ground; or else the right.
bool leans_left(const Ground& ground, const Course& course, ElementId blocker, Point aim) {
    if (const double across = course.footprint().pose.to_own(aim).x; std::abs(across) > beyond_tolerance)
        return across < 0;
    const auto gain = [&](Hand side) {
        Course shifted = course;
        shifted.take(shift_to_clear(course.footprint(), ground.situation().position[blocker].footprint(), side));
        return shifted.run_to_a_halt().distance;
    };
    return gain(Hand::left) > gain(Hand::right) + beyond_tolerance;
}

}  // namespace

Thing main_blocker(const Position& position, const Footprint& mover, std::span<const Thing> blockers) {
    const double half = mover.size.width / 2;
    const auto cover = [&](Thing thing) {
        if (!thing.is_element()) return infinity;
        const auto [low, high] = lateral_extent(mover, position[thing.index].footprint());
        return std::min(high, half) - std::max(low, -half);
    };
    Thing most = blockers.front();
    for (const Thing thing : blockers) {
        if (cover(thing) > cover(most) + beyond_tolerance) most = thing;
    }
    return most;
}

Behind place_behind(const Position& position, const Footprint& mover, ElementId blocker) {
    const Footprint ahead = position[blocker].footprint();
    const Point own = ahead.pose.to_own(mover.pose.at);
    if (std::abs(own.x) > ahead.size.width / 2 + rounding || own.y > beyond_tolerance - ahead.size.depth) {
        return Behind::neither;
    }
    if (is_fighting(position, blocker)) return Behind::a_fighter;
    const ElementId head = head_of_column(position, blocker);
    return position[head].advanced && !is_fighting(position, head) ? Behind::an_advanced_column : Behind::neither;
}

void line_up_behind(Course& course, const Footprint& ahead) {
    const Footprint from = course.footprint();
    const Pose end = contact_pose(ahead, Edge::rear);
    const auto step_to = [&](const Pose& a, const Pose& b) { return named_step(Motion::direct(a, b), from.size); };
    if (course.take(step_to(from.pose, end))) return;
    // A neighbour's corner may be in the way of an incline, and not of a shift and a step ahead in either order.
    const Point own = end.to_own(from.pose.at);
    for (const Pose& elbow : {end.moved({0, own.y}), end.moved({own.x, 0})}) {
        Course tried = course;
        if (tried.take(step_to(from.pose, elbow)) &&
            (tried.left() <= rounding || tried.take(step_to(tried.path().end(), end)))) {
            course = tried;
            return;
        }
    }
}

Step shift_to_clear(const Footprint& mover, const Footprint& blocker, Hand side) {
    const double half = mover.size.width / 2;
    const auto [low, high] = lateral_extent(mover, blocker);
    if (low >= half - beyond_tolerance || high <= beyond_tolerance - half) return slide_step(mover, {});
    return slide_step(mover, {side == Hand::right ? high + half : low - half, 0});
}

std::vector<Hand> ways_round(const Ground& ground, const Course& course, ElementId blocker, Point aim) {
    const double left = detour(ground, course, blocker, Hand::left);
    const double right = detour(ground, course, blocker, Hand::right);
    const bool tie = left == right || std::abs(left - right) <= beyond_tolerance;
    const bool left_first = tie ? leans_left(ground, course, blocker, aim) : left < right;
    std::vector<Hand> sides;
    if (right < infinity) sides.push_back(Hand::right);
    if (left < infinity) sides.insert(left_first ? sides.begin() : sides.end(), Hand::left);
    return sides;
}

}  // namespace sponno
