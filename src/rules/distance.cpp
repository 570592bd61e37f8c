#include "rules/distance.h"

#include "model/tolerance.h"
#include "rules/situation.h"

namespace sponno {
namespace {

/// The greatest fraction of a motion that keeps both corners within `limit`.
double affordable_part(const Motion& motion, double width, Travel spent, double limit) {
    double enough = 0;
    double too_much = 1;
    for (int halving = 0; halving < 40; ++halving) {
        const double t = (enough + too_much) / 2;
        ((spent + ruler(width, motion.from, motion.at(t))).distance() <= limit + rounding / 100 ? enough : too_much) =
            t;
    }
    return enough;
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

Allowance allowance_of(const Position& position, ElementId id, const Edition& edition) {
    const Element& element = position[id];
    if (element.allowance) return {*element.allowance, Allowance::Source::scene, id, false};
    // A move's own edition may lack a troop type that the scene's has.
    const Edition& source = edition.troop(element.type.code) != nullptr ? edition : *position.scene().edition;
    const Troop& troop = *source.troop(element.type.code);
    const auto grade = source.grade_bonus.find(element.type.grade);
    const double bonus = grade == source.grade_bonus.end() ? 0 : grade->second;
    const double pace = units_of(source, position.scene().scale, position.scene().measure).pace;
    return {std::max(0.0, troop.move + bonus) * pace, Allowance::Source::edition, id,
            troop.move_verified && (bonus == 0 || source.grade_bonus_verified)};
}

std::optional<Breach> check_distance(const Situation& situation, const Path& path) {
    const double excess = travel_of(path, situation.size().width).distance() - situation.allowance.mm;
    if (excess <= beyond_tolerance) return std::nullopt;
    const Pose spent = truncated(path, situation.size(), situation.allowance.mm).end();
    return Breach{
        .rule = RuleId::move_distance, .element = situation.id, .pose = spent, .where = spent.at, .amount = excess};
}

}  // namespace sponno
