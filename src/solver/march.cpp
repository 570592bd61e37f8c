#include "solver/march.h"

#include "model/tolerance.h"
#include "rules/collision.h"
#include "rules/gaps.h"
#include "solver/wheeling.h"

namespace sponno {

bool March::take(const Step& step) {
    if (corner_error(situation_->size(), step.motion.from, step.motion.to) <= 10 * rounding) return true;
    Path longer = path_;
    longer.steps.push_back(step);
    longer =
        truncated(longer, situation_->size(), situation_->allowance.mm + (step.kind == StepKind::turn ? tolerance : 0));
    if (longer.steps.size() <= path_.steps.size()) return step.kind != StepKind::turn;
    if (collides(*situation_, longer.steps.back()) || check_gaps(*situation_, longer).breach) return false;
    path_ = std::move(longer);
    return true;
}

void March::go_ahead(double distance) {
    if (!path_.steps.empty() && path_.steps.back().kind == StepKind::forward) {
        distance += sponno::distance(path_.steps.back().motion.from.at, path_.end().at);
        path_.steps.pop_back();
    }
    add_forward(path_, distance);
}

void March::shorten(double by) {
    path_ = distance() > by ? truncated(path_, situation_->size(), distance() - by) : Path{path_.start};
}

/// How far ahead the base comes flush against an obstacle that it would overlap within `range`.
double March::touch_distance(const Obstacle& obstacle, double range) const {
    const Footprint from = footprint();
    const Sweep sweep(slide_step(from, {0, range}).motion, from.size);
    const auto overlapping = sweep.first_overlap(obstacle.shape, beyond_tolerance);
    if (!overlapping) return infinity;
    const double already = std::max(0.0, Box(from.pose, from.size).penetration(obstacle.shape));
    return range * std::min(*overlapping, sweep.first_overlap(obstacle.shape, already + rounding / 100).value_or(1));
}

double March::short_of_gaps(double run) const {
    const auto allowed = [&](double distance) {
        Path longer = path_;
        add_forward(longer, distance);
        return !check_gaps(*situation_, longer).breach;
    };
    if (allowed(run)) return run;
    double free = 0;
    while (run - free > tolerance / 100) {
        const double middle = (free + run) / 2;
        (allowed(middle) ? free : run) = middle;
    }
    return std::max(0.0, free - tolerance);
}

March::Run March::clear_run() const {
    const double range = left();
    const Step step = slide_step(footprint(), {0, range});
    std::vector<std::pair<double, Thing>> met;
    Run run{range};
    for (const Obstacle& obstacle : situation_->obstacles) {
        if (range <= 0 || passes_through(obstacle, step, situation_->size())) continue;
        // Looking a little further shows what the base would end pressed against by less than the tolerance.
        const double touch = touch_distance(obstacle, range + 2 * tolerance);
        if (touch >= range - 10 * rounding) continue;
        met.emplace_back(touch, obstacle.thing);
        run.distance = std::min(run.distance, touch);
    }
    if (const double allowed = short_of_gaps(run.distance); allowed < run.distance) return {allowed};
    for (const auto& [touch, thing] : met) {
        if (touch <= run.distance + beyond_tolerance) run.blockers.push_back(thing);
    }
    return run;
}

March::Run March::run_to_a_halt() const {
    Run run = clear_run();
    const Footprint from = footprint();
    for (bool changed = true; changed && run.distance > 0;) {
        changed = false;
        const Box end(from.pose.moved({0, run.distance}), from.size);
        for (const Obstacle& obstacle : situation_->obstacles) {
            if (end.penetration(obstacle.shape) <= beyond_tolerance) continue;
            const double touch = touch_distance(obstacle, run.distance);
            if (touch >= run.distance) continue;
            run = {touch, {obstacle.thing}};
            changed = true;
            break;
        }
    }
    return run;
}

}  // namespace sponno
