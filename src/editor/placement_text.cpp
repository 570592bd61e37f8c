#include "editor/placement_text.h"

#include <algorithm>

#include "editor/draft.h"
#include "editor/snap.h"
#include "model/tolerance.h"
#include "scene/quantities.h"
#include "scene/write_scene.h"
#include "yaml/suggest.h"

namespace sponno::editor {
namespace {

bool same_bearing(double a, double b) { return std::abs(turn_between(a, b)) < rounding; }

std::string facing_text(double facing) {
    constexpr auto words = word_list("up", "right", "down", "left");
    for (std::size_t quarter = 0; quarter < words.size(); ++quarter) {
        if (same_bearing(facing, 90 * static_cast<double>(quarter))) return std::string(words[quarter]);
    }
    return number_text(normal_bearing(facing));
}

std::vector<YamlField> offset_fields(Point offset) {
    std::vector<YamlField> fields;
    const auto add = [&](double by, const char* ahead, const char* back) {
        if (number_text(by) != "0") fields.push_back({by > 0 ? ahead : back, number_text(std::abs(by))});
    };
    add(offset.y, "forward", "back");
    add(offset.x, "right", "left");
    return fields;
}

}  // namespace

std::string_view placement_kind(const YamlNode& declaration) {
    std::string_view kind;
    for (const std::string_view key : keys::placement_kinds) {
        const YamlEntry* entry = declaration.entry(key);
        if (entry != nullptr && (kind.empty() || !entry->merged)) kind = key;
    }
    return kind;
}

std::vector<std::string_view> idle_placement_keys(const YamlNode& declaration) {
    const std::string_view kind = placement_kind(declaration);
    std::vector<std::string_view> idle;
    for (const std::string_view key : keys::placement) {
        const YamlEntry* entry = declaration.entry(key);
        const bool used = key == kind || key == "offset" || key == "rotate" || (key == "facing" && kind == "at") ||
                          (key == "gap" && kind == "opposite") ||
                          (key == "edge" && (kind == "contact" || kind == "overlap"));
        if (entry != nullptr && entry->merged && !used) idle.push_back(key);
    }
    return idle;
}

std::string number_text(double value) { return yaml_number(value, 3); }

std::string point_text(Point point) { return '[' + number_text(point.x) + ", " + number_text(point.y) + ']'; }

std::vector<YamlField> placement_fields(const Placement& placement, const Scene& scene,
                                        std::optional<double> usual_facing) {
    using Kind = Placement::Kind;
    std::vector<YamlField> fields;
    if (placement.kind == Kind::at) fields.push_back({"at", point_text(placement.at)});
    if (placement.facing && !(usual_facing && same_bearing(*placement.facing, *usual_facing))) {
        fields.push_back({"facing", facing_text(*placement.facing)});
    }
    if (placement.has_anchor()) {
        const auto index = static_cast<std::size_t>(placement.kind) - static_cast<std::size_t>(Kind::left_of);
        fields.push_back({std::string(anchor_keys[index]), yaml_scalar(scene.elements[placement.anchor].name)});
    }
    if (placement.kind == Kind::contact || placement.kind == Kind::overlap) {
        fields.push_back({"edge", std::string(keyword(placement.edge))});
    }
    if (number_text(placement.gap) != "0") fields.push_back({"gap", number_text(placement.gap)});
    const std::vector<YamlField> offset = offset_fields(placement.offset);
    if (!offset.empty()) fields.push_back({"offset", flow_map(offset)});
    if (number_text(placement.rotate) != "0") fields.push_back({"rotate", number_text(placement.rotate)});
    if (fields.empty()) fields.push_back({"offset", "{forward: 0}"});
    return fields;
}

void write_placement(YamlPatch& yaml, const Scene& scene, ElementId element, const Placement& placement) {
    const YamlPath path = path_of(scene, element);
    const Element& placed = scene.elements[element];
    const YamlNode* written = yaml.find(path / "facing");
    std::vector<YamlField> fields = placement_fields(
        placement, scene, written != nullptr ? std::nullopt : std::optional(usual_facing(placed.side)));
    // A facing that has not changed keeps its author's spelling.
    if (written != nullptr && placement.facing && placement_kind(*yaml.find(path)) == "at" &&
        yaml.find(path / "rotate") == nullptr && same_bearing(*placement.facing, placed.pose.facing)) {
        fields[1].value = yaml.layout().flow_text(*written);
    }
    yaml.update(path, fields, keys::placement);
}

void pin(YamlPatch& yaml, const Scene& scene, ElementId element) {
    write_placement(yaml, scene, element, exactly_at(scene.elements[element].pose));
}

void slide_placement(YamlPatch& yaml, const YamlPath& path, Units units, const Pose& pose, Point by) {
    const auto length_at = [&](const YamlPath& where) {
        const YamlNode* node = yaml.find(where);
        return node != nullptr ? parse_length(node->text, units).value.value_or(0) : 0;
    };
    const std::string_view kind = placement_kind(*yaml.find(path));
    if (kind == "at")
        return yaml.set(path / "at", point_text(Point{length_at(path / "at" / 0), length_at(path / "at" / 1)} + by));

    const YamlNode* rotate = yaml.find(path / "rotate");
    Point own = turned(by, (rotate != nullptr ? parse_angle(rotate->text).value.value_or(0) : 0) - pose.facing);
    if (const double gap = length_at(path / "gap") - own.y;
        kind == "opposite" && gap >= 0 && number_text(own.y) != "0") {
        yaml.set(path / "gap", number_text(gap));
        own.y = 0;
    }
    if (number_text(length(own)) == "0") return;
    const YamlPath offset = path / "offset";
    const std::vector<YamlField> fields =
        offset_fields(own + Point{length_at(offset / "right") - length_at(offset / "left"),
                                  length_at(offset / "forward") - length_at(offset / "back")});
    if (!fields.empty()) return yaml.set(offset, flow_map(fields));
    if (kind.empty()) return yaml.set(offset, "{forward: 0}");
    yaml.update(path, {}, word_list("offset"));
}

std::vector<YamlField> fields_but_placement(const YamlPatch& yaml, const YamlPath& path, std::string_view except) {
    std::vector<YamlField> fields;
    for (const YamlEntry& entry : yaml.find(path)->entries) {
        const auto is_it = [&](std::string_view key) { return same_word(key, entry.key->text); };
        if (is_it(except) || std::any_of(keys::placement.begin(), keys::placement.end(), is_it)) continue;
        fields.push_back({yaml.layout().flow_text(*entry.key), yaml.layout().flow_text(*entry.value)});
    }
    return fields;
}

}  // namespace sponno::editor
