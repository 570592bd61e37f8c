#include <algorithm>

#include "geometry/polygon.h"
#include "model/tolerance.h"
#include "scene/keys.h"
#include "scene/scene_reader.h"

namespace sponno {
namespace {

/// The corners of an outline or a line, without repeats; or none, if there is an error.
std::vector<Point> read_corners(SceneReader& reader, const YamlNode& list, bool closed) {
    Problems& problems = reader.problems;
    const std::string example =
        closed ? "write it like [[0, 0], [80, 0], [60, 50]]" : "write it like [[0, 90], [80, 90]]";
    if (list.items.empty() || !list.items[0]->is_list()) {
        problems.error(list.span, "expected a list of points, each in its own brackets", example);
        return {};
    }
    const std::size_t errors_before = problems.error_count();
    std::vector<Point> points;
    std::vector<const YamlNode*> nodes;
    for (const YamlNode* item : list.items) {
        const auto point = read_point(item, reader.units, problems);
        if (!point || (!points.empty() && distance(*point, points.back()) <= rounding)) continue;
        points.push_back(*point);
        nodes.push_back(item);
    }
    if (problems.error_count() > errors_before) return {};
    while (closed && points.size() > 1 && distance(points.front(), points.back()) <= rounding) points.pop_back();

    if (points.size() < (closed ? 3U : 2U)) {
        problems.error(
            list.span,
            closed ? "an outline needs three or more different points" : "a line needs two or more different points",
            example);
    } else if (const auto crossing = closed ? self_crossing(points) : std::nullopt) {
        const auto corner = [&](std::size_t i) {
            return "[" + nodes[i]->items[0]->text + ", " + nodes[i]->items[1]->text + "]";
        };
        problems.error(nodes[crossing->second]->span,
                       "the outline crosses itself: the edge from " + corner(crossing->second) +
                           " meets the edge from " + corner(crossing->first),
                       "list the corners in order round the edge");
    } else if (closed && std::abs(signed_area(points)) <= rounding) {
        problems.error(list.span, "this outline encloses nothing", "for something with no width, use \"line\"");
    }
    return problems.error_count() > errors_before ? std::vector<Point>() : points;
}

/// Empty for `false` or `none`.
std::optional<std::string> read_label(const YamlNode* node, Problems& problems) {
    auto label = read_text(node, problems);
    if (label && node->style == YamlNode::Style::plain) {
        if (find_choice(*label, word_list("false", "none", "no", "off"))) return "";
        if (find_choice(*label, word_list("true"))) return std::nullopt;
    }
    return label;
}

}  // namespace

void read_terrain(SceneReader& reader, const YamlNode* terrain) {
    Problems& problems = reader.problems;
    std::size_t points = 0;
    for (const YamlEntry& entry :
         named_entries(terrain, "wall: {kind: fortification, line: [[0, 90], [80, 90]]}", problems)) {
        if (!reader.define(reader.terrain_names, *entry.key)) continue;
        Terrain& piece = reader.scene.terrain.emplace_back();
        piece.name = trimmed(entry.key->text);
        piece.place = reader.place(*entry.key);

        const Fields fields(*entry.value, "a piece of terrain", keys::terrain, problems);
        const YamlNode* kind =
            fields.required("kind", "write impassable, fortification, rough, difficult, road or scenery");
        piece.kind = read_keyword<TerrainKind>(kind, "kind of terrain", problems).value_or(TerrainKind::scenery);
        piece.blocks_sight = read_flag(fields["blocks_sight"], problems).value_or(false);
        piece.look = read_keyword<Look>(fields["look"], "look", problems);
        piece.label = read_label(fields["label"], problems);
        piece.closed = fields["line"] == nullptr;
        if (!piece.closed) fields.refuse("outline", "and \"line\" cannot both be given", "keep one");
        const YamlNode* corners = piece.closed ? fields.required("outline", "or \"line\", for a wall") : fields["line"];
        if (corners == nullptr || points > max_outline_points) continue;

        points += corners->items.size();
        if (points > max_outline_points) {
            problems.error(entry.key->span, "too many outline points: the limit is 10,000 in a scene");
        } else {
            piece.points = read_corners(reader, *corners, piece.closed);
        }
    }
}

}  // namespace sponno
