#include "rules/collision.h"

#include "model/tolerance.h"

namespace sponno {
namespace {

/// The middle of the ground that a base shares with an obstacle.
Point shared_point(const Footprint& footprint, const Convex& shape) {
    std::vector<Point> shared = shape.points;
    for (const Convex::Face& face : Convex(footprint.corners()).faces) {
        std::vector<Point> kept;
        for (std::size_t i = 0; i < shared.size(); ++i) {
            const Point a = shared[i];
            const Point b = shared[(i + 1) % shared.size()];
            const double a_out = dot(face.normal, a) - face.offset;
            const double b_out = dot(face.normal, b) - face.offset;
            if (a_out <= 0) kept.push_back(a);
            if ((a_out <= 0) != (b_out <= 0)) kept.push_back(lerp(a, b, a_out / (a_out - b_out)));
        }
        shared = std::move(kept);
    }
    if (shared.empty()) return footprint.centre();
    Point sum;
    for (const Point point : shared) sum = sum + point;
    return sum * (1.0 / static_cast<double>(shared.size()));
}

Breach collision_with(const Situation& situation, const Obstacle& obstacle, const Pose& pose) {
    return {.rule = RuleId::move_collision,
            .element = situation.id,
            .pose = pose,
            .where = shared_point(situation.mover.footprint_at(pose), obstacle.shape),
            .other = obstacle.thing};
}

struct Hit {
    const Obstacle* obstacle = nullptr;
    double t = 0;  ///< The fraction of the step after which they overlap by more than the tolerance.
};

std::optional<Hit> first_hit(const Situation& situation, const Step& step) {
    const Sweep sweep(step.swept(), situation.size());
    std::optional<Hit> first;
    for (const Obstacle& obstacle : situation.obstacles) {
        if (!sweep.overlaps(obstacle.shape, beyond_tolerance) || passes_through(obstacle, step, situation.size())) {
            continue;
        }
        const double t = sweep.first_overlap(obstacle.shape, beyond_tolerance).value_or(1);
        if (!first || t < first->t - 1e-9) first = Hit{&obstacle, t};
    }
    return first;
}

}  // namespace

bool collides(const Situation& situation, const Step& step) {
    const Sweep sweep(step.swept(), situation.size());
    return std::any_of(situation.obstacles.begin(), situation.obstacles.end(), [&](const Obstacle& obstacle) {
        return sweep.overlaps(obstacle.shape, beyond_tolerance) && !passes_through(obstacle, step, situation.size());
    });
}

std::optional<Breach> check_end_overlap(const Situation& situation, const Pose& pose) {
    const Box box(pose, situation.size());
    std::optional<Breach> deepest;
    for (const Obstacle& obstacle : situation.obstacles) {
        const double depth = box.penetration(obstacle.shape);
        if (depth <= (deepest ? deepest->amount + rounding : beyond_tolerance)) continue;
        deepest = collision_with(situation, obstacle, pose);
        deepest->amount = depth;
    }
    if (const auto terrain = deepest ? std::nullopt : situation.position.barrier_at(box.centre)) {
        deepest = {.rule = RuleId::move_collision,
                   .element = situation.id,
                   .pose = pose,
                   .where = box.centre,
                   .other = Thing{Thing::Kind::terrain, *terrain}};
    }
    if (deepest) deepest->fault = Fault::ends_overlapping;
    return deepest;
}

std::optional<Breach> check_collision(const Situation& situation, const Path& path) {
    for (const Step& step : path.steps) {
        if (const auto hit = first_hit(situation, step)) {
            return collision_with(situation, *hit->obstacle, step.swept().at(hit->t));
        }
    }
    return check_end_overlap(situation, path.end());
}

}  // namespace sponno
