#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "geometry/sweep.h"
#include "model/allowance.h"
#include "model/evidence.h"
#include "model/path.h"

namespace sponno {

/// A kind of step that a zone lets a base make in it.
struct Way {
    enum class Course {
        any,
        straight,  ///< Ahead or back.
        ahead,
        sideways,
    };

    Course course = Course::any;
    /// The bearing that the base must face, to within so many degrees; or, with `or_opposite`, face away from.
    std::optional<double> facing;
    double within = 0;
    bool or_opposite = false;
    /// Ground that part of the base must be on, from the moment that the step is in the zone until it ends.
    std::optional<Convex> lane;
    /// To such a step the zone is not there at all, so a report says nothing of it.
    bool unnoticed = false;

    /// Straight through a friend that faces so, by a base of that width.
    static Way through(double facing, double width);
};

/// Ground on which a rule restricts one mover. A base is in it while any part is more than the tolerance into a piece.
struct Zone {
    /// How far a part of a move that has some `Leeway` may go into it.
    enum class Yields { never, a_little, wholly };

    RuleId rule;
    std::string_view how = "broken";  ///< As in `Breach`.
    std::vector<Convex> pieces;
    std::vector<Way> admits;  ///< None, if it may not be entered.

    bool solid = false;             ///< A thing on the table: a base stops flush against it and cannot rest on it.
    bool straight_through = false;  ///< It also admits a stay that keeps to one straight line, taken as a whole.
    bool free_until_left = false;   ///< It does not bind a mover that starts in it, until that has left.
    Yields yields = Yields::never;
    std::optional<Allowance> cap;  ///< On the whole of a move that is ever in it.

    std::optional<Thing> thing;
    std::shared_ptr<const Patch> patch;  ///< What to report and draw, if it is not plain to see.

    [[nodiscard]] bool admits_anything() const;
    [[nodiscard]] bool holds(const Box& base, double depth) const;
    /// Whether a base is ever more than `depth` into it.
    [[nodiscard]] bool is_met(const Sweep& sweep, double depth) const;
};

/// The latitude given to the closing part of a move, because of where it ends.
struct Leeway {
    RuleId rule;
    double reach = 0;  ///< mm that each front corner may go in that part.
    double turn = 0;   ///< Degrees that it may turn.
    double brush = 0;  ///< mm that it may go into a zone that yields a little.
};

/// Lines that give an allowance of their own, whatever the ground, to a move whose front edge never leaves them.
struct Track {
    std::vector<Segment> lines;
    Allowance allowance;
    std::shared_ptr<const Patch> patch;

    /// `slack` is how far from a line the front edge may be.
    [[nodiscard]] bool holds(const Pose& pose, double width, double slack) const;
    [[nodiscard]] bool holds(const Step& step, double width, double slack) const;
};

/// The furthest that a corner of the base at `pose` is from the line that it would keep to by going straight ahead or
/// back from `from`.
double stray(Size size, const Pose& from, const Pose& pose);

/// One step, as the ways of a zone look at it.
struct Attempt {
    const Step& step;
    const Sweep& sweep;
    Size size;
    bool straight;      ///< Whether it keeps to its line closely enough.
    double lane_depth;  ///< mm that it must be into a lane.
};

/// The way by which a zone admits a step that is in it from the fraction `entered` on; or null.
const Way* admitting_way(const Zone& zone, const Attempt& attempt, double entered);

}  // namespace sponno
