#include "model/rulebook.h"

#include <algorithm>
#include <cassert>

#include "model/has.h"

namespace sponno {

Rulebook::Rulebook(std::shared_ptr<const Edition> edition, Units units, std::span<const RuleId> waived)
    : edition_(std::move(edition)), units_(units) {
    for (const EditionRule& each : edition_->rules) {
        if (!each.in_force || has(waived, each.id)) continue;
        in_force_.push_back(each.id);
        if (each.restriction != nullptr) restrictions_.push_back(each.restriction);
    }
}

bool Rulebook::judges(RuleId rule) const { return has(in_force_, rule); }

bool Rulebook::leads(RuleId first, RuleId second) const { return &edition_->rule(first) < &edition_->rule(second); }

double Rulebook::setting(RuleId rule, std::string_view name) const {
    const auto& settings = edition_->rule(rule).settings;
    const auto found = settings.find(name);
    assert(found != settings.end());
    return units_.mm(found->second);
}

const Troop& Rulebook::troop(const Element& element) const {
    // A scene is refused if one of its editions lacks one of its troop types.
    const Troop* troop = edition_->troop(element.type.code);
    assert(troop != nullptr);
    return *troop;
}

Allowance Rulebook::allowance(const Element& element, ElementId id, Going going) const {
    if (const auto& own = element.allowance[going]) return {*own, Allowance::Source::scene, id, false, going};

    const Troop& kind = troop(element);
    const auto graded = kind.move_by_grade.find(element.type.grade);
    if (graded != kind.move_by_grade.end() && graded->second[going]) {
        return {*graded->second[going] * units_.pace, Allowance::Source::edition, id, kind.move_verified, going};
    }
    if (!kind.move[going]) return {allowance(element, id).mm, Allowance::Source::missing, id, false, going};

    const auto grade = edition_->grade_bonus.find(element.type.grade);
    const double bonus = grade == edition_->grade_bonus.end() || going != Going::good ? 0 : grade->second;
    return {std::max(0.0, *kind.move[going] + bonus) * units_.pace, Allowance::Source::edition, id,
            kind.move_verified && (bonus == 0 || edition_->grade_bonus_verified), going};
}

}  // namespace sponno
