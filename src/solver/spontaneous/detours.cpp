#include "solver/spontaneous/detours.h"

#include <algorithm>

#include "model/tolerance.h"
#include "rules/advance/support.h"
#include "rules/contact.h"

namespace sponno {
namespace {

/// How far left and right of a base's centre line another extends.
std::pair<double, double> lateral_extent(const Footprint& mover, const Footprint& other) {
    const Point right = mover.pose.right();
    const auto [low, high] = extent_along(other.corners(), right);
    return {low - dot(mover.pose.at, right), high - dot(mover.pose.at, right)};
}

/// How far to one side a base must go for the strip ahead of it, as far as `range`, to be clear of a piece of terrain.
double clearance_of_terrain(const Position& position, const Footprint& mover, std::size_t terrain, double outward,
                            double range) {
    const double width = mover.size.width;
    double aside = 0;
    for (bool moved = true; moved && aside <= width + beyond_tolerance;) {
        moved = false;
        const Corners strip = Footprint{mover.pose.moved({aside * outward, range}), {width, range}}.corners();
        for (const TerrainEdge* edge : position.terrain_edges_in(bounds_of(strip))) {
            const std::array ends{edge->line.a, edge->line.b};
            if (edge->terrain != terrain || penetration(strip, ends) <= beyond_tolerance) continue;
            const Point side = mover.pose.right() * outward;
            const double clear = extent_along(ends, side).second - dot(mover.pose.at, side) + width / 2;
            moved = moved || clear > aside;
            aside = std::max(aside, clear);
        }
    }
    return aside;
}

std::optional<Detour> detour(const Ground& ground, Course course, Thing blocker, Hand side, Point aim) {
    const Situation& situation = ground.situation();
    const Position& position = situation.position;
    const double off_line = std::abs(course.path().end().to_own(aim).x);
    Detour way{side};
    for (;;) {
        const auto shift = shift_to_clear(position, course.footprint(), blocker, side, aim);
        if (!shift || !course.take(*shift)) return std::nullopt;
        const double size = distance(shift->motion.from.at, shift->motion.to.at);
        way.shift += size;
        if (course.left() <= drawing_tolerance) break;

        const Ground::Run run = course.run_to_a_halt();
        way.gains = run.distance > drawing_tolerance || run.blockers.empty();
        if (way.gains || size <= tolerance) break;
        course.go_ahead(run.distance);
        blocker = main_blocker(position, course.footprint(), run.blockers);
        if (!blocker.is_element()) continue;
        way.gains = position[blocker.index].side != situation.element().side ||
                    place_behind(position, course.footprint(), blocker.index) != Behind::neither;
        if (way.gains) break;
    }
    const bool nearer = std::abs(course.path().end().to_own(aim).x) < off_line - tolerance;
    return way.gains || nearer ? std::optional(way) : std::nullopt;
}

/// Between equal ways round: the target's side; or else the one that gains more ground; or else the right.
bool leans_left(const Ground& ground, const Course& course, Thing blocker, Point aim) {
    const double across = course.footprint().pose.to_own(aim).x;
    if (std::abs(across) > beyond_tolerance) return across < 0;
    const auto gain = [&](Hand side) {
        Course shifted = course;
        if (const auto shift = shift_to_clear(ground.situation().position, course.footprint(), blocker, side, aim))
            shifted.take(*shift);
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

std::optional<Step> shift_to_clear(const Position& position, const Footprint& mover, Thing blocker, Hand side,
                                   Point aim) {
    const double outward = side == Hand::right ? 1 : -1;
    if (!blocker.is_element()) {
        if (position.terrain()[blocker.index].kind != TerrainKind::impassable) return std::nullopt;
        const double range = std::max(mover.pose.to_own(aim).y, mover.size.width);
        const double aside = clearance_of_terrain(position, mover, blocker.index, outward, range);
        if (aside <= 0 || aside > mover.size.width + beyond_tolerance) return std::nullopt;
        return slide_step(mover, {aside * outward, 0});
    }
    const double half = mover.size.width / 2;
    const auto [low, high] = lateral_extent(mover, position[blocker.index].footprint());
    if (low >= half - beyond_tolerance || high <= beyond_tolerance - half) return slide_step(mover, {});
    return slide_step(mover, {side == Hand::right ? high + half : low - half, 0});
}

std::vector<Detour> ways_round(const Ground& ground, const Course& course, Thing blocker, Point aim) {
    std::vector<Detour> ways;
    for (const Hand side : {Hand::right, Hand::left}) {
        if (const auto way = detour(ground, course, blocker, side, aim)) ways.push_back(*way);
    }
    if (ways.size() < 2) return ways;
    const auto [right, left] = std::pair(ways[0], ways[1]);
    const bool tie = std::abs(left.shift - right.shift) <= beyond_tolerance;
    const bool shorter = tie ? leans_left(ground, course, blocker, aim) : left.shift < right.shift;
    if (left.gains != right.gains ? left.gains : shorter) std::swap(ways[0], ways[1]);
    return ways;
}

}  // namespace sponno
