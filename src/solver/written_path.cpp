#include "solver/written_path.h"

namespace sponno {

Pose pose_for(const Position& position, ElementId id, const Pose& now, const Placement& placement) {
    Element placed = position[id];
    placed.pose = now;
    return resolve(placement, placed, position.elements());
}

Step placed_step(const Position& position, ElementId id, const Pose& from, const WrittenStep& step) {
    const Footprint footprint = position[id].footprint_at(from);
    switch (step.kind) {
        case StepKind::wheel: return wheel_step(footprint, step.angle);
        case StepKind::pivot: return {step.kind, pivot_step(footprint, step.about, step.angle).motion};
        case StepKind::turn: return turn_step(footprint);
        case StepKind::direct: return {step.kind, Motion::direct(from, pose_for(position, id, from, step.placement))};
        default: return {step.kind, slide_step(footprint, step.travel).motion};
    }
}

Path placed_path(const Position& position, ElementId id, const std::vector<WrittenStep>& steps) {
    Path path{position[id].pose};
    for (const WrittenStep& step : steps) path.steps.push_back(placed_step(position, id, path.end(), step));
    return path;
}

}  // namespace sponno
