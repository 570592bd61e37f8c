#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "drawing/font.h"
#include "geometry/point.h"

namespace sponno {

struct Colour {
    std::uint32_t rgb = 0;  ///< 0xRRGGBB
    double opacity = 1;
};

struct Pen {
    Colour colour;
    double width = 0.25;
    double dash = 0;  ///< The length of each dash, or 0 for a solid line.
    double space = 0;
    bool round = false;  ///< Ends and joins.
};

/// Straight lines through some points.
struct Contour {
    std::vector<Point> points;
    bool closed = false;
};

/// Filled, then stroked.
struct Shape {
    std::vector<Contour> contours;
    std::optional<Colour> fill;
    std::optional<Pen> pen;
};

/// One line of text.
struct Text {
    std::string text;
    Font font;
    Point at;  ///< The left end of its baseline.
    Colour colour;
    double angle = 0;  ///< Degrees clockwise, about `at`.
};

/// A box that stands for something which is not painted with the rest.
struct Region {
    enum class Kind { link, anchor, photo };

    Kind kind = Kind::link;
    std::string name;
    Point at;  ///< Its top left corner.
    double width = 0;
    double height = 0;
};

/// What is to be printed, on white: shapes in the order painted, and lettering, which no shape may be meant to hide.
/// Lengths are mm on the paper from its top left corner: x to the right and, unlike on the table, y down. It is a plain
/// value that any thread may render.
struct Drawing {
    using Item = std::variant<Shape, Text>;

    double width = 0;
    double height = 0;
    std::string title;
    std::string description;  ///< The picture in words, for those who cannot see it.
    std::vector<Item> items;
    std::vector<Region> regions;
    std::string language;  ///< Of its words, as a BCP 47 tag; may be empty.

    void add(Item item) { items.push_back(std::move(item)); }
    void fill(std::span<const Point> outline, Colour colour, std::optional<Pen> pen = std::nullopt);
    void outline(std::span<const Point> outline, const Pen& pen);
    void line(std::vector<Point> points, const Pen& pen);
    /// Takes over the items of `other`, scaled, with its origin at `at`.
    void place(Drawing other, Point at, double scale = 1);
    /// Grows to take `other` below what is there, unless `other` has no height.
    void stack(Drawing other, double space = 0, double indent = 0);
};

/// The corners of an upright rectangle.
std::vector<Point> rectangle(Point corner, double width, double height);
std::vector<Point> circle(Point centre, double radius);

}  // namespace sponno
