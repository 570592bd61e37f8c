#include "editor/record.h"

#include <algorithm>

#include "editor/placement_text.h"
#include "scene/write_scene.h"
#include "solver/play.h"

namespace sponno::editor {
namespace {

/// Makes an expectation a map, keeping the verdict that it gives.
void make_map(YamlPatch& yaml, const YamlPath& path) {
    const YamlNode* old = yaml.find(path);
    if (old != nullptr && old->is_map()) return;
    yaml.set(path, old != nullptr && old->is_scalar() ? "{verdict: " + old->text + '}' : "{verdict: legal}");
}

/// Where the expectation for one base of a move is written, or should be.
YamlPath expectation_path(YamlPatch& yaml, const Scene& scene, const MoveOutcome& outcome) {
    const Move& move = scene.moves[outcome.entry];
    YamlPath shared = moves_path / outcome.entry / "expect";
    // The bases of a spontaneous group are judged one by one.
    if (!move.expect_each.contains(outcome.element) && !(move.group && move.spontaneous)) return shared;
    const std::string& name = scene.elements[outcome.element].name;
    make_map(yaml, shared);
    if (yaml.find(shared / "each") == nullptr) yaml.set(shared / "each", "{}");
    if (yaml.find(shared / "each" / name) == nullptr) yaml.add(shared / "each", {yaml_scalar(name), "legal"});
    return shared / "each" / name;
}

void record(YamlPatch& yaml, const Scene& scene, const MoveOutcome& outcome) {
    const YamlPath path = expectation_path(yaml, scene, outcome);
    const YamlNode* old = yaml.find(path);
    if (!outcome.rule && (old == nullptr || !old->is_map())) return yaml.set(path, keyword(outcome.verdict));

    make_map(yaml, path);
    std::vector<YamlField> fields{{"verdict", std::string(keyword(outcome.verdict))}};
    if (outcome.rule) fields.push_back({"rule", std::string(keyword(*outcome.rule))});
    std::vector<std::string_view> wrong{"rule"};
    for (const Mismatch& mismatch : outcome.mismatches) {
        const std::optional<ElementId> target = outcome.target();
        if (mismatch.field == "target" && target)
            fields.push_back({"target", yaml_scalar(scene.elements[*target].name)});
        if (mismatch.field == "distance")
            fields.push_back({"distance", number_text(std::round(outcome.distance * 10) / 10)});
        wrong.push_back(mismatch.field);
    }
    yaml.update(path, fields, wrong);
}

}  // namespace

void record_rulings(Draft& draft) {
    const Scene& scene = draft.scene();
    for (const MoveOutcome& outcome : play(scene).moves) {
        if (!outcome.ok()) record(draft.yaml(), scene, outcome);
    }
}

}  // namespace sponno::editor
