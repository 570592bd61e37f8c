#include "rules/zone.h"

#include <algorithm>

#include "model/tolerance.h"

namespace sponno {
namespace {

/// mm and degrees between the instants at which a step is tested against a track. A front edge cannot leave a line and
/// come back to it by a distance that shows within these.
constexpr double track_spacing = 1;
constexpr double track_angle = 2;
/// The stray for each mm gained that still counts as ahead, so that tiny steps cannot add up to a shift.
constexpr double ahead_slope = 0.05;

bool has_course(const Way& way, const Attempt& attempt) {
    if (way.course == Way::Course::any) return true;
    if (way.course == Way::Course::straight) return attempt.straight;
    const Motion& motion = attempt.step.motion;
    const Point own = motion.from.to_own(motion.to.at);
    if (way.course == Way::Course::sideways) return std::abs(motion.by) <= rounding && std::abs(own.y) <= tolerance;
    return attempt.straight && attempt.sweep.stray() <= own.y * ahead_slope + rounding;
}

bool has_facing(const Way& way, double facing) {
    if (!way.facing) return true;
    const double off = std::abs(turn_between(facing, *way.facing));
    return (way.or_opposite ? std::min(off, 180 - off) : off) <= way.within;
}

bool keeps_lane(const Way& way, const Attempt& attempt, double entered) {
    if (!way.lane) return true;
    const std::vector<Interval> stays = attempt.sweep.overlap_intervals(*way.lane, attempt.lane_depth);
    return !stays.empty() && stays.back().begin <= entered + rounding && stays.back().end == 1;
}

}  // namespace

Way Way::through(double facing, double width) {
    return {.course = Course::straight,
            .facing = facing,
            .within = degrees(std::asin(beyond_tolerance / width)),
            .or_opposite = true,
            .unnoticed = true};
}

bool Zone::admits_anything() const {
    return std::any_of(admits.begin(), admits.end(),
                       [](const Way& way) { return way.course == Way::Course::any && !way.facing && !way.lane; });
}

bool Zone::holds(const Box& base, double depth) const {
    const Bounds bounds = base.bounds();
    return std::any_of(pieces.begin(), pieces.end(),
                       [&](const Convex& piece) { return piece.bounds.meets(bounds) && base.overlaps(piece, depth); });
}

bool Zone::is_met(const Sweep& sweep, double depth) const {
    return std::any_of(pieces.begin(), pieces.end(), [&](const Convex& piece) { return sweep.overlaps(piece, depth); });
}

bool Track::holds(const Pose& pose, double width, double slack) const {
    const Segment front = Footprint{pose, {width, 0}}.edge(Edge::front);
    return std::any_of(lines.begin(), lines.end(),
                       [&](const Segment& line) { return shortest_line(front, line).length() <= slack; });
}

bool Track::holds(const Step& step, double width, double slack) const {
    const Motion motion = step.swept();
    const int parts = 1 + static_cast<int>(std::max(distance(motion.from.at, motion.to.at) / track_spacing,
                                                    std::abs(motion.by) / track_angle));
    if (!holds(step.motion.to, width, slack)) return false;
    for (int part = 0; part < parts; ++part) {
        if (!holds(motion.at(static_cast<double>(part) / parts), width, slack)) return false;
    }
    return true;
}

double stray(Size size, const Pose& from, const Pose& pose) { return Box(pose, size).stray_from(Box(from, size)); }

const Way* admitting_way(const Zone& zone, const Attempt& attempt, double entered) {
    const auto way = std::find_if(zone.admits.begin(), zone.admits.end(), [&](const Way& each) {
        return has_course(each, attempt) && has_facing(each, attempt.step.motion.from.facing) &&
               keeps_lane(each, attempt, entered);
    });
    return way == zone.admits.end() ? nullptr : &*way;
}

}  // namespace sponno
