#include "rules/distance.h"

#include "geometry/bisect.h"
#include "model/tolerance.h"

namespace sponno {
namespace {

/// The greatest fraction of a motion that keeps both corners within `limit`.
double affordable_part(const Motion& motion, double width, Travel spent, double limit) {
    return greatest_fraction([&](double t) {
        return (spent + ruler(width, motion.from, motion.at(t))).distance() <= limit + rounding / 100;
    });
}

}  // namespace

Travel ruler(double width, const Pose& from, const Pose& to) {
    const Point middle = to.at - from.at;
    const Point swing = (to.right() - from.right()) * (width / 2);
    return {length(middle - swing), length(middle + swing)};
}

Travel travel_of(const std::vector<Step>& steps, double width) {
    Travel total;
    for (const Step& step : steps) total = total + ruler(width, step.motion.from, step.motion.to);
    return total;
}

Path truncated(const Path& path, Size size, double limit) {
    Path kept{path.start};
    Travel spent;
    for (const Step& step : path.steps) {
        const Travel after = spent + ruler(size.width, step.motion.from, step.motion.to);
        if (after.distance() > limit + rounding) {
            if (step.kind == StepKind::turn) break;
            const Motion part = step.motion.first_part(affordable_part(step.motion, size.width, spent, limit));
            if (corner_error(size, part.from, part.to) > 10 * rounding) kept.steps.push_back({step.kind, part});
            break;
        }
        kept.steps.push_back(step);
        spent = after;
    }
    return kept;
}

}  // namespace sponno
