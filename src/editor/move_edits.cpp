#include "editor/move_edits.h"

#include <algorithm>

#include "editor/placement_text.h"
#include "model/tolerance.h"
#include "scene/write_scene.h"
#include "solver/play.h"

namespace sponno::editor {
namespace {

/// The move of an element that is in the picture, or else its last.
std::optional<std::size_t> entry_of(const Draft& draft, const Scene& scene, ElementId element) {
    std::optional<std::size_t> found;
    for (std::size_t entry = 0; entry < scene.moves.size(); ++entry) {
        const std::vector<ElementId>& movers = scene.moves[entry].movers;
        if (std::find(movers.begin(), movers.end(), element) == movers.end()) continue;
        if (entry == draft.move) return entry;
        found = entry;
    }
    return found;
}

/// Adds a move after the others, and a figure for it if the scene lists its figures.
std::size_t add_move(Draft& draft, ElementId element, bool together, const YamlField& how) {
    const Scene& scene = draft.scene();
    const Group* group = together ? group_of(scene, element) : nullptr;
    const YamlField who = group != nullptr ? YamlField{"group", yaml_scalar(group->name)}
                                           : YamlField{"element", yaml_scalar(scene.elements[element].name)};
    draft.yaml().append(draft.section(moves_path), flow_map(std::array{who, how}));
    if (const YamlNode* figures = draft.yaml().find(figures_path); figures != nullptr && !figures->items.empty()) {
        draft.yaml().append(figures_path, "{after: " + std::to_string(scene.moves.size() + 1) + '}');
    }
    return scene.moves.size();
}

/// The elements as they stand when a move begins. The move itself and the later ones are not solved.
std::vector<Element> elements_before(Scene scene, std::size_t entry) {
    scene.moves.resize(entry);
    const Outcome outcome = play(scene);
    return elements_after(scene, outcome, outcome.moves.size());
}

/// An end that overlaps is not pushed clear, as a start is: that the move is illegal is the answer.
Placement end_placement(const std::vector<Element>& elements, const Move& move, ElementId leader, const Grip& grip) {
    const Element& mover = elements[leader];
    std::vector<bool> moving(elements.size());
    for (const ElementId id : move.movers) moving[id] = true;
    const auto fits = [&](const Landing& landing) {
        return is_clear(mover.footprint_at(landing.pose), elements, moving);
    };
    const std::vector<Landing> found = snaps(mover, grip, elements, moving, grip.reach > 0);
    const auto best = std::find_if(found.begin(), found.end(), fits);
    const bool lined_up = best != found.end() && best->placement.offset == Point{};

    // Straight ahead matters to the rules, and no hand can draw it.
    const Point travel = mover.pose.to_own(grip.pose.at);
    const bool straight = std::abs(turn_between(mover.pose.facing, grip.pose.facing)) < rounding &&
                          std::abs(travel.x) <= std::max(grip.reach, rounding);
    if (straight && !lined_up) {
        const bool touches = best != found.end() && std::abs(mover.pose.to_own(best->pose.at).x) < 1 &&
                             std::abs(turn_between(mover.pose.facing, best->pose.facing)) < rounding;
        if (touches) return {.offset = {0, mover.pose.to_own(best->pose.at).y}};
        return {.offset = {0, grip.reach > 0 ? std::round(travel.y) : travel.y}};
    }
    return best != found.end() ? best->placement : free_landing(grip).placement;
}

YamlPath checked_path(Draft& draft, std::size_t entry) {
    if (entry >= draft.scene().moves.size()) throw Refusal("There is no such move.");
    draft.move = entry;
    return moves_path / entry;
}

/// Sets a key of a move; or, with no value, takes it out together with the keys that need it.
void set_or_clear(Draft& draft, std::size_t entry, std::span<const std::string_view> keys, const std::string& value) {
    const YamlPath path = checked_path(draft, entry);
    if (value.empty()) return draft.yaml().update(path, {}, keys);
    draft.yaml().set(path / keys.front(), value);
}

}  // namespace

ElementId leader_of(const Move& move, std::span<const Element> elements) {
    if (move.contract) return *move.contract;
    const Pose& frame = elements[move.movers.front()].pose;
    return *std::min_element(move.movers.begin(), move.movers.end(), [&](ElementId a, ElementId b) {
        const Point apart = frame.to_own(elements[a].pose.at) - frame.to_own(elements[b].pose.at);
        return std::abs(apart.y) > tolerance ? apart.y > 0 : apart.x < 0;
    });
}

void move_base(Draft& draft, const std::string& name, const Grip& grip, bool together) {
    const ElementId held = draft.element(name);
    const std::optional<std::size_t> old = entry_of(draft, draft.scene(), held);
    const std::size_t entry = old ? *old : add_move(draft, held, together, {"to", "{offset: {forward: 0}}"});
    const Scene& scene = draft.scene();
    const Move& move = scene.moves[entry];
    if (move.spontaneous && move.group) {
        throw Refusal(name + " advances spontaneously with its group. Delete that move to move it by hand.");
    }
    const std::vector<Element> elements = elements_before(scene, entry);
    const ElementId leader = leader_of(move, elements);
    if (move.contract && leader != held) throw Refusal("Drag " + elements[leader].name + ", which heads the column.");
    const Placement end = end_placement(elements, move, leader,
                                        {carried(elements[leader].pose, elements[held].pose, grip.pose), grip.reach});
    const YamlField to{"to", flow_map(placement_fields(end, scene, std::nullopt))};
    draft.yaml().update(checked_path(draft, entry), {&to, 1}, word_list("path"));
}

void advance_base(Draft& draft, const std::string& name, bool together) {
    const ElementId element = draft.element(name);
    const YamlField spontaneous{"spontaneous", "true"};
    if (const std::optional<std::size_t> entry = entry_of(draft, draft.scene(), element)) {
        draft.yaml().update(checked_path(draft, *entry), {&spontaneous, 1}, word_list("to", "path", "contract"));
    } else {
        draft.move = add_move(draft, element, together, spontaneous);
    }
}

void swap_moves(Draft& draft, std::size_t entry) {
    checked_path(draft, entry);
    checked_path(draft, entry + 1);
    draft.yaml().swap_with_next(moves_path, entry);
}

void set_caption(Draft& draft, std::size_t entry, const std::string& caption) {
    set_or_clear(draft, entry, word_list("caption"), caption.empty() ? "" : yaml_scalar(caption));
}

void set_what_if(Draft& draft, std::size_t entry, bool on) {
    set_or_clear(draft, entry, word_list("what_if"), on ? "true" : "");
}

void set_spontaneous(Draft& draft, std::size_t entry, bool on) {
    set_or_clear(draft, entry, word_list("spontaneous", "target", "ignore", "deviate", "order"), on ? "true" : "");
}

}  // namespace sponno::editor
