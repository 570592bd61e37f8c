#pragma once

#include <vector>

#include "geometry/motion.h"
#include "model/keywords.h"

namespace sponno {

/// One step, placed on the table. Wheels and pivots have `motion.about`. A turn has `motion.by` of 180 and sweeps no
/// ground: the base changes its facing where it stands.
struct Step {
    StepKind kind = StepKind::forward;
    Motion motion;

    /// The motion whose ground the step covers.
    [[nodiscard]] Motion swept() const {
        return kind == StepKind::turn ? Motion::direct(motion.from, motion.from) : motion;
    }
    /// Whether it is one of those that a spontaneous advance may always use: straight ahead, a wheel or a turn.
    [[nodiscard]] bool is_plain() const {
        return kind == StepKind::forward || kind == StepKind::wheel || kind == StepKind::turn;
    }
};

struct Path {
    Pose start;
    std::vector<Step> steps;

    [[nodiscard]] const Pose& end() const { return steps.empty() ? start : steps.back().motion.to; }
};

/// A motion under the name that a player would give it.
Step named_step(const Motion& motion, Size size);

/// A step without turning, by a displacement in the base's own frame.
Step slide_step(const Footprint& from, Point own);
/// A clockwise pivot, which is a wheel if it goes forwards about a front corner.
Step pivot_step(const Footprint& from, Spot about, double angle);
/// Forwards about the front corner on the side that it turns to.
Step wheel_step(const Footprint& from, double angle);
Step turn_step(const Footprint& from);

/// Adds a step straight ahead, unless it would go nowhere.
void add_forward(Path& path, double distance);

/// The spot of the base that a rotation is about, if it is about one.
std::optional<Spot> pivot_spot(const Motion& motion, Size size);

}  // namespace sponno
