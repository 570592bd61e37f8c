#include "figure/ground.h"

namespace sponno {
namespace {

constexpr Colour impassable_fill{0xc9d3dc};
constexpr Colour impassable_edge{0x44515e};
constexpr Colour scenery_fill{0xf1edd8};
constexpr Colour scenery_edge{0x7d7440};
constexpr Colour masonry{0x5a4632};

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

std::string kind_words(const Terrain& terrain) {
    std::string words = terrain.kind == TerrainKind::scenery ? "" : std::string(keyword(terrain.kind));
    if (terrain.blocks_sight) words += words.empty() ? "blocks sight" : ", blocks sight";
    return words;
}

/// Points well inside an outline, or along a line; the best first.
std::vector<Point> terrain_anchors(const Terrain& terrain) {
    std::vector<Point> anchors;
    if (terrain.closed) {
        const Bounds box = bounds_of(terrain.points);
        for (const double share : {0.5, 0.65, 0.35, 0.8, 0.2}) {
            const auto span = widest_span(terrain.points, box.low.y + box.height() * share);
            if (span) anchors.push_back(lerp(span->a, span->b, 0.5));
        }
    }
    return anchors.empty() ? anchors_along(terrain.points, length_along(terrain.points)) : anchors;
}

}  // namespace

void draw_terrain(Sketch& sketch, const Terrain& terrain) {
    if (terrain.points.empty()) return;
    const auto draw = [&](std::optional<Colour> fill, const Pen& pen) {
        sketch.ground.add(Shape{{{terrain.points, terrain.closed}}, terrain.closed ? fill : std::nullopt, pen});
    };
    Colour colour = masonry;
    switch (terrain.kind) {
        case TerrainKind::impassable:
            colour = impassable_edge;
            draw(impassable_fill, {.colour = colour, .width = terrain.closed ? 0.45 : 0.9, .round = true});
            break;
        case TerrainKind::scenery:
            colour = scenery_edge;
            draw(scenery_fill, {.colour = colour, .width = 0.4, .dash = 0.01, .space = 1, .round = true});
            break;
        case TerrainKind::fortification:
            draw(Colour{0xe6ddd2}, {colour, 0.6});
            draw(std::nullopt, {colour, 1.6, 1.6, 1.6});
            break;
    }
    const int outline = sketch.reserve_line(terrain.points, terrain.closed, cover::line);
    if (terrain.kind != TerrainKind::scenery) sketch.barriers.insert(outline);

    Phrases words{{terrain.name, style::strong_label, colour}};
    if (const std::string kind = kind_words(terrain); !kind.empty())
        words.push_back({"\n" + kind, style::label, colour});
    sketch.labels.push_back({.words = label_words(words),
                             .anchors = terrain_anchors(terrain),
                             .fit = terrain.closed ? Label::Fit::across : Label::Fit::beside,
                             .colour = colour,
                             .backed = false});
}

}  // namespace sponno
