#include "editor/terrain_edits.h"

#include "editor/placement_text.h"

namespace sponno::editor {
namespace {

std::string points_text(const std::vector<Point>& points) {
    std::string text;
    for (const Point point : points) text += (text.empty() ? "" : ", ") + point_text(point);
    return '[' + text + ']';
}

YamlPath checked_path(Draft& draft, const std::string& name) {
    if (draft.yaml().find(terrain_path / name) == nullptr) throw Refusal("There is no such terrain.");
    return terrain_path / name;
}

}  // namespace

void add_terrain(Draft& draft, TerrainKind kind, std::vector<Point> points) {
    const std::string stem(word_list("lake", "wall", "wood")[static_cast<std::size_t>(kind)]);
    std::string name = stem;
    for (int number = 2; draft.is_taken(name); ++number) name = stem + std::to_string(number);
    for (Point& point : points) point = {std::round(point.x), std::round(point.y)};
    const std::array<YamlField, 2> fields{
        {{"kind", std::string(keyword(kind))},
         {kind == TerrainKind::fortification ? "line" : "outline", points_text(points)}}};
    draft.yaml().add(draft.section(terrain_path), {name, flow_map(fields)});
    draft.choose(Thing::Kind::terrain, name);
}

void reshape_terrain(Draft& draft, const std::string& name, const std::vector<Point>& points) {
    const YamlPath path = checked_path(draft, name);
    draft.yaml().set(path / (draft.yaml().find(path / "line") != nullptr ? "line" : "outline"), points_text(points));
}

void set_blocks_sight(Draft& draft, const std::string& name, bool on) {
    const YamlPath path = checked_path(draft, name);
    if (on) return draft.yaml().set(path / "blocks_sight", "true");
    draft.yaml().update(path, {}, word_list("blocks_sight"));
}

}  // namespace sponno::editor
