#include "model/outcome.h"

#include <algorithm>
#include <utility>

#include "model/has.h"

namespace sponno {

std::optional<RuleId> rule_that_mattered(const MoveOutcome& move) {
    if (move.rule) return move.rule;
    for (const RuleId id : {rule::spontaneous_corner_contact, rule::spontaneous_align, rule::spontaneous_deviate,
                            rule::spontaneous_contact, rule::spontaneous_full_distance, rule::spontaneous_closest}) {
        if (has(move.applied, id)) return id;
    }
    const std::array of_any_move{rule::group_shape, rule::move_contact, rule::move_distance, rule::move_collision,
                                 rule::move_end};
    // Ground that belongs to the enemy whom it contacts is no more than the way there.
    const auto is_the_way_in = [&](RuleId id) {
        return move.contact && std::any_of(move.met.begin(), move.met.end(), [&](const Patch& patch) {
                   return patch.rule == id &&
                          patch.things == std::vector{Thing{Thing::Kind::element, move.contact->first}};
               });
    };
    const auto particular = std::find_if(move.applied.rbegin(), move.applied.rend(),
                                         [&](RuleId id) { return !has(of_any_move, id) && !is_the_way_in(id); });
    if (particular != move.applied.rend()) return *particular;
    for (const RuleId id : {rule::group_shape, rule::move_contact}) {
        if (has(move.applied, id)) return id;
    }
    return std::nullopt;
}

std::size_t moves_played(const Outcome& outcome, const Figure& figure) {
    const auto& moves = outcome.moves;
    const auto end = std::partition_point(moves.begin(), moves.end(),
                                          [&](const MoveOutcome& move) { return move.entry < figure.after; });
    // The elements of a group that keeps its shape move at once, so only an advance can be shown part-way.
    for (auto move = end; figure.after_element && move != moves.begin() && (move - 1)->entry + 1 == figure.after;
         --move) {
        if ((move - 1)->element == *figure.after_element && (move - 1)->choice) {
            return static_cast<std::size_t>(move - moves.begin());
        }
    }
    return static_cast<std::size_t>(end - moves.begin());
}

Element after_move(Element element, const Move& entry, const MoveOutcome& move) {
    element.pose = move.path.end();
    element.track_ahead = move.track_ahead;
    element.moved = element.moved || entry.as<OutcomeMove>() == nullptr;
    element.advanced = element.advanced || entry.spontaneous();
    return element;
}

Element after_effect(Element element, const Effect& effect) {
    element.pose = effect.path.end();
    element.destroyed = effect.cause == Effect::Cause::destroyed;
    return element;
}

std::vector<Element> elements_after(const Scene& scene, const Outcome& outcome, std::size_t count) {
    std::vector<Element> elements = scene.elements;
    count = std::min(count, outcome.moves.size());
    const std::size_t bound = count < outcome.moves.size() ? outcome.moves[count].bound : outcome.last_bound;
    const auto begin_bound = [&] {
        for (Element& element : elements) element.moved = element.advanced = false;
    };
    bool begun = bound == 0;
    for (const MoveOutcome& move : std::span(outcome.moves).first(count)) {
        if (move.bound == bound && !std::exchange(begun, true)) begin_bound();
        if (!move.played) continue;
        elements[move.element] = after_move(elements[move.element], scene.moves[move.entry], move);
        for (const Effect& effect : move.effects) {
            elements[effect.element] = after_effect(elements[effect.element], effect);
        }
    }
    if (!begun) begin_bound();
    return elements;
}

}  // namespace sponno
