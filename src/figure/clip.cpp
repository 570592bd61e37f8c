#include "figure/clip.h"

#include <array>

#include "drawing/shaping.h"

namespace sponno {
namespace {

/// How far a point is inside each of a box's four sides.
std::array<double, 4> depths_in(const Bounds& box, Point point) {
    return {point.x - box.low.x, box.high.x - point.x, point.y - box.low.y, box.high.y - point.y};
}

bool is_within(const Bounds& box, Point point) {
    const auto depths = depths_in(box, point);
    return *std::min_element(depths.begin(), depths.end()) >= 0;
}

/// Sutherland and Hodgman's method.
std::vector<Point> clipped_area(std::vector<Point> points, const Bounds& box) {
    for (std::size_t side = 0; side < 4; ++side) {
        std::vector<Point> kept;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Point next = points[(i + 1) % points.size()];
            const double from = depths_in(box, points[i])[side];
            const double to = depths_in(box, next)[side];
            if (from >= 0) kept.push_back(points[i]);
            if ((from >= 0) != (to >= 0)) kept.push_back(lerp(points[i], next, from / (from - to)));
        }
        points = std::move(kept);
    }
    return points;
}

/// Liang and Barsky's method, for each piece of the line.
void add_clipped_line(std::vector<Contour>& out, const Contour& line, const Bounds& box) {
    const std::vector<Point>& points = line.points;
    bool joined = false;
    for (std::size_t i = 0; i + (line.closed ? 0 : 1) < points.size(); ++i) {
        const Point next = points[(i + 1) % points.size()];
        const auto from = depths_in(box, points[i]);
        const auto to = depths_in(box, next);
        double enter = 0;
        double leave = 1;
        for (std::size_t side = 0; side < 4; ++side) {
            if (from[side] < 0 && to[side] < 0)
                leave = -1;
            else if (from[side] < 0)
                enter = std::max(enter, from[side] / (from[side] - to[side]));
            else if (to[side] < 0)
                leave = std::min(leave, from[side] / (from[side] - to[side]));
        }
        if (enter <= leave) {
            if (!joined) out.push_back({{lerp(points[i], next, enter)}});
            out.back().points.push_back(lerp(points[i], next, leave));
        }
        joined = enter <= leave && leave == 1;
    }
}

void add_clipped(Drawing& drawing, Shape shape, const Bounds& box) {
    const Bounds for_pen = box.grown(shape.pen ? -shape.pen->width / 2 : 0);
    const auto whole = [&](const Contour& contour) {
        return std::all_of(contour.points.begin(), contour.points.end(),
                           [&](Point at) { return is_within(for_pen, at); });
    };
    if (std::all_of(shape.contours.begin(), shape.contours.end(), whole)) return drawing.add(std::move(shape));

    // The area and its edge go their own ways, or the cut would be drawn as an edge.
    Shape area{.fill = shape.fill};
    Shape edge{.pen = shape.pen};
    for (const Contour& contour : shape.contours) {
        if (shape.fill) {
            std::vector<Point> points = clipped_area(contour.points, box);
            if (points.size() > 2) area.contours.push_back({std::move(points), true});
        }
        if (shape.pen) add_clipped_line(edge.contours, contour, for_pen);
    }
    if (!area.contours.empty()) drawing.add(std::move(area));
    if (!edge.contours.empty()) drawing.add(std::move(edge));
}

bool is_within(const Bounds& box, const Text& text) {
    const Point along{std::cos(radians(text.angle)), std::sin(radians(text.angle))};
    const Point down = Point{-along.y, along.x} * text.font.em();
    const Point end = text.at + along * text_width(text.text, text.font);
    const std::array corners{text.at - down * 0.75, end - down * 0.75, end + down * 0.22, text.at + down * 0.22};
    return std::all_of(corners.begin(), corners.end(), [&](Point corner) { return is_within(box, corner); });
}

}  // namespace

void clip_to_edges(Drawing& drawing) {
    const Bounds box{{0, 0}, {drawing.width, drawing.height}};
    std::vector<Drawing::Item> items;
    items.swap(drawing.items);
    for (Drawing::Item& item : items) {
        if (Shape* shape = std::get_if<Shape>(&item)) {
            add_clipped(drawing, std::move(*shape), box);
        } else if (is_within(box, std::get<Text>(item))) {
            drawing.add(std::move(item));
        }
    }
}

}  // namespace sponno
