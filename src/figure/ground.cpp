#include "figure/ground.h"

#include "figure/looks.h"

namespace sponno {
namespace {

/// mm, for a line that has a look, such as a road or a stream.
constexpr double band_width = 6;

/// The widest stretch of a polygon at one height.
std::optional<Segment> widest_span(Outline polygon, double y) {
    std::vector<double> crossings;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point a = polygon[i];
        const Point b = polygon[(i + 1) % polygon.size()];
        if ((a.y > y) != (b.y > y)) crossings.push_back(lerp(a, b, (y - a.y) / (b.y - a.y)).x);
    }
    std::sort(crossings.begin(), crossings.end());
    std::optional<Segment> widest;
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
        const Segment span{{crossings[i - 1], y}, {crossings[i], y}};
        if (!widest || span.length() > widest->length()) widest = span;
    }
    return widest;
}

GroundColours ground_colours(const Terrain& terrain) {
    if (terrain.look) return colours_of(*terrain.look);
    switch (terrain.kind) {
        case TerrainKind::impassable: return {{0xc9d3dc}, {0x44515e}};
        case TerrainKind::fortification: return {{0xe6ddd2}, {0x5a4632}};
        case TerrainKind::rough: return {{0xf0ecd6}, {0x786a2e}};
        case TerrainKind::difficult: return {{0xdfe2c8}, {0x55602c}};
        case TerrainKind::road: return colours_of(Look::road);
        case TerrainKind::scenery: break;
    }
    return {{0xf1edd8}, {0x7d7440}};
}

/// The edge says what the ground does to a move, whatever it looks like.
Pen edge_of(const Terrain& terrain, Colour colour) {
    switch (terrain.kind) {
        case TerrainKind::impassable: return {.colour = colour, .width = terrain.closed ? 0.6 : 0.9, .round = true};
        case TerrainKind::fortification: return {colour, 0.6};
        case TerrainKind::rough: return {colour, 0.35, 1.4, 1};
        case TerrainKind::difficult: return {colour, 0.5, 4, 1};
        case TerrainKind::road:
        case TerrainKind::scenery: break;
    }
    return {.colour = colour, .width = 0.4, .dash = 0.01, .space = 1, .round = true};
}

Phrases name_of(const Terrain& terrain, Colour colour, const Wording& words) {
    const std::string& name = terrain.label ? *terrain.label : terrain.name;
    if (name.empty()) return {};
    std::string kind = words.say("figure.terrain." + std::string(keyword(terrain.kind)));
    if (terrain.kind == TerrainKind::scenery || kind == name) kind.clear();
    if (terrain.blocks_sight)
        kind += (kind.empty() ? "" : words.say("common.list.between")) + words.say("figure.terrain.blocks-sight");
    Phrases phrases{{name, style::strong_label, colour}};
    if (!kind.empty()) phrases.push_back({"\n" + kind, style::label, colour});
    return phrases;
}

void draw_piece(Sketch& sketch, const Terrain& terrain, const Wording& words) {
    if (terrain.points.empty()) return;
    const GroundColours colours = ground_colours(terrain);
    const auto draw = [&](std::optional<Colour> fill, const Pen& pen) {
        sketch.ground.add(Shape{{{terrain.points, terrain.closed}}, terrain.closed ? fill : std::nullopt, pen});
    };
    const bool barrier = is_barrier(terrain.kind);
    const std::optional<Look> look = !terrain.look && terrain.kind == TerrainKind::road ? Look::road : terrain.look;
    const bool band = look && !terrain.closed;
    if (band) {
        draw(std::nullopt, {.colour = colours.edge, .width = band_width + 0.4, .round = true});
        draw(std::nullopt, {.colour = colours.fill, .width = band_width, .round = true});
    }
    // A line that stops a base is drawn even in a band, since the band itself does not.
    if (!band || barrier) draw(colours.fill, sketch.weighted(edge_of(terrain, colours.edge)));
    if (terrain.kind == TerrainKind::fortification) draw(std::nullopt, {colours.edge, 1.6, 1.6, 1.6});
    if (look) draw_symbols(sketch, terrain, *look);
    const bool slow = terrain.kind == TerrainKind::rough || terrain.kind == TerrainKind::difficult;
    if (slow && !look && terrain.closed) {
        const Pen faint = sketch.weighted({style::mixed(colours.edge, colours.fill, 0.6), 0.15});
        Sketch::hatch(sketch.ground, terrain.points, 4 * sketch.weight(), faint, 45);
        if (terrain.kind == TerrainKind::difficult)
            Sketch::hatch(sketch.ground, terrain.points, 4 * sketch.weight(), faint, 135);
    }
    const int outline = sketch.reserve_line(terrain.points, terrain.closed, cover::line);
    if (barrier) sketch.barriers.insert(outline);

    Drawing name = label_words(name_of(terrain, colours.edge, words));
    if ((look || slow) && terrain.closed && name.height > 0) {
        // On a patch of its own colour, clear of the symbols.
        Drawing patch{name.width, name.height};
        patch.fill(rectangle({-0.5, 0}, name.width + 1, name.height), colours.fill);
        patch.place(std::move(name), {});
        name = std::move(patch);
    }
    sketch.labels.push_back({.words = std::move(name),
                             .anchors = terrain_anchors(terrain),
                             .fit = terrain.closed ? Label::Fit::across : Label::Fit::beside,
                             .colour = colours.edge,
                             .backed = band});
}

}  // namespace

std::vector<Point> anchors_within(Outline polygon) {
    std::vector<Point> anchors;
    const Bounds box = bounds_of(polygon);
    for (const double across : {0.5, 0.25, 0.75}) {
        for (const double share : {0.5, 0.65, 0.35, 0.8, 0.2}) {
            const auto span = widest_span(polygon, box.low.y + box.height() * share);
            if (span) anchors.push_back(lerp(span->a, span->b, across));
        }
    }
    return anchors.empty() ? anchors_along(polygon, length_along(polygon)) : anchors;
}

std::vector<Point> terrain_anchors(const Terrain& terrain) {
    return terrain.closed ? anchors_within(terrain.points)
                          : anchors_along(terrain.points, length_along(terrain.points));
}

std::size_t marks_of_look(const Terrain& terrain) { return terrain.look ? most_symbols : 0; }

void draw_terrain(Sketch& sketch, std::span<const Terrain> pieces, const Wording& words) {
    const auto layer_of = [](const Terrain& piece) {
        return is_barrier(piece.kind) ? 2 : piece.kind == TerrainKind::road || !piece.closed ? 1 : 0;
    };
    for (const int layer : {0, 1, 2}) {
        for (const Terrain& piece : pieces) {
            if (layer_of(piece) == layer) draw_piece(sketch, piece, words);
        }
    }
}

}  // namespace sponno
