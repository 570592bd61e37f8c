#include "figure/looks.h"

namespace sponno {
namespace {

/// No symbol reaches further than this from its middle.
constexpr double symbol_reach = 2.6;
constexpr double symbol_spacing = 10;

/// A map maker's sign, in mm about its middle.
std::vector<Contour> symbol_of(Look look) {
    switch (look) {
        case Look::wood: {
            Contour crown{.closed = true};
            for (int i = 0; i < 10; ++i) crown.points.push_back(Point{0, 0.7} + heading(36.0 * i) * 1.6);
            return {crown, {{{0, -0.9}, {0, -2.4}}}};
        }
        case Look::hill: return {{{{-2.4, -1}, {-1.3, 0.5}, {-0.5, 1.1}, {0.5, 1.1}, {1.3, 0.5}, {2.4, -1}}}};
        case Look::marsh:
            return {{{{-2.3, -0.8}, {2.3, -0.8}}},
                    {{{0, -0.8}, {0, 1.5}}},
                    {{{-0.7, -0.8}, {-1.5, 0.9}}},
                    {{{0.7, -0.8}, {1.5, 0.9}}}};
        case Look::brush: return {{{{-2.1, 1.2}, {-1.4, 0}, {-0.7, 1.2}}}, {{{0.5, -0.1}, {1.2, -1.3}, {1.9, -0.1}}}};
        case Look::water: {
            Contour wave;
            for (int i = -6; i <= 6; ++i) wave.points.push_back({0.4 * i, 0.45 * heading(60.0 * i).x});
            return {wave};
        }
        case Look::village: return {{{{-1.6, -1.5}, {-1.6, 0.4}, {0, 1.9}, {1.6, 0.4}, {1.6, -1.5}}, true}};
        case Look::road: break;
    }
    return {{{{-1.5, 0}, {1.5, 0}}}};
}

double distance_to_edge(Outline polygon, Point point) {
    double least = infinity;
    for (std::size_t i = 0; i < polygon.size(); ++i)
        least = std::min(least, distance(point, nearest_point({polygon[i], polygon[(i + 1) % polygon.size()]}, point)));
    return least;
}

/// A staggered grid, which opens out on a huge or intricate outline.
std::vector<Point> places_within(Outline polygon, double spacing) {
    const Bounds box = bounds_of(polygon);
    const double most = std::min<double>(most_symbols, 100'000.0 / static_cast<double>(polygon.size()));
    spacing = std::max({spacing, std::sqrt(box.width() * box.height() / most), (box.width() + box.height()) / most});
    const Point middle = lerp(box.low, box.high, 0.5);
    const auto across = static_cast<int>(box.width() / spacing / 2) + 1;
    const auto down = static_cast<int>(box.height() / spacing / 1.6) + 1;
    std::vector<Point> places;
    for (int row = -down; row <= down; ++row) {
        for (int column = -across; column <= across; ++column) {
            const Point at = middle + Point{column + (row % 2 == 0 ? 0 : 0.5), row * 0.8} * spacing;
            if (contains(polygon, at) && distance_to_edge(polygon, at) > symbol_reach) places.push_back(at);
        }
    }
    return places;
}

std::vector<Point> places_along(Outline line, double spacing) {
    const double length = length_along(line);
    const auto count = static_cast<int>(std::clamp<double>(length / spacing, 1, most_symbols));
    std::vector<Point> places;
    places.reserve(count);
    for (int i = 0; i < count; ++i) places.push_back(point_along(line, length * (i + 0.5) / count));
    return places;
}

}  // namespace

GroundColours colours_of(Look look) {
    switch (look) {
        case Look::wood: return {{0xdde8c8}, {0x47662b}};
        case Look::hill: return {{0xf3e3c6}, {0x8a6430}};
        case Look::marsh: return {{0xdcebe4}, {0x3b6e62}};
        case Look::brush: return {{0xf0f0d2}, {0x6f7330}};
        case Look::water: return {{0xcfe3f5}, {0x33669c}};
        case Look::village: return {{0xebe0da}, {0x73503f}};
        case Look::road: break;
    }
    return {{0xeee4d0}, {0x7a6848}};
}

void draw_symbols(Sketch& sketch, const Terrain& terrain, Look look) {
    const GroundColours colours = colours_of(look);
    const Colour colour = style::mixed(colours.edge, colours.fill, 0.3);
    const Pen pen{.colour = colour, .width = 0.25 * sketch.weight(), .round = true};
    if (look == Look::road && !terrain.closed) return sketch.ground.line(terrain.points, {colour, pen.width, 3, 3});

    const double spacing = symbol_spacing * sketch.weight();
    std::vector<Point> places =
        terrain.closed ? places_within(terrain.points, spacing) : places_along(terrain.points, spacing);
    if (places.empty()) places = places_within(terrain.points, spacing / 2);
    const std::vector<Contour> symbol = symbol_of(look);
    Shape shape{.pen = pen};
    for (const Point place : places) {
        for (Contour contour : symbol) {
            for (Point& point : contour.points) point = place + point;
            shape.contours.push_back(std::move(contour));
        }
    }
    if (!shape.contours.empty()) sketch.ground.add(std::move(shape));
}

}  // namespace sponno
