#include "editor/removal.h"

#include <fmt/format.h>

#include "editor/company.h"
#include "editor/mentions.h"
#include "editor/move_edits.h"
#include "editor/placement_text.h"
#include "scene/write_scene.h"
#include "solver/play.h"

namespace sponno::editor {
namespace {

/// The element that an entry of `elements` or `groups` places.
ElementId leader_at(Draft& draft, const YamlPath& entry) {
    const auto& name = std::get<std::string>(entry.steps[1]);
    for (const Group& group : draft.scene().groups) {
        if (group.name == name) return group.ranks.front().front();
    }
    return draft.element(name);
}

/// Gives coordinates to each base and each end of a move that is placed by `name`. The scene stays the same.
void pin_those_placed_by(Draft& draft, const std::string& name) {
    const Scene& scene = draft.scene();
    const Outcome outcome = play(scene);
    for (const Mention& mention : mentions_of(draft.yaml(), scene, name)) {
        if (!mention.is_anchor()) continue;
        const std::optional<std::size_t> entry = mention.move();
        if (!entry) {
            pin(draft.yaml(), scene, leader_at(draft, mention.path));
        } else if (const Move& move = scene.moves[*entry]; move.to && mention.within("to")) {
            const std::vector<Element> elements =
                elements_after(scene, outcome, moves_played(outcome, {.after = *entry}));
            const Pose end = resolve(*move.to, elements[leader_of(move, elements)], elements);
            draft.yaml().set(mention.path.parent(), flow_map(placement_fields(exactly_at(end), scene, std::nullopt)));
        }
    }
}

/// The smallest part of the text that makes no sense without what a mention names.
YamlPath part_to_drop(const Mention& mention) {
    if (const auto end = mention.within("end")) return *end;
    if (const auto others = mention.within("others")) return others->then(mention.path.steps[others->steps.size()]);
    if (mention.key == "from" && !mention.within("show")) return mention.path.parent();
    if (const auto show = mention.within("show")) {
        const YamlPath::Step& next = mention.path.steps[show->steps.size()];
        return std::holds_alternative<std::size_t>(next) ? show->then(next) : *show;
    }
    return mention.key == "after" ? mention.path.parent() : mention.path;
}

/// `scene` is the one from before, since the text does not load until the last mention has gone.
void drop_mentions(Draft& draft, const Scene& scene, const std::string& name, bool is_terrain = false) {
    for (;;) {
        std::vector<Mention> left = mentions_of(draft.yaml(), scene, name);
        std::erase_if(left, [&](const Mention& each) { return is_terrain && !each.may_be_terrain(); });
        if (left.empty()) return;
        draft.remove(part_to_drop(left.front()));
    }
}

/// Whether a move cannot be kept without the base that one of its mentions names.
bool depends_on(const Move& move, const Mention& mention) {
    if (mention.key == "group") return move.movers.size() == 1 || move.to.has_value();
    return mention.key == "element" || mention.key == "contract" || mention.key == "expand" ||
           mention.within("path").has_value();
}

void declare_members(Draft& draft, const Scene& scene, const Group& group) {
    const std::vector<YamlField> shared = fields_but_placement(draft.yaml(), groups_path / group.name, "ranks");
    // Each is placed by an earlier one of the group, so that the block can still be dragged by its first.
    std::vector<bool> skipped(scene.elements.size(), true);
    for (const std::vector<ElementId>& rank : group.ranks) {
        for (const ElementId id : rank) {
            const Element& member = scene.elements[id];
            const std::vector<Landing> found = snaps(member, {member.pose}, scene.elements, skipped, false);
            std::vector<YamlField> fields = shared;
            const Placement placement = found.empty() ? exactly_at(member.pose) : found.front().placement;
            for (YamlField& field : placement_fields(placement, scene, usual_facing(member.side))) {
                fields.push_back(std::move(field));
            }
            draft.yaml().add(draft.section(elements_path), {yaml_scalar(member.name), flow_map(fields)});
            skipped[id] = false;
        }
    }
}

}  // namespace

void split_group(Draft& draft, const std::string& name) {
    const Scene& scene = draft.scene();
    const Group* group = group_of(scene, draft.element(name));
    if (group == nullptr) return;
    pin_those_placed_by(draft, group->name);

    const std::string members = names_text(scene, members_of(*group));
    for (const Mention& mention : mentions_of(draft.yaml(), scene, group->name)) {
        const bool alone = std::holds_alternative<std::string>(mention.path.steps.back());
        if (alone && (mention.key == "group" || mention.key == "highlight" || mention.key == "crop"))
            draft.yaml().set(mention.path, members);
    }
    declare_members(draft, scene, *group);
    draft.yaml().update(groups_path, {}, word_list(group->name));  // This way keeps its comments.
    draft.remove_if_empty(groups_path);
    draft.note(fmt::format("The group {} is now separate bases.", in_quotes(group->name)));
}

void delete_base(Draft& draft, const std::string& name) {
    split_group(draft, name);
    pin_those_placed_by(draft, name);
    const Scene& scene = draft.scene();
    settle_in_captions(draft.yaml(), scene, name);

    std::set<std::size_t> doomed;
    for (const Mention& mention : mentions_of(draft.yaml(), scene, name)) {
        const std::optional<std::size_t> entry = mention.move();
        if (entry && depends_on(scene.moves[*entry], mention)) doomed.insert(*entry);
    }
    delete_moves(draft, doomed);
    if (!doomed.empty()) draft.note(fmt::format("The moves that needed {} went with it.", name));
    draft.remove(elements_path / name);
    drop_mentions(draft, scene, name);
}

void delete_terrain(Draft& draft, const std::string& name) {
    const Scene& scene = draft.scene();
    if (draft.yaml().find(terrain_path / name) == nullptr) throw Refusal("There is no such terrain.");
    draft.remove(terrain_path / name);
    drop_mentions(draft, scene, name, true);
}

void delete_moves(Draft& draft, const std::set<std::size_t>& entries) {
    const Scene& scene = draft.scene();
    if (entries.lower_bound(scene.moves.size()) != entries.end()) throw Refusal("There is no such move.");
    const YamlNode* figures = draft.yaml().find(figures_path);
    for (std::size_t i = figures != nullptr ? figures->items.size() : 0; i-- > 0;) {
        const Figure& figure = scene.figures[i];
        const auto gone = static_cast<std::size_t>(std::distance(entries.begin(), entries.lower_bound(figure.after)));
        if (figure.after > 0 && entries.contains(figure.after - 1)) {
            draft.remove(figures_path / i);
            draft.note(fmt::format("Figure {} is gone too.", figure.label));
        } else if (gone > 0 && !figure.after_element && draft.yaml().find(figures_path / i / "after") != nullptr) {
            draft.yaml().set(figures_path / i / "after", std::to_string(figure.after - gone));
        }
    }
    std::size_t removed = 0;
    for (const std::size_t entry : entries) draft.remove(moves_path / (entry - removed++));
}

}  // namespace sponno::editor
