#pragma once

#include <optional>
#include <set>
#include <vector>

#include "drawing/drawing.h"
#include "figure/phrases.h"
#include "geometry/motion.h"
#include "geometry/polygon.h"

// For this folder only.
namespace sponno {

/// What a label pays for covering each kind of thing. A mm of leader line costs a quarter.
namespace cover {
inline constexpr double faint_line = 2;
inline constexpr double hatching = 3;
inline constexpr double ghost = 4;
inline constexpr double line = 9;
inline constexpr double never = infinity;
}  // namespace cover

struct KeepClear {
    std::vector<Point> outline;  ///< Convex, or a line.
    double cost = 0;
    int line = 0;                     ///< The number of the stroke that it is a part of, or 0.
    std::optional<std::size_t> base;  ///< The element, if it is one's base.
};

/// Words that have yet to be given a place.
struct Label {
    enum class Fit {
        beside,    ///< Next to an anchor.
        across,    ///< Centred on an anchor, breaking its own line, or else next to it.
        pointing,  ///< Always on a leader line.
        within,    ///< On one of `inside`, or else left out.
        corner,    ///< At a corner of the picture.
    };

    Drawing words;               ///< With y down.
    std::vector<Point> anchors;  ///< The best first.
    Fit fit = Fit::beside;
    Colour colour = style::ink;  ///< Of its leader line and its box.
    int line = 0;
    bool boxed = false;
    bool backed = true;               ///< With white.
    double stand_off = 0;             ///< mm from the anchor at which a leader line starts.
    std::vector<Point> inside;        ///< Places to centre it on, which are better than any anchor.
    std::optional<std::size_t> home;  ///< The one element on whose base it may lie.
};

/// The words of a label, wrapped to a handy width.
Drawing label_words(const Phrases& phrases);
Drawing label_words(std::string text, Colour colour, const Font& font = style::label);

/// One panel in the making, in the table's coordinates, with y up.
struct Sketch {
    // The layers, from the bottom.
    Drawing ground, under, bases, marks, over, lettering;

    std::vector<KeepClear> keep_clear;
    std::vector<Label> labels;  ///< Earlier ones get the better places.
    std::set<int> barriers;     ///< The numbers of the strokes that outline ground which no base may stand on.
    Bounds bounds;
    int strokes = 0;
    style::Inks inks;
    double enlargement = 1;  ///< Of the lettering, for a picture that is to be reduced.
    bool overflows = false;  ///< Whether something is drawn beyond `bounds`, to be cut at the frame.

    /// How much heavier than usual its lines are. They need not grow as fast as the lettering does.
    [[nodiscard]] double weight() const { return std::sqrt(enlargement); }

    void reserve(Outline convex, double cost);
    /// Reserves the edges only. Returns the stroke's number.
    int reserve_line(Outline points, bool closed, double cost);

    /// An outline under the bases.
    void ghost(Outline outline, const Pen& pen, std::optional<Colour> tint = std::nullopt);
    /// A line over the bases, edged with white so that it shows on the dark ones.
    int stroke(std::vector<Point> points, const Pen& pen, bool closed = false);
    int arrow(std::vector<Point> points, const Pen& pen, double head_size = 1);
    /// A line that runs right across the picture, whatever its size. Labels keep off it about `near`.
    void endless_line(const Segment& line, const Segment& near, const Pen& pen);
    /// Words that are centred just here, whatever else is.
    void write(Drawing words, Point centre);
    /// A measured line, with its label.
    void dimension(const Segment& line, const Pen& pen, Drawing words);
    /// Parallel lines across a polygon, which may be concave.
    static void hatch(Drawing& layer, Outline polygon, double spacing, const Pen& pen, double bearing);

    void arrowhead(Point tip, Point direction, double size, Colour colour);
    /// The pen, at the sketch's weight.
    [[nodiscard]] Pen weighted(Pen pen) const;
};

/// mm. Outlines nearer to each other than this would only blur.
inline constexpr double least_apart = 2;

/// Where a point of a base goes in a rotation, without its start. No chord strays more than 0.02 mm from the arc.
void add_arc(std::vector<Point>& line, const Motion& motion, Point about, Point own);
double length_along(Outline line);
/// The point so many mm along a line.
Point point_along(Outline line, double mm);
/// Places along a line for its label, from the middle outwards.
std::vector<Point> anchors_along(Outline line, double length);

}  // namespace sponno
