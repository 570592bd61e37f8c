#include "solver/outcome/outcome_move.h"

#include <algorithm>

#include "model/has.h"
#include "model/tolerance.h"
#include "rules/contact.h"
#include "rules/room.h"
#include "solver/outcome/recoil.h"
#include "solver/single_move.h"

namespace sponno {
namespace {

/// Its depth, but no more than the rule's limit.
double set_distance(const Mover& mover, RuleId rule) {
    return std::min(mover.size().depth, mover.rules.setting(rule, "most"));
}

MoveOutcome finish(const Mover& mover, RuleId rule, Path path, std::optional<Breach> breach) {
    Judged judged{std::move(path), {.applied = {rule}}};
    judged.judgement.add(mover.rules, std::move(breach));
    MoveOutcome outcome = outcome_of(mover, std::move(judged));
    outcome.allowance = {outcome.distance, Allowance::Source::outcome, mover.id};
    return outcome;
}

MoveOutcome recoiling(const Mover& mover) {
    const Footprint from = mover.element().footprint();
    const double distance = set_distance(mover, rule::outcome_recoil);
    Recoil went = recoil(mover, distance);
    MoveOutcome outcome =
        finish(mover, rule::outcome_recoil, {from.pose, {slide_step(from, {0, -distance})}}, went.stopped);
    outcome.effects = std::move(went.pushed);
    if (went.stopped) outcome.stopped_by = {*went.stopped->other};
    return outcome;
}

MoveOutcome following_up(const Mover& mover) {
    Path path{mover.element().pose};
    const double distance = set_distance(mover, rule::outcome_follow_up);
    const Ground::Run run = Ground(mover, area_within_reach(mover.element(), distance)).run_to_a_halt(path, distance);
    add_forward(path, run.distance);
    MoveOutcome outcome = finish(mover, rule::outcome_follow_up, std::move(path), std::nullopt);
    outcome.stopped_by = run.blockers;
    return outcome;
}

/// The enemies whose front edges are on an element's flanks or rear: flanks first, and then as listed.
std::vector<ElementId> assailants(const Position& position, ElementId id) {
    const Element& element = position[id];
    std::vector<ElementId> enemies = position.elements_near(element.footprint(), tolerance, opponent(element.side), id);
    const auto turn_to = [&](ElementId enemy) {
        return std::abs(turn_between(element.pose.facing, position[enemy].pose.facing + 180));
    };
    std::erase_if(enemies, [&](ElementId enemy) {
        return turn_to(enemy) < 45 || !has(front_contact(position, enemy, position[enemy].pose).enemies, id);
    });
    std::stable_partition(enemies.begin(), enemies.end(), [&](ElementId enemy) { return turn_to(enemy) < 135; });
    return enemies;
}

MoveOutcome turning_to_face(const Mover& mover) {
    const Footprint from = mover.element().footprint();
    const auto breach = [&](std::string_view how, const Pose& pose) {
        return breach_at(rule::outcome_turn_to_face, how, mover.id, pose);
    };
    Path path{from.pose};
    std::optional<Breach> fault = breach("no-enemy", from.pose);
    const bool turns = !mover.rules.troop(mover.element()).never_turns;
    if (!turns) fault = breach("never", from.pose);
    for (const ElementId enemy : turns ? assailants(mover.position, mover.id) : std::vector<ElementId>()) {
        const Pose end = contact_pose(mover.position[enemy].footprint(), Edge::front);
        const auto in_the_way = lack_of_room(mover.position, mover.id, end, {});
        if (in_the_way && !path.steps.empty()) continue;
        const bool about = corner_error(from.size, from.turned_about(), end) <= rounding;
        path.steps = {about ? turn_step(from) : named_step(Motion::direct(from.pose, end), from.size)};
        if (!in_the_way) return finish(mover, rule::outcome_turn_to_face, std::move(path), std::nullopt);
        fault = breach("no-room", end);
        fault->other = in_the_way;
        if (in_the_way->is_element()) {
            fault->where = middle_of_overlap(Convex(Footprint{end, from.size}.corners()),
                                             Convex(mover.position[in_the_way->index].footprint().corners()));
        }
    }
    return finish(mover, rule::outcome_turn_to_face, std::move(path), std::move(fault));
}

MoveOutcome being_destroyed(const Mover& mover) {
    const Path stays{mover.element().pose};
    MoveOutcome outcome = finish(mover, rule::outcome_destroyed, stays, std::nullopt);
    outcome.effects = {{mover.id, Effect::Cause::destroyed, stays}};
    outcome.contact.reset();
    return outcome;
}

}  // namespace

MoveOutcome play_outcome(const Mover& mover, CombatOutcome outcome) {
    switch (outcome) {
        case CombatOutcome::recoil: return recoiling(mover);
        case CombatOutcome::follow_up: return following_up(mover);
        case CombatOutcome::turn_to_face: return turning_to_face(mover);
        case CombatOutcome::destroyed: break;
    }
    return being_destroyed(mover);
}

}  // namespace sponno
