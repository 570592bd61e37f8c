#include "solver/search/waypoints.h"

#include <set>

#include "model/tolerance.h"

namespace sponno::search {
namespace {

/// The most waypoints in one roadmap, whose work grows with their square. The most promising are kept.
constexpr std::size_t most_waypoints = 420;
/// mm. How far a waypoint sinks into an obstacle to pass a slot that is narrower than a base by the tolerance.
constexpr double squeeze = 0.095;
/// mm. A waypoint no deeper than this is flush with an obstacle.
constexpr double flush = 0.001;

class Collector {
public:
    Collector(const Space& space, double limit) : space_(space), size_(space.size()), limit_(limit) {
        for (const Stance* stance : {&space.start(), &space.end()}) {
            seen_.insert(key_of(stance->pose));
            found_.push_back({*stance, true});
        }
    }

    /// Adds a pose and, as they cover the same ground, the pose after a turn. Returns whether that ground is free.
    bool add(const Pose& pose, bool in_line = false) {
        std::optional<bool> free;
        for (const Pose& each : {pose, Footprint{pose, size_}.turned_about()}) {
            if (!faces_usefully(each)) continue;
            const Stance stance = space_.stance(each);
            if (space_.cost_via(stance) > limit_) continue;
            if (!free) free = space_.is_free(pose);
            if (*free && seen_.insert(key_of(each)).second) found_.push_back({stance, in_line});
        }
        return free.value_or(true);
    }

    /// The corners of the ground that the middle of the front edge cannot enter, at one facing, because of a shape.
    void add_round(const Convex& shape, double facing) {
        const Pose frame{{}, facing};
        const Corners corners = Footprint{frame, size_}.corners();
        std::vector<Point> sums;
        sums.reserve(corners.size() * shape.points.size());
        for (const Point point : shape.points) {
            for (const Point corner : corners) sums.push_back(point - corner);
        }
        const std::vector<Point> hull = convex_hull(std::move(sums));
        for (std::size_t i = 0; i < hull.size(); ++i) {
            const Point before = unit(hull[i] - hull[(i + hull.size() - 1) % hull.size()]);
            const Point after = unit(hull[(i + 1) % hull.size()] - hull[i]);
            if (cross(before, after) < 1e-6) continue;
            if (add({hull[i], facing})) continue;
            const Point outward = (rightward(before) + rightward(after)) * (1 / (1 + dot(before, after)));
            add({hull[i] - outward * squeeze, facing});
        }
    }

    /// The poses in line with `from` at which the base comes clear of each shape near its way, but for `depth`.
    void add_in_line(const Pose& from, const std::vector<const Convex*>& shapes, double depth) {
        const Box box(from, size_);
        const double range = std::min(limit_, 4 * (size_.width + size_.depth));
        for (const Point direction : {from.forward(), -from.forward(), from.right(), -from.right()}) {
            const auto at = [&](double travel) { return Pose{from.at + direction * travel, from.facing}; };
            const Sweep sweep(Motion::direct(from, at(range)), size_);
            for (const Convex* shape : shapes) {
                for (const Interval& inside : sweep.overlap_intervals(*shape, depth)) {
                    if (inside.begin > 0) add(at(inside.begin * range), true);
                    if (inside.end < 1) add(at(inside.end * range), true);
                }
                if (box.penetration(*shape) < -size_.width / 4) continue;
                const double clear =
                    extent_along(shape->points, direction).second - dot(box.centre, direction) + box.reach(direction);
                if (clear > 0) add(at(clear), true);
            }
        }
    }

    /// Poses that go squarely through the narrowest place between two shapes, where a base just fits.
    void add_between(const Convex& first, const Convex& second) {
        const double widest = length({size_.width, size_.depth}) + size_.width / 4;
        if (!first.bounds.grown(widest).meets(second.bounds)) return;
        const Segment neck = shortest_line(first.points, second.points);
        if (neck.length() < size_.width - 2 * tolerance || neck.length() > widest) return;
        const Pose middle{lerp(neck.a, neck.b, 0.5), bearing_of(rightward(neck.b - neck.a))};
        for (const double ahead : {-size_.depth / 2, 0.0, size_.depth, 1.5 * size_.depth}) {
            add(middle.moved({0, ahead}));
        }
    }

