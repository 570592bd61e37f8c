#include "solver/group/formation.h"

#include "rules/groups/shape.h"
#include "solver/group/find_group_way.h"
#include "solver/written_path.h"

namespace sponno {
namespace {

Step guide_step(const Body& body, const Pose& from, const WrittenStep& step) {
    const Position& position = body.position();
    if (step.kind != StepKind::wheel && step.kind != StepKind::pivot) {
        return placed_step(position, body.guide(), from, step);
    }
    Point about = body.wheel_points().for_angle(step.angle);
    if (!is_group_step(step)) {
        Bounds all;
        for (const ElementId id : body.members()) {
            for (const Point corner : position[id].footprint().corners()) all.add(body.start().to_own(corner));
        }
        about = Point{(all.low.x + all.high.x) / 2, all.high.y} + own_spot({all.width(), all.height()}, step.about);
    }
    return {step.kind, Motion::rotation(from, from.to_table(about), step.angle)};
}

}  // namespace

std::vector<Judged> move_in_formation(const Body& body, const Move& move) {
    std::optional<Pose> end;
    if (move.to) end = pose_for(body.position(), body.guide(), body.start(), *move.to);
    if (!move.path) return find_group_way(body, end.value_or(body.start()));

    Path path{body.start()};
    std::optional<Breach> stray_step;
    for (const WrittenStep& step : *move.path) {
        if (!stray_step && !is_group_step(step))
            stray_step = breach_at(rule::group_shape, "step", body.guide(), path.end());
        path.steps.push_back(guide_step(body, path.end(), step));
    }
    std::vector<Judged> judged = body.judge(path);
    Judgement& shared = judged.front().judgement;
    shared.add(body.rules(), stray_step);
    if (end)
        shared.add(body.rules(), check_stated_end({body.position(), body.rules(), body.guide()}, path.end(), *end));
    return judged;
}

}  // namespace sponno
