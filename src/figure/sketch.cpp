#include "figure/sketch.h"

#include <array>
#include <map>

namespace sponno {
namespace {

constexpr double label_width = 48;
constexpr Colour casing{0xffffff, 0.85};

}  // namespace

Drawing label_words(const Phrases& phrases) { return set_paragraph(phrases, label_width, 1.18); }

Drawing label_words(std::string text, Colour colour, const Font& font) {
    return label_words(Phrases{{std::move(text), font, colour}});
}

void add_arc(std::vector<Point>& line, const Motion& motion, Point about, Point own) {
    const double radius = distance(about, motion.from.to_table(own));
    const int parts = 1 + static_cast<int>(radians(std::abs(motion.by)) * std::sqrt(radius / 0.16));
    for (int i = 1; i <= parts; ++i) line.push_back(motion.at(static_cast<double>(i) / parts).to_table(own));
}

double length_along(Outline line) {
    double total = 0;
    for (std::size_t i = 1; i < line.size(); ++i) total += distance(line[i - 1], line[i]);
    return total;
}

Point point_along(Outline line, double mm) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double part = distance(line[i - 1], line[i]);
        if (mm < part) return line[i - 1] + unit(line[i] - line[i - 1]) * std::max(mm, 0.0);
        mm -= part;
    }
    return line.back();
}

std::vector<Point> anchors_along(Outline line, double length) {
    std::vector<Point> anchors;
    for (const double share : {0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2}) {
        anchors.push_back(point_along(line, length * share));
        if (length < 8) break;
    }
    return anchors;
}

void Sketch::reserve(Outline convex, double cost) {
    keep_clear.push_back({{convex.begin(), convex.end()}, cost});
    bounds.add(bounds_of(convex));
}

int Sketch::reserve_line(Outline points, bool closed, double cost) {
    ++strokes;
    for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i) {
        const Point from = points[(i + points.size() - 1) % points.size()];
        if (from != points[i]) keep_clear.push_back({{from, points[i]}, cost, strokes});
    }
    bounds.add(bounds_of(points));
    return strokes;
}

void Sketch::ghost(Outline outline, const Pen& pen, std::optional<Colour> tint) {
    under.add(Shape{{{{outline.begin(), outline.end()}, true}}, tint, weighted(pen)});
    reserve_line(outline, true, cover::faint_line);
}

int Sketch::stroke(std::vector<Point> points, const Pen& pen, bool closed) {
    const int number = reserve_line(points, closed, cover::line);
    Shape shape{{{std::move(points), closed}},
                std::nullopt,
                Pen{.colour = casing, .width = (pen.width + 0.45) * weight(), .round = !closed}};
    over.add(shape);
    shape.pen = weighted(pen);
    over.add(std::move(shape));
    return number;
}

void Sketch::arrowhead(Point tip, Point direction, double size, Colour colour) {
    const Point back = tip - direction * size;
    const Point wing = rightward(direction) * (size * 0.36);
    const std::array head{tip, back + wing, back - wing};
    // The rim shows it on the dark front edge of a base.
    over.outline(head, {.colour = style::paper, .width = size * 0.2, .round = true});
    over.fill(head, colour);
    reserve(head, cover::never);
}

int Sketch::arrow(std::vector<Point> points, const Pen& pen, double head_size) {
    const double total = length_along(points);
    const double head = std::min(std::max(total, 2.4), (2.4 + 2.6 * pen.width) * head_size * weight());
    const Point tip = points.back();
    const Point neck = point_along(points, total - head * 0.9);
    // The shaft stops inside the head, so that the tip stays sharp.
    double left = head * 0.9;
    while (!points.empty() && left > 0) {
        const Point last = points.back();
        points.pop_back();
        if (!points.empty()) left -= distance(points.back(), last);
    }
    points.push_back(neck);
    const int number = points.size() > 1 ? stroke(std::move(points), pen) : 0;
    arrowhead(tip, unit(tip - neck), head, pen.colour);
    return number;
}

