#include "solver/spontaneous/charge.h"

#include "model/tolerance.h"
#include "model/wheeling.h"
#include "rules/checker.h"
#include "rules/distance.h"
#include "solver/find_way.h"

namespace sponno {
namespace {

/// Keeps the cheapest path offered, and the earliest of those within the tolerance of each other.
class Cheapest {
public:
    explicit Cheapest(double width) : width_(width) {}

    [[nodiscard]] bool would_take(double distance) const { return distance < distance_ - beyond_tolerance; }
    [[nodiscard]] bool would_take(const Path& path) const { return would_take(travel_of(path, width_).distance()); }
    void take(Path path) {
        distance_ = travel_of(path, width_).distance();
        best = std::move(path);
    }

    std::optional<Path> best;

private:
    double width_;
    double distance_ = infinity;
};

std::vector<Path> ways_by_wheeling(const Footprint& from, const Pose& end) {
    std::vector<Path> paths = wheel_straight_wheel(from.pose, end, WheelPoints::of(from.size));
    const Step turn = turn_step(from);
    for (Path& path : wheel_straight_wheel(turn.motion.to, end, WheelPoints::of(from.size))) {
        path.start = from.pose;
        path.steps.insert(path.steps.begin(), turn);
        paths.push_back(std::move(path));
    }
    return paths;
}

}  // namespace

Charge compulsory_charge(const Ground& ground, ElementId target) {
    const Footprint mover = ground.situation().element().footprint();
    std::vector<Edge> edges;
    for (const Edge edge : charge_edges) {
        const Segment line = ground.situation().position[target].footprint().edge(edge);
        const Point outward = -rightward(unit(line.b - line.a));
        const double nearest = extent_along(mover.corners(), outward).first - dot(line.a, outward);
        if (edge == Edge::front || nearest >= -beyond_tolerance) edges.push_back(edge);
    }
    return find_charge(ground, target, edges);
}

Charge find_charge(const Ground& ground, ElementId target, std::span<const Edge> edges) {
    const Footprint from = ground.situation().element().footprint();
    const double most = ground.greatest_allowance() + beyond_tolerance;
    const auto least_to = [&](const Pose& end) { return ruler(from.size.width, from.pose, end).distance(); };
    std::vector<Pose> ends;
    for (const Edge edge : edges) {
        const Pose end = contact_pose(ground.situation().position[target].footprint(), edge);
        if (least_to(end) <= most && !check_rest(ground, end)) ends.push_back(end);
    }

    Cheapest cheapest(from.size.width);
    for (const Pose& end : ends) {
        for (Path& path : ways_by_wheeling(from, end)) {
            if (travel_of(path, from.size.width).distance() <= most && cheapest.would_take(path) &&
                check_path(ground, path).breaches.empty()) {
                cheapest.take(std::move(path));
            }
        }
    }
    if (cheapest.best) return {std::move(cheapest.best)};

    bool finished = true;
    for (const Pose& end : ends) {
        if (!cheapest.would_take(least_to(end))) continue;
        search::Result found =
            find_affordable_path(ground, {end, 0, search::Effort::keen, search::default_budget, true});
        finished = finished && found.finished;
        if (found.path && cheapest.would_take(*found.path)) cheapest.take(std::move(*found.path));
    }
    if (cheapest.best) return {std::move(cheapest.best)};
    return {std::nullopt, !ends.empty(), finished};
}

}  // namespace sponno
