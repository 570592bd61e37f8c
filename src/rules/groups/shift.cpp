#include "rules/groups/shift.h"

#include <algorithm>

#include "model/has.h"
#include "model/tolerance.h"
#include "rules/contact.h"

namespace sponno {
namespace {

/// The known enemies in the strip before a base, within the rule's range.
std::vector<ElementId> enemies_ahead(const Position& position, const Rulebook& rules, ElementId id, const Pose& pose) {
    const double range = rules.setting(rule::group_shift, "range") + 2 * beyond_tolerance;
    const Corners strip = Footprint{pose.moved({0, range}), {position[id].size.width, range}}.corners();
    std::vector<ElementId> found = position.elements_in(bounds_of(strip));
    std::erase_if(found, [&](ElementId other) {
        return position[other].side == position[id].side || position[other].hidden ||
               penetration(strip, position[other].footprint().corners()) <= beyond_tolerance;
    });
    return found;
}

std::vector<ElementId> enemies_lined_up_on(const Position& position, const Rulebook& rules,
                                           std::span<const Member> body) {
    std::vector<ElementId> found;
    for (const auto& [id, end] : body) {
        if (const auto contact = front_contact(position, id, end).lined_up) found.push_back(contact->first);
        for (const ElementId enemy : enemies_ahead(position, rules, id, end)) {
            if (lined_up_opposite(end, position[enemy].footprint())) found.push_back(enemy);
        }
    }
    return found;
}

}  // namespace

bool ends_lined_up(const Position& position, const Rulebook& rules, std::span<const Member> body) {
    return !enemies_lined_up_on(position, rules, body).empty();
}

std::optional<Breach> check_shifts(const Position& position, const Rulebook& rules, std::span<const Member> body,
                                   std::span<const Path> paths) {
    const std::vector<Step>& steps = paths.front().steps;
    double total = 0;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Motion& motion = steps[index].motion;
        if (steps[index].kind != StepKind::shift || distance(motion.from.at, motion.to.at) <= rounding) continue;
        const auto breach = [&](std::string_view how) {
            return breach_at(rule::group_shape, how, body.front().id, motion.from);
        };
        if (!rules.judges(rule::group_shift)) return breach("step");

        std::vector<ElementId> near;
        for (std::size_t i = 0; i < body.size(); ++i) {
            if (index >= paths[i].steps.size()) continue;
            for (const Pose& pose : {paths[i].steps[index].motion.from, paths[i].steps[index].motion.to}) {
                for (const ElementId enemy : enemies_ahead(position, rules, body[i].id, pose)) near.push_back(enemy);
            }
        }
        if (near.empty()) return breach("shift-far-off");
        total += distance(motion.from.at, motion.to.at);
        if (const double excess = total - rules.setting(rule::group_shift, "most"); excess > beyond_tolerance) {
            Breach too_far = breach("shift-too-far");
            too_far.amount = excess;
            return too_far;
        }
        const std::vector<ElementId> faced = enemies_lined_up_on(position, rules, body);
        if (std::none_of(faced.begin(), faced.end(), [&](ElementId enemy) { return has(near, enemy); })) {
            return breach("shift-not-lined-up");
        }
    }
    return std::nullopt;
}

}  // namespace sponno
