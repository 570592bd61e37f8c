#include "editor/options_view.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "editor/drawing_json.h"
#include "editor/move_edits.h"
#include "editor/move_list.h"
#include "model/has.h"
#include "report/words.h"
#include "solver/options.h"

namespace sponno::editor {

nlohmann::json options_json(const LoadedScene& loaded, const Showing& showing) {
    nlohmann::json list = nlohmann::json::array();
    if (!loaded.scene) return list;
    const Scene& scene = *loaded.scene;
    const std::optional<ElementId> id = element_named(scene, showing.selected);
    if (!id) return list;
    const std::optional<std::size_t> entry = entry_of(scene, showing.entry, *id);
    const Position position(scene,
                            elements_before(scene, entry.value_or(bound_in_picture(scene, showing.entry).second)));
    const Rulebook rules = entry ? scene.rulebook(scene.moves[*entry]) : scene.rulebook();
    const std::vector<ContactOption> options = contact_options(position, rules, *id);

    const Element& mover = position[*id];
    const double range = rules.allowance(mover, *id).mm + rules.base_width();
    std::vector<ElementId> enemies = position.elements_near(mover.footprint(), range, opponent(mover.side), *id);
    for (const ContactOption& option : options) {
        if (!has(enemies, option.enemy)) enemies.push_back(option.enemy);
    }
    // An edge that the enemy's own neighbour covers is no edge to a player.
    std::vector<bool> no_cover;
    for (const Element& other : position.elements()) no_cover.push_back(other.side == mover.side || other.destroyed);

    for (const ElementId enemy : enemies) {
        const Footprint base = position[enemy].footprint();
        for (const Edge edge : {Edge::front, Edge::left, Edge::right, Edge::rear}) {
            const Segment line = base.edge(edge);
            const Footprint strip{{lerp(line.a, line.b, 0.5), contact_pose(base, edge).facing}, {line.length() / 2, 1}};
            if (position[enemy].hidden || !is_clear(strip, position.elements(), no_cover)) continue;
            const auto found = std::find_if(options.begin(), options.end(), [&](const ContactOption& option) {
                return option.enemy == enemy && option.edge == edge;
            });
            const bool near = found != options.end();
            const std::string words =
                near ? verdict_words(scene, found->move) + ", " + distance_words(scene, found->move) : "Too far";
            list.push_back({{"enemy", position[enemy].name},
                            {"edge", keyword(edge)},
                            {"line", points_json({line.a, line.b})},
                            {"verdict", keyword(near ? found->move.verdict : Verdict::illegal)},
                            {"words", position[enemy].name + ", " + edge_words(scene.words(), edge) + ": " + words}});
        }
    }
    return list;
}

}  // namespace sponno::editor
