#include <fmt/format.h>

#include <algorithm>

#include "rules/start_position.h"
#include "scene/scene_reader.h"

namespace sponno {
namespace {

/// mm from the origin: room for a line of the most elements allowed, beginning at the furthest coordinate allowed.
constexpr double furthest_placed = 5 * max_length;
constexpr std::size_t most_overlaps_reported = 100;
constexpr std::size_t most_names_in_a_cycle = 6;

enum class State { waiting, in_chain, placed, failed };

void report_cycle(SceneReader& reader, const std::vector<Start>& starts, std::vector<ElementId> cycle) {
    std::sort(cycle.begin(), cycle.end());
    const std::size_t shown = std::min(cycle.size(), most_names_in_a_cycle);
    std::string names;
    for (std::size_t i = 0; i < shown; ++i) {
        names += (i == 0 ? "" : i + 1 == cycle.size() ? " and " : ", ") + reader.scene.elements[cycle[i]].name;
    }
    if (shown < cycle.size()) names += fmt::format(" and {} more", cycle.size() - shown);
    reader.problems.error(
        starts[cycle[0]].name->span,
        names + (cycle.size() == 1 ? " is placed by itself" : " are placed by each other") + ", in a cycle",
        cycle.size() == 1 ? "place it by another element, or with at: [x, y]" : "place one of them with at: [x, y]");
}

State place_one(SceneReader& reader, const Start& start, const std::vector<State>& states, ElementId id) {
    if (!start.placement) return State::failed;
    if (start.placement->has_anchor() && states[start.placement->anchor] != State::placed) return State::failed;
    Element& element = reader.scene.elements[id];
    element.pose = resolve(*start.placement, element, reader.scene.elements);
    if (std::max(std::abs(element.pose.at.x), std::abs(element.pose.at.y)) <= furthest_placed) return State::placed;
    reader.problems.error(start.name->span,
                          element.name + " is placed too far away: a chain of placements may reach 500,000 mm");
    return State::failed;
}

void report_overlaps(SceneReader& reader, const std::vector<Start>& starts, const std::vector<State>& states) {
    // Only what was read without error is tested, so that these can be shown together with the other errors.
    Scene sound{.edition = reader.scene.edition, .scale = reader.scene.scale, .measure = reader.scene.measure};
    std::vector<ElementId> ids;
    for (ElementId id = 0; id < starts.size(); ++id) {
        if (states[id] != State::placed) continue;
        ids.push_back(id);
        sound.elements.push_back(reader.scene.elements[id]);
        sound.elements.back().passes_through.clear();
    }
    std::copy_if(reader.scene.terrain.begin(), reader.scene.terrain.end(), std::back_inserter(sound.terrain),
                 [](const Terrain& piece) { return !piece.points.empty(); });

    for (const Overlap& overlap : overlaps_at_start(sound, most_overlaps_reported)) {
        const std::string& name = sound.elements[overlap.element].name;
        const std::string& other = sound.name_of(overlap.other);
        reader.problems.error(
            starts[ids[overlap.element]].name->span,
            overlap.other.is_element()
                ? fmt::format("{} and {} overlap by {:g} mm", other, name, std::round(overlap.depth * 100) / 100)
                : fmt::format("{} overlaps {}, where no base can stand", name, other),
            "at the start, a base may touch others but not overlap them");
    }
}

}  // namespace

void place_elements(SceneReader& reader, const std::vector<Start>& starts) {
    std::vector<State> states(starts.size(), State::waiting);
    std::vector<ElementId> chain;
    for (ElementId first = 0; first < starts.size(); ++first) {
        // Each has at most one anchor, so what it waits for is a chain, which may be as long as the scene.
        chain.clear();
        for (ElementId id = first; states[id] == State::waiting;) {
            states[id] = State::in_chain;
            chain.push_back(id);
            const auto& placement = starts[id].placement;
            if (!placement || !placement->has_anchor()) break;
            id = placement->anchor;
            if (states[id] == State::in_chain) {
                report_cycle(reader, starts, {std::find(chain.begin(), chain.end(), id), chain.end()});
            }
        }
        std::reverse(chain.begin(), chain.end());
        for (const ElementId id : chain) states[id] = place_one(reader, starts[id], states, id);
    }
    report_overlaps(reader, starts, states);
}

}  // namespace sponno
