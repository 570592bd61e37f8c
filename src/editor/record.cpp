#include "editor/record.h"

#include <algorithm>

#include "editor/placement_text.h"
#include "scene/quantities.h"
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
    if (!move.expect_each.contains(outcome.element) && !(move.group && move.spontaneous())) return shared;
    const std::string& name = scene.elements[outcome.element].name;
    make_map(yaml, shared);
    if (yaml.find(shared / "each") == nullptr) yaml.set(shared / "each", "{}");
    if (yaml.find(shared / "each" / name) == nullptr) yaml.add(shared / "each", {yaml_scalar(name), "legal"});
    return shared / "each" / name;
}

/// The bases of a body share one expectation, so it lists only the rules that apply to them all.
std::string applied_text(const Scene& scene, const Outcome& played, const MoveOutcome& outcome) {
    std::vector<std::string> rules;
    for (const RuleId rule : outcome.applied) {
        const auto lacks_it = [&](const MoveOutcome& other) {
            return other.entry == outcome.entry && in_a_body(scene, other) &&
                   std::find(other.applied.begin(), other.applied.end(), rule) == other.applied.end();
        };
        if (std::none_of(played.moves.begin(), played.moves.end(), lacks_it)) rules.emplace_back(keyword(rule));
    }
    return flow_list(rules);
}

/// What the engine found, as it is written in `expect`; or nothing, if it cannot be expected.
std::string found_text(const Scene& scene, const Outcome& played, const MoveOutcome& outcome,
                       const Mismatch& mismatch) {
    if (mismatch.field == "target") {
        const std::optional<ElementId> target = outcome.target();
        return target ? yaml_scalar(scene.elements[*target].name) : "";
    }
    if (mismatch.field == "stopped_by") {
        std::vector<std::string> names;
        names.reserve(outcome.stopped_by.size());
        for (const Thing thing : outcome.stopped_by) names.push_back(yaml_scalar(scene.name_of(thing)));
        return flow_list(names);
    }
    if (mismatch.field == "distance")
        return yaml_number(parse_length(mismatch.found, scene.units()).value.value_or(outcome.distance), 1);
    if (mismatch.field == "applied") return applied_text(scene, played, outcome);
    return mismatch.field == "end" ? mismatch.found : "";
}

void record(YamlPatch& yaml, const Scene& scene, const Outcome& played, const MoveOutcome& outcome) {
    const YamlPath path = expectation_path(yaml, scene, outcome);
    const YamlNode* old = yaml.find(path);
    if (!outcome.rule && (old == nullptr || !old->is_map())) return yaml.set(path, keyword(outcome.verdict));

    make_map(yaml, path);
    std::vector<YamlField> fields{{"verdict", std::string(keyword(outcome.verdict))}};
    if (outcome.rule) fields.push_back({"rule", std::string(keyword(*outcome.rule))});
    std::vector<std::string_view> wrong{"rule"};
    for (const Mismatch& mismatch : outcome.mismatches) {
        if (mismatch.field == "others") {
            const std::size_t colon = mismatch.found.rfind(": {at:");  // It is "NAME: {at: ...}".
            yaml.set(path / "others" / mismatch.found.substr(0, colon), mismatch.found.substr(colon + 2));
            continue;
        }
        if (std::string found = found_text(scene, played, outcome, mismatch); !found.empty())
            fields.push_back({mismatch.field, std::move(found)});
        wrong.push_back(mismatch.field);
    }
    yaml.update(path, fields, wrong);
}

}  // namespace

void record_rulings(Draft& draft) {
    const Scene& scene = draft.scene();
    const Outcome played = play(scene);
    for (const MoveOutcome& outcome : played.moves) {
        if (!outcome.ok()) record(draft.yaml(), scene, played, outcome);
    }
}

}  // namespace sponno::editor
