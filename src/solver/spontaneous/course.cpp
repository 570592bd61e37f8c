#include "solver/spontaneous/course.h"

#include "model/tolerance.h"
#include "rules/checker.h"

namespace sponno {

bool Course::take(const Step& step) {
    if (corner_error(ground_->size(), step.motion.from, step.motion.to) <= 10 * rounding) return true;
    Path longer = path_;
    longer.steps.push_back(step);
    longer = ground_->affordable(longer, step.kind == StepKind::turn ? tolerance : 0);
    if (longer.steps.size() <= path_.steps.size()) return step.kind != StepKind::turn;
    if (!ground_->admits(longer)) return false;
    path_ = std::move(longer);
    return true;
}

bool Course::finish_with(const Step& step) {
    Path longer = path_;
    if (corner_error(ground_->size(), step.motion.from, step.motion.to) > 10 * rounding) longer.steps.push_back(step);
    if (!check_path(*ground_, longer).breaches.empty()) return false;
    if (travel_of(longer, ground_->size().width).distance() > ground_->allowance_for(longer).mm + tolerance - safety)
        return false;
    path_ = std::move(longer);
    return true;
}

void Course::go_ahead(double distance) {
    if (!path_.steps.empty() && path_.steps.back().kind == StepKind::forward) {
        distance += sponno::distance(path_.steps.back().motion.from.at, path_.end().at);
        path_.steps.pop_back();
    }
    add_forward(path_, distance);
}

void Course::shorten(double by) {
    path_ = distance() > by ? truncated(path_, ground_->size(), distance() - by) : Path{path_.start};
}

double Course::range_ahead() const {
    const double most = left();
    Path longer = path_;
    add_forward(longer, most);
    if (ground_->allowance_for(longer).mm >= distance() + most - rounding) return most;
    return std::max(0.0, travel_of(ground_->affordable(longer), ground_->size().width).distance() - distance());
}

}  // namespace sponno
