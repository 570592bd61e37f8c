#include "model/path.h"

#include "model/tolerance.h"

namespace sponno {
namespace {

/// mm. A step this close to being straight or sideways goes by that name.
constexpr double naming_precision = 1e-4;

StepKind slide_kind(Point own) {
    if (std::abs(own.x) < naming_precision) return own.y > -naming_precision ? StepKind::forward : StepKind::back;
    return std::abs(own.y) < naming_precision ? StepKind::shift : StepKind::incline;
}

}  // namespace

std::optional<Spot> pivot_spot(const Motion& motion, Size size) {
    if (!motion.about) return std::nullopt;
    const Point own = motion.from.to_own(*motion.about);
    for (const Spot spot : {Spot::front_left, Spot::front_right, Spot::rear_right, Spot::rear_left, Spot::centre}) {
        if (distance(own, own_spot(size, spot)) < naming_precision) return spot;
    }
    return std::nullopt;
}

Step named_step(const Motion& motion, Size size) {
    if (motion.about) {
        const bool wheels = pivot_spot(motion, size) == (motion.by > 0 ? Spot::front_right : Spot::front_left);
        return {wheels ? StepKind::wheel : StepKind::pivot, motion};
    }
    if (std::abs(motion.by) > rounding) return {StepKind::direct, motion};
    return {slide_kind(motion.from.to_own(motion.to.at)), motion};
}

Step slide_step(const Footprint& from, Point own) {
    return {slide_kind(own), {from.pose, from.pose.moved(own), 0, std::nullopt}};
}

void add_forward(Path& path, double distance) {
    if (distance >= negligible) path.steps.push_back(slide_step({path.end()}, {0, distance}));
}

Step pivot_step(const Footprint& from, Spot about, double angle) {
    return named_step(Motion::rotation(from.pose, from.spot(about), angle), from.size);
}

Step wheel_step(const Footprint& from, double angle) {
    const Point corner = from.spot(angle > 0 ? Spot::front_right : Spot::front_left);
    return {StepKind::wheel, Motion::rotation(from.pose, corner, angle)};
}

Step turn_step(const Footprint& from) { return {StepKind::turn, {from.pose, from.turned_about(), 180, std::nullopt}}; }

}  // namespace sponno
