#include "rules/checker.h"

#include "model/tolerance.h"
#include "rules/collision.h"
#include "rules/contact.h"
#include "rules/distance.h"
#include "rules/gaps.h"

namespace sponno {

Judgement check_path(const Situation& situation, const Path& path, RuleSwitches rules) {
    Judgement findings;
    const auto note = [&](std::optional<Breach> breach) {
        if (breach) findings.breaches.push_back(std::move(*breach));
    };
    note(check_collision(situation, path));
    if (rules.gaps) {
        GapFinding gaps = check_gaps(situation, path);
        findings.gaps = std::move(gaps.met);
        note(std::move(gaps.breach));
    }
    if (rules.distance) note(check_distance(situation, path));
    if (rules.contact) note(check_contact(situation.position, situation.id, path.end()));
    return findings;
}

std::optional<Breach> check_once(const Position& position, ElementId id) {
    const Element& element = position[id];
    if (!element.moved && !element.advanced) return std::nullopt;
    return Breach{.rule = RuleId::move_once, .element = id, .pose = element.pose, .where = element.pose.at};
}

std::optional<Breach> check_end(const Position& position, ElementId id, const Pose& end, const Pose& stated) {
    const double error = corner_error(position[id].size, end, stated);
    if (error <= drawing_tolerance + rounding) return std::nullopt;
    return Breach{.rule = RuleId::move_end, .element = id, .pose = stated, .where = stated.at, .amount = error};
}

}  // namespace sponno
