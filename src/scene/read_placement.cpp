#include <fmt/format.h>

#include "scene/keys.h"
#include "scene/scene_reader.h"

namespace sponno {
namespace {

std::string_view key_of(Placement::Kind kind) { return keys::placement_kinds[static_cast<std::size_t>(kind) - 1]; }

/// Which kind of placement is given. One that is written here replaces one that came with `<<`.
Placement::Kind read_kind(const Fields& fields) {
    Placement::Kind kind = Placement::Kind::here;
    const YamlEntry* chosen = nullptr;
    for (std::size_t i = 0; i < keys::placement_kinds.size(); ++i) {
        const YamlEntry* entry = fields.entry(keys::placement_kinds[i]);
        if (entry == nullptr) continue;
        if (chosen == nullptr || (chosen->merged && !entry->merged)) {
            chosen = entry;
            kind = static_cast<Placement::Kind>(i + 1);
        } else if (chosen->merged == entry->merged) {
            fields.refuse(keys::placement_kinds[i], fmt::format("and \"{}\" are two placements", key_of(kind)),
                          "keep one, and adjust it with offset or rotate");
        }
    }
    return kind;
}

/// The value of a key that only some placements take.
const YamlNode* detail(const Fields& fields, std::string_view key, bool applies, std::string_view why,
                       std::string_view hint) {
    if (applies) return fields[key];
    const YamlEntry* entry = fields.entry(key);
    if (entry != nullptr && !entry->merged && fields.sound()) fields.refuse(key, why, hint);
    return nullptr;
}

void read_anchor(SceneReader& reader, const YamlNode& name, Placing placing, Placement& placement) {
    const std::string_view text = trimmed(name.text);
    const bool is_element = reader.element_names.find(text) && reader.group_names.definition(text) == nullptr;
    const auto group =
        placement.kind == Placement::Kind::opposite && !is_element ? reader.group_names.find(text) : std::nullopt;
    if (!group || placing.files == 0) {
        placement.anchor = reader.element(&name).value_or(0);
        return;
    }
    const auto& ranks = reader.scene.groups[*group].ranks;
    if (ranks.empty()) return;
    // From one front left element, both fronts run off to the placed base's left by half of what they must overlap.
    placement.anchor = ranks[0][0];
    placement.offset.x -= static_cast<double>(ranks[0].size() + placing.files - 2) * reader.units.base_width / 2;
}

void read_edge(SceneReader& reader, const Fields& fields, Placement& placement) {
    const bool overlap = placement.kind == Placement::Kind::overlap;
    const YamlNode* edge = detail(fields, "edge", overlap || placement.kind == Placement::Kind::contact,
                                  R"(goes only with "contact" or "overlap")", "remove it");
    if (!overlap) {
        placement.edge = read_keyword<Edge>(edge, "edge", reader.problems).value_or(Edge::front);
        return;
    }
    if (edge == nullptr && fields.sound()) fields.refuse("overlap", "needs a side", "add edge: left or edge: right");
    const auto hand = read_keyword<Hand>(edge, "edge for an overlap", reader.problems);
    placement.edge = hand == Hand::left ? Edge::left : Edge::right;
}

}  // namespace

std::optional<Point> read_displacement(SceneReader& reader, const YamlNode* node, std::string_view what) {
    if (node == nullptr) return std::nullopt;
    const Fields fields(*node, what, keys::directions, reader.problems);
    const auto part = [&](std::string_view key) {
        return read_length(fields[key], reader.units, reader.problems).value_or(0);
    };
    return Point{part("right") - part("left"), part("forward") - part("back")};
}

std::optional<Placement> read_placement(SceneReader& reader, const Fields& fields, Placing placing) {
    Problems& problems = reader.problems;
    const std::size_t errors_before = problems.error_count();
    Placement placement{.kind = read_kind(fields)};
    const bool relative = placing.moving && (fields["offset"] != nullptr || fields["rotate"] != nullptr);
    if (placement.kind == Placement::Kind::here && !relative) {
        if (fields.sound()) {
            problems.error(fields.node().span, "a placement is missing",
                           fmt::format("add at: [x, y], {}or one of left_of, right_of, behind, ahead_of, opposite, "
                                       "contact and overlap",
                                       placing.moving ? "offset, rotate, " : ""));
        }
        return std::nullopt;
    }

    placement.offset = read_displacement(reader, fields["offset"], "an offset").value_or(Point{});
    placement.rotate = read_quantity(fields["rotate"], "an angle", parse_angle, problems).value_or(0);
    if (placement.kind == Placement::Kind::at)
        placement.at = read_point(fields["at"], reader.units, problems).value_or(Point{});
    if (placement.has_anchor()) read_anchor(reader, *fields[key_of(placement.kind)], placing, placement);

    const YamlNode* facing = detail(fields, "facing", placement.kind == Placement::Kind::at, R"(goes only with "at")",
                                    "this placement gives the facing; to turn the base from there, use rotate");
    placement.facing = read_quantity(facing, "a facing", parse_facing, problems);
    const YamlNode* gap = detail(fields, "gap", placement.kind == Placement::Kind::opposite,
                                 R"(goes only with "opposite")", "to leave a space, use offset");
    placement.gap = read_distance(gap, reader.units, problems).value_or(0);
    read_edge(reader, fields, placement);

    if (problems.error_count() > errors_before || !fields.sound()) return std::nullopt;
    return placement;
}

std::optional<Placement> read_destination(SceneReader& reader, const YamlNode* node, std::size_t files) {
    if (node == nullptr) return std::nullopt;
    if (!node->is_map()) {
        reader.problems.error(node->span, "expected a placement",
                              "write it like {at: [40, 0], facing: 90} or {contact: X, edge: front}");
        return std::nullopt;
    }
    return read_placement(reader, Fields(*node, "a placement", keys::placement, reader.problems), {true, files});
}

}  // namespace sponno