void Sketch::endless_line(const Segment& line, const Segment& near, const Pen& pen) {
    constexpr double reach = 200;
    const Bounds before = bounds;
    const Point along = unit(line.b - line.a) * reach;
    reserve_line(std::array{near.a - along, near.b + along}, false, cover::line);
    bounds = before;
    over.line({line.a, line.b}, {casing, (pen.width + 0.45) * weight()});
    over.line({line.a, line.b}, weighted(pen));
    overflows = true;
}

void Sketch::write(Drawing words, Point centre) {
    const Point half = Point{words.width + 1, words.height} * (enlargement / 2);
    const std::vector<Point> box = rectangle(centre - half, 2 * half.x, 2 * half.y);
    lettering.fill(box, casing);
    reserve(box, cover::never);
    for (Drawing::Item& item : words.items) {
        Text text = std::get<Text>(std::move(item));
        text.at = centre + Point{text.at.x - words.width / 2, words.height / 2 - text.at.y} * enlargement;
        text.font.points *= enlargement;
        lettering.add(std::move(text));
    }
}

Pen Sketch::weighted(Pen pen) const {
    for (double* size : {&pen.width, &pen.dash, &pen.space}) *size *= weight();
    return pen;
}

void Sketch::dimension(const Segment& line, const Pen& pen, Drawing words) {
    const double head = 2.2 * weight();
    const double size = line.length();
    const Point along = size > 0 ? unit(line.b - line.a) : Point{1, 0};
    const std::array ends{line.a, line.b};
    int number = 0;
    if (size > 3 * head) {
        number = stroke({line.a + along * (head * 0.9), line.b - along * (head * 0.9)}, pen);
        arrowhead(line.a, -along, head, pen.colour);
        arrowhead(line.b, along, head, pen.colour);
    } else {
        const Point bar = rightward(along) * 1.2;
        number =
            stroke({line.a + bar, line.a - bar, line.a, line.b, line.b - bar, line.b + bar}, {pen.colour, pen.width});
        reserve(std::array{line.a + bar, line.a - bar, line.b - bar + along * 0.1, line.b + bar + along * 0.1},
                cover::never);
    }
    // A label breaks its line only if that leaves plenty of the line to see.
    const double hidden = enlargement * std::min(words.width / std::max(std::abs(along.x), 0.01),
                                                 words.height / std::max(std::abs(along.y), 0.01));
    const Label::Fit fit = size > hidden * 1.5 + 14 ? Label::Fit::across : Label::Fit::beside;
    labels.push_back({std::move(words), anchors_along(ends, size), fit, pen.colour, number});
}

void Sketch::hatch(Drawing& layer, Outline polygon, double spacing, const Pen& pen, double bearing) {
    const Point along = heading(bearing);
    const Point across = rightward(along);
    const Bounds box = bounds_of(polygon);
    // Huge or intricate outlines get fewer lines.
    const double most_lines = std::min(400.0, 40'000.0 / static_cast<double>(polygon.size()));
    spacing = std::max(spacing, (box.width() + box.height()) / most_lines);

    std::map<long, std::vector<double>> crossings;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point a = polygon[i];
        const Point b = polygon[(i + 1) % polygon.size()];
        const double from = dot(a, across) / spacing;
        const double to = dot(b, across) / spacing;
        const auto end = static_cast<long>(std::ceil(std::max(from, to)));
        for (auto row = static_cast<long>(std::ceil(std::min(from, to))); row < end; ++row) {
            crossings[row].push_back(dot(lerp(a, b, (static_cast<double>(row) - from) / (to - from)), along));
        }
    }
    Shape lines{.pen = pen};
    for (auto& [row, places] : crossings) {
        std::sort(places.begin(), places.end());
        const Point origin = across * (static_cast<double>(row) * spacing);
        for (std::size_t i = 1; i < places.size(); i += 2) {
            lines.contours.push_back({{origin + along * places[i - 1], origin + along * places[i]}});
        }
    }
    if (!lines.contours.empty()) layer.add(std::move(lines));
}

}  // namespace sponno
