#include "editor/terrain_edits.h"

#include "editor/mentions.h"
#include "editor/placement_text.h"
#include "scene/write_scene.h"

namespace sponno::editor {
namespace {

std::string points_text(const std::vector<Point>& points) {
    std::vector<std::string> items;
    items.reserve(points.size());
    for (const Point point : points) items.push_back(point_text(point));
    return flow_list(items);
}

Point in_whole_mm(Point point) { return {std::round(point.x), std::round(point.y)}; }

bool is_drawn_as_line(TerrainKind kind) { return kind == TerrainKind::fortification || kind == TerrainKind::road; }

const Terrain& piece_named(Draft& draft, const std::string& name) {
    for (const Terrain& piece : draft.scene().terrain) {
        if (piece.name == name) return piece;
    }
    throw Refusal("There is no such terrain.");
}

/// Whether it is a line that comes back to where it began, so that its two ends are one corner.
bool is_ring(const Terrain& piece) { return !piece.closed && piece.points.front() == piece.points.back(); }

/// The corners of a piece that has one of this number.
std::vector<Point> corners_with(const Terrain& piece, std::size_t corner) {
    if (corner >= piece.points.size()) throw Refusal("There is no such corner.");
    return piece.points;
}

YamlPath checked_path(Draft& draft, const std::string& name) {
    if (draft.yaml().find(terrain_path / name) == nullptr) throw Refusal("There is no such terrain.");
    return terrain_path / name;
}

}  // namespace

void add_terrain(Draft& draft, TerrainKind kind, std::vector<Point> points) {
    const std::string stem(word_list("lake", "wall", "wood", "scrub", "marsh", "road")[static_cast<std::size_t>(kind)]);
    std::string name = stem;
    for (int number = 2; draft.is_taken(name); ++number) name = stem + std::to_string(number);
    for (Point& point : points) point = in_whole_mm(point);
    const std::array<YamlField, 2> fields{
        {{"kind", std::string(keyword(kind))}, {is_drawn_as_line(kind) ? "line" : "outline", points_text(points)}}};
    draft.yaml().add(draft.section(terrain_path), {name, flow_map(fields)});
    draft.choose(Thing::Kind::terrain, name);
}

void reshape_terrain(Draft& draft, const std::string& name, const std::vector<Point>& points) {
    const YamlPath path = checked_path(draft, name);
    draft.yaml().set(path / (draft.yaml().find(path / "line") != nullptr ? "line" : "outline"), points_text(points));
}

void nudge_terrain(Draft& draft, const std::string& name, Point by) {
    std::vector<Point> points = piece_named(draft, name).points;
    for (Point& point : points) point = point + by;
    reshape_terrain(draft, name, points);
}

void add_corner(Draft& draft, const std::string& name, std::size_t corner, Point at) {
    std::vector<Point> points = corners_with(piece_named(draft, name), corner > 0 ? corner - 1 : 0);
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(corner), in_whole_mm(at));
    reshape_terrain(draft, name, points);
}

void move_corner(Draft& draft, const std::string& name, std::size_t corner, Point at) {
    const Terrain& piece = piece_named(draft, name);
    std::vector<Point> points = corners_with(piece, corner);
    points[corner] = at;
    if (is_ring(piece) && (corner == 0 || corner + 1 == points.size())) points.front() = points.back() = at;
    reshape_terrain(draft, name, points);
}

void remove_corner(Draft& draft, const std::string& name, std::size_t corner) {
    const Terrain& piece = piece_named(draft, name);
    std::vector<Point> points = corners_with(piece, corner);
    if (points.size() <= (piece.closed ? 3U : 2U))
        throw Refusal("It has no corner to spare. Delete removes all of it.");
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(corner));
    reshape_terrain(draft, name, points);
}

void rename_terrain(Draft& draft, const std::string& name, const std::string& new_name) {
    const YamlPath path = checked_path(draft, name);
    if (new_name == name) return;
    draft.check_new_name(name, new_name);
    rename_mentions(draft, Thing::Kind::terrain, name, new_name);
    draft.yaml().rename(path, yaml_scalar(new_name));
    draft.choose(Thing::Kind::terrain, new_name);
}

void set_terrain_kind(Draft& draft, const std::string& name, TerrainKind kind) {
    draft.yaml().set(checked_path(draft, name) / "kind", keyword(kind));
}

void set_blocks_sight(Draft& draft, const std::string& name, bool on) {
    const YamlPath path = checked_path(draft, name);
    if (on) return draft.yaml().set(path / "blocks_sight", "true");
    draft.yaml().update(path, {}, word_list("blocks_sight"));
}

}  // namespace sponno::editor