    /// Poses with the front edge across each bend of a track, facing along the line before it, after it or between.
    void add_bends(const std::vector<Segment>& lines) {
        for (std::size_t i = 1; i < lines.size(); ++i) {
            const double before = bearing_of(lines[i - 1].b - lines[i - 1].a);
            const double bend = turn_between(before, bearing_of(lines[i].b - lines[i].a));
            for (const double share : {0.0, 0.5, 1.0}) {
                for (const double across : {-0.49, -0.25, 0.0, 0.25, 0.49}) {
                    const Pose pose =
                        Pose{lines[i].a, normal_bearing(before + bend * share)}.moved({across * size_.width, 0});
                    add(pose, true);
                    add({pose.at, normal_bearing(pose.facing + 180)}, true);
                }
            }
        }
    }

    /// A pose that faces away from both the start and the end has a twin, turned about, that serves better.
    [[nodiscard]] bool faces_usefully(const Pose& pose) const {
        return std::min(std::abs(turn_between(pose.facing, space_.start().pose.facing)),
                        std::abs(turn_between(pose.facing, space_.end().pose.facing))) <= 90 + rounding;
    }

    std::vector<Waypoint> take() {
        if (found_.size() > most_waypoints) {
            std::stable_sort(found_.begin() + 2, found_.end(), [&](const Waypoint& a, const Waypoint& b) {
                return sort_key(space_.cost_via(a.stance)) < sort_key(space_.cost_via(b.stance));
            });
            found_.resize(most_waypoints);
        }
        return std::move(found_);
    }

private:
    static std::array<std::int64_t, 3> key_of(const Pose& pose) {
        return {sort_key(pose.at.x / 50), sort_key(pose.at.y / 50), sort_key(normal_bearing(pose.facing + 1e-4) / 50)};
    }

    const Space& space_;
    Size size_;
    double limit_;
    std::set<std::array<std::int64_t, 3>> seen_;
    std::vector<Waypoint> found_;
};

}  // namespace

std::vector<Waypoint> waypoints(const Space& space, double limit, Facings facings) {
    Collector collector(space, limit);
    const Size size = space.size();
    const std::vector<const Convex*> shapes = space.shapes();
    const std::array ends{space.start().pose, space.end().pose};
    const double angle = turn_between(ends[0].facing, ends[1].facing);
    const bool one_facing = std::abs(std::sin(radians(angle))) < 1e-8;

    for (std::size_t i = 0; i < ends.size(); ++i) {
        collector.add(ends[i], true);
        collector.add_in_line(ends[i], shapes, flush);
        if (i == 1 && one_facing) break;
        for (const Convex* shape : shapes) collector.add_round(*shape, ends[i].facing);
    }
    if (!one_facing) {
        for (const Spot spot : {Spot::front_left, Spot::front_right, Spot::rear_right, Spot::rear_left, Spot::centre}) {
            collector.add(ends[0].pivoted(Footprint{ends[0], size}.spot(spot), angle), true);
            collector.add(ends[1].pivoted(Footprint{ends[1], size}.spot(spot), -angle), true);
        }
    }
    if (space.track()) collector.add_bends(space.track()->lines);
    if (facings == Facings::obstacles_too) {
        // The only room to line up for a gap may lie within the tolerance of its mouth.
        for (const Pose& end : ends) collector.add_in_line(end, shapes, squeeze);
        const std::vector<Zone>& solids = space.solids();
        for (std::size_t i = 0; i < solids.size(); ++i) {
            const Convex& shape = solids[i].pieces.front();
            const double facing = bearing_of(shape.faces.front().normal);
            collector.add_round(shape, facing);
            collector.add_round(shape, normal_bearing(facing + 90));
            for (std::size_t j = 0; j < i; ++j) collector.add_between(solids[j].pieces.front(), shape);
        }
    }
    return collector.take();
}

}  // namespace sponno::search
