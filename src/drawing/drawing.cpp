#include "drawing/drawing.h"

namespace sponno {

void Drawing::fill(std::span<const Point> outline, Colour colour, std::optional<Pen> pen) {
    Shape shape{{}, colour, pen};
    shape.contours.push_back({{outline.begin(), outline.end()}, true});
    add(std::move(shape));
}

void Drawing::outline(std::span<const Point> outline, const Pen& pen) {
    Shape shape{{}, std::nullopt, pen};
    shape.contours.push_back({{outline.begin(), outline.end()}, true});
    add(std::move(shape));
}

void Drawing::line(std::vector<Point> points, const Pen& pen) {
    Shape shape{{}, std::nullopt, pen};
    shape.contours.push_back({std::move(points), false});
    add(std::move(shape));
}

void Drawing::place(Drawing other, Point at, double scale) {
    for (Item& item : other.items) {
        if (Text* text = std::get_if<Text>(&item)) {
            text->at = at + text->at * scale;
            text->font.points *= scale;
        } else {
            auto& shape = std::get<Shape>(item);
            for (Contour& contour : shape.contours) {
                for (Point& point : contour.points) point = at + point * scale;
            }
            if (shape.pen) {
                for (double* size : {&shape.pen->width, &shape.pen->dash, &shape.pen->space}) *size *= scale;
            }
        }
        add(std::move(item));
    }
    for (Region& region : other.regions) {
        regions.push_back(
            {region.kind, std::move(region.name), at + region.at * scale, region.width * scale, region.height * scale});
    }
}

void Drawing::stack(Drawing other, double space, double indent) {
    if (other.height <= 0) return;
    const double top = height + space;
    height = top + other.height;
    width = std::max(width, indent + other.width);
    place(std::move(other), {indent, top});
}

std::vector<Point> rectangle(Point corner, double width, double height) {
    return {corner, corner + Point{width, 0}, corner + Point{width, height}, corner + Point{0, height}};
}

std::vector<Point> circle(Point centre, double radius) {
    const int sides = radius < 1 ? 12 : 32;
    std::vector<Point> points;
    points.reserve(sides);
    for (int i = 0; i < sides; ++i) points.push_back(centre + heading(360.0 * i / sides) * radius);
    return points;
}

}  // namespace sponno
