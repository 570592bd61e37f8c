#include "solver/search/space.h"

#include <algorithm>
#include <tuple>

#include "model/tolerance.h"

namespace sponno::search {
namespace {

/// Wipes out the rounding error of a change of frame, so that every placing of a scene gives the search the same bits.
double settled(double value) { return std::ldexp(std::round(std::ldexp(value, 24)), -24) + 0.0; }

bool within(const Convex& shape, Point centre, double reach) {
    return shortest_line(std::array{centre, centre}, shape.points).length() <= reach;
}

/// Orders shapes by where they are: nearest first.
auto place_key(const Convex& shape) {
    const Point middle = lerp(shape.bounds.low, shape.bounds.high, 0.5);
    return std::tuple(sort_key(length(middle)), sort_key(middle.x), sort_key(middle.y), sort_key(shape.bounds.low.x));
}

double reach_of(const Ground& ground, double range) {
    return area_within_reach(ground.situation().element(), range).width() / 2;
}

Frame frame_for(const Ground& ground, const Pose& end, double reach) {
    const Pose& origin = ground.situation().element().pose;
    // Each of these changes sign in a mirror. The first that is not zero decides.
    std::array<double, 5> leanings{origin.to_own(end.at).x, dot(end.forward(), origin.right())};
    for (const Zone& zone : ground.zones()) {
        // Ground that follows from where the solids are adds nothing.
        if (!zone.solid && !zone.cap) continue;
        for (const Convex& piece : zone.pieces) {
            if (!within(piece, origin.at, reach)) continue;
            for (const Point corner : piece.points) {
                const Point own = origin.to_own(corner);
                leanings[2] += own.x;
                leanings[3] += own.x * own.y / reach;
                leanings[4] += own.x * dot(own, own) / (reach * reach);
            }
        }
    }
    constexpr double no_leaning = 1e-3;
    for (const double leaning : leanings) {
        if (std::abs(leaning) > no_leaning) return {origin, leaning < 0 ? -1.0 : 1.0};
    }
    return {origin};
}

/// The zones that could stop a step within reach, nearest first.
std::vector<Zone> zones_in(const Frame& frame, const Ground& ground, double reach) {
    std::vector<Zone> zones;
    for (const Zone& zone : ground.zones()) {
        if (zone.admits_anything()) continue;
        std::vector<Convex> pieces;
        for (const Convex& piece : zone.pieces) {
            if (within(piece, frame.origin.at, reach)) pieces.push_back(frame.to_own(piece));
        }
        if (pieces.empty()) continue;
        Zone& own = zones.emplace_back(zone);
        own.pieces = std::move(pieces);
        for (Way& way : own.admits) {
            if (way.facing) way.facing = (*way.facing - frame.origin.facing) * frame.hand;
            if (way.lane) way.lane = frame.to_own(*way.lane);
        }
    }
    std::stable_sort(zones.begin(), zones.end(), [](const Zone& a, const Zone& b) {
        return place_key(a.pieces.front()) < place_key(b.pieces.front());
    });
    return zones;
}

std::optional<Track> track_in(const Frame& frame, const Ground& ground) {
    if (ground.required_track() == nullptr) return std::nullopt;
    Track track = *ground.required_track();
    for (Segment& line : track.lines) line = {frame.to_own(line.a), frame.to_own(line.b)};
    return track;
}

}  // namespace

Point Frame::to_own(Point point) const {
    const Point own = origin.to_own(point);
    return {settled(own.x * hand), settled(own.y)};
}

Pose Frame::to_own(const Pose& pose) const {
    return {to_own(pose.at), normal_bearing(settled((pose.facing - origin.facing) * hand))};
}

Convex Frame::to_own(const Convex& shape) const {
    std::vector<Point> points;
    points.reserve(shape.points.size());
    for (const Point corner : shape.points) points.push_back(to_own(corner));
    if (signed_area(points) < 0) std::reverse(points.begin(), points.end());
    std::rotate(points.begin(),
                std::min_element(points.begin(), points.end(),
                                 [](Point a, Point b) {
                                     return std::pair(sort_key(a.x), sort_key(a.y)) <
                                            std::pair(sort_key(b.x), sort_key(b.y));
                                 }),
                points.end());
    return Convex(points);
}

Pose Frame::to_table(const Pose& pose) const {
    return {origin.to_table({pose.at.x * hand, pose.at.y}), normal_bearing(origin.facing + pose.facing * hand)};
}

Space::Space(const Ground& ground, const Pose& end, double range, double slack)
    : Space(ground, end, reach_of(ground, range), slack, frame_for(ground, end, reach_of(ground, range))) {}

Space::Space(const Ground& ground, const Pose& end, double reach, double slack, const Frame& frame)
    : StepTest(zones_in(frame, ground, reach),
               {ground.size(), {}, frame.to_own(end), ground.leeway(end), track_in(frame, ground), slack}),
      frame_(frame),
      table_end_(end),
      size_(ground.size()),
      start_(stance({})),
      end_(stance(frame.to_own(end))) {}

Path Space::to_table(const Steps& steps) const {
    Path path{frame_.origin};
    for (const Step& step : steps) {
        Motion motion{path.end(), &step == &steps.back() ? table_end_ : frame_.to_table(step.motion.to),
                      step.motion.by * frame_.hand};
        if (step.kind == StepKind::turn) {
            motion.by = 180;
            path.steps.push_back({StepKind::turn, motion});
            continue;
        }
        if (step.motion.about) motion.about = frame_.to_table(Pose{*step.motion.about}).at;
        path.steps.push_back(named_step(motion, size_));
    }
    return path;
}

Stance Space::stance(const Pose& pose) const {
    const Point half = pose.right() * (size_.width / 2);
    return {pose, pose.at - half, pose.at + half};
}

}  // namespace sponno::search
