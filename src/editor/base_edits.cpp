#include "editor/base_edits.h"

#include "editor/landing.h"
#include "editor/mentions.h"
#include "editor/placement_text.h"
#include "editor/removal.h"
#include "scene/quantities.h"
#include "scene/troop_type.h"
#include "scene/write_scene.h"
#include "yaml/suggest.h"

namespace sponno::editor {
namespace {

/// Own bases are lettered from the start of the alphabet and the enemy's from the end, as in a rulebook's figures.
std::string free_name(Draft& draft, Side side) {
    const std::string_view letters = side == Side::own ? "ABCDEFGHJKLM" : "XYZWVUTSRQPN";
    for (int round = 1;; ++round) {
        for (const char letter : letters) {
            std::string name = letter + (round == 1 ? "" : std::to_string(round));
            if (!draft.is_taken(name)) return name;
        }
    }
}

TroopType known_type(const Scene& scene, const std::string& text) {
    const std::optional<TroopType> type = parse_troop_type(text, *scene.edition);
    if (!type) throw Refusal("These rules have no troops of type " + in_quotes(text) + '.');
    return *type;
}

Placement landing_of_new(Scene scene, const Element& added, double reach) {
    const ElementId id = scene.elements.size();
    scene.elements.push_back(added);
    std::vector<bool> moving(id + 1);
    moving[id] = true;
    return land(std::move(scene), id, moving, {added.pose, reach}).placement;
}

void declare(Draft& draft, Side side, std::vector<YamlField> fields, const Placement& placement) {
    const std::string name = free_name(draft, side);
    for (YamlField& field : placement_fields(placement, draft.scene(), usual_facing(side))) {
        fields.push_back(std::move(field));
    }
    draft.yaml().add(draft.section(elements_path), {yaml_scalar(name), flow_map(fields)});
    draft.choose(Thing::Kind::element, name);
}

}  // namespace

void add_base(Draft& draft, Side side, const std::string& type, Point centre, double reach) {
    const Scene& scene = draft.scene();
    Element added{.side = side, .type = known_type(scene, type)};
    added.size = base_size(added.type, *scene.edition, scene.scale);
    added.pose = Pose{centre, usual_facing(side)}.moved({0, added.size.depth / 2});
    if (reach == 0) added.pose.at = {std::round(added.pose.at.x), std::round(added.pose.at.y)};
    declare(draft, side, {{"side", std::string(keyword(side))}, {"type", yaml_scalar(added.type.text())}},
            landing_of_new(scene, added, reach));
}

void copy_base(Draft& draft, const std::string& name) {
    using Kind = Placement::Kind;
    const Scene& scene = draft.scene();
    const ElementId id = draft.element(name);
    const Element& original = scene.elements[id];
    std::vector<YamlField> fields =
        fields_but_placement(draft.yaml(), path_of(scene, id), group_of(scene, id) != nullptr ? "ranks" : "label");
    for (const Kind kind : {Kind::right_of, Kind::left_of, Kind::behind}) {
        const Placement beside{.kind = kind, .anchor = id};
        if (has_room(scene, original, resolve(beside, original, scene.elements))) {
            return declare(draft, original.side, std::move(fields), beside);
        }
    }
    declare(draft, original.side, std::move(fields), landing_of_new(scene, original, 0));
}

void change_type(Draft& draft, const std::string& name, const std::string& type) {
    const std::string text = known_type(draft.scene(), type).text();
    split_group(draft, name);
    draft.yaml().set(elements_path / name / "type", yaml_scalar(text));
}

void change_side(Draft& draft, const std::string& name, Side side) {
    split_group(draft, name);
    const Scene& scene = draft.scene();
    const ElementId id = draft.element(name);
    const YamlPath path = elements_path / name;
    draft.yaml().set(path / "side", keyword(side));
    // The side decides the facing of a base that gives none, and it should not spin round on its front edge.
    if (draft.yaml().find(path / "at") != nullptr && draft.yaml().find(path / "facing") == nullptr) {
        draft.yaml().set(path / "facing", scene.elements[id].side == Side::own ? "up" : "down");
    }
}

void rename_base(Draft& draft, const std::string& name, const std::string& new_name) {
    const Scene& scene = draft.scene();
    const bool in_group = group_of(scene, draft.element(name)) != nullptr;
    if (new_name == name) return;
    draft.check_new_name(name, new_name);
    rename_mentions(draft, Thing::Kind::element, name, new_name);
    if (!in_group) draft.yaml().rename(elements_path / name, yaml_scalar(new_name));
    draft.choose(Thing::Kind::element, new_name);
}

void set_allowance(Draft& draft, const std::string& name, std::string_view going, const std::string& paces) {
    const YamlPath path = path_of(draft.scene(), draft.element(name)) / "allowance";
    YamlPatch& yaml = draft.yaml();
    if (const YamlNode* single = yaml.find(path); single != nullptr && !single->is_map()) {
        std::vector<YamlField> each;
        each.reserve(keywords<Going>.size());
        for (const std::string_view key : keywords<Going>)
            each.push_back({std::string(key), yaml.layout().flow_text(*single)});
        yaml.set(path, flow_map(each));
    }
    if (paces.empty()) return draft.remove(path / going);
    const Quantity read = parse_paces(paces);
    if (!read.value) throw Refusal(read.problem + '.');
    const YamlField figure{std::string(going), number_text(*read.value) + 'p'};
    if (yaml.find(path) == nullptr) return yaml.set(path, flow_map({&figure, 1}));
    yaml.set(path / going, figure.value);
}

}  // namespace sponno::editor
