#pragma once

#include <optional>
#include <vector>

#include "model/element.h"

namespace sponno {

/// Ground between two obstacles that are less than a base width apart.
struct Gap {
    Thing first;
    Thing second;
    Segment narrowest;
    /// Convex pieces, of which one with two points is a line. Only concave terrain needs more than one.
    std::vector<std::vector<Point>> pieces;
    bool started_in = false;  ///< The mover began in it, and never entered it afresh.
};

/// How a move went wrong, within its rule.
enum class Fault {
    none,
    ends_overlapping,  ///< move.collision
    walled_off,        ///< move.collision: no way round exists
    not_a_group,       ///< group.shape: not in edge and corner contact, facing one way
    not_a_group_step,  ///< group.shape: neither straight ahead nor a wheel
    head_not_leading,  ///< group.shape: another of the group is directly ahead of the column's head
    stopped_short,     ///< spontaneous.full-distance
    off_course,        ///< spontaneous.full-distance: not directly towards the target
    needless_shift,    ///< spontaneous.contact: a shift, incline or pivot with no contact
    missed_contact,    ///< spontaneous.contact or .full-distance: it could reach its target
    leaves_contact,    ///< spontaneous.full-distance: its front edge was already in contact
};

/// A rule broken, and where.
struct Breach {
    RuleId rule = RuleId::move_once;
    Fault fault = Fault::none;
    ElementId element = 0;       ///< Who broke it: in a group, perhaps not the element reported on.
    Pose pose;                   ///< Where that element stood at that instant.
    Point where;                 ///< The point on the table to mark.
    std::optional<Thing> other;  ///< What it hit or touched; for spontaneous.target, what it went for.
    std::optional<Gap> gap;      ///< For the gap rules.
    double amount = 0;           ///< mm too far, too short, off its line or from its stated end.
};

enum class Ignored { no, skirmisher, hidden, author };

struct Candidate {
    ElementId element = 0;
    Segment line;  ///< Between the furthest front corners, the mover's first.
    Ignored ignored = Ignored::no;

    [[nodiscard]] double distance() const { return line.length(); }
};

/// The route to the nearest enemy baggage.
struct BaggageRoute {
    ElementId baggage = 0;
    Segment route;  ///< Centre to centre.
    Corners corridor;
    bool visible = true;
    std::optional<std::size_t> screen;  ///< The terrain that hides it, if that is why it is not visible.
    std::vector<ElementId> blockers;    ///< Known enemy in the corridor, nearest first; the first few.

    [[nodiscard]] bool open() const { return visible && blockers.empty(); }
};

/// Whom an element would advance on, and why.
struct TargetChoice {
    Pose from;                        ///< Where the mover stood.
    std::optional<ElementId> target;  ///< Absent if there is no candidate.
    std::vector<ElementId> closest;   ///< All that the owner may choose among: more than one in a tie.
    /// Nearest first. On a crowded table, only the nearest few and those in `closest`.
    std::vector<Candidate> candidates;
    std::optional<BaggageRoute> baggage;
    Corners strip_ahead;              ///< Where skirmishers count, as far as the furthest candidate that is one.
    std::vector<Point> near_zone;     ///< The outline of the ground within a base width of the flanks and rear.
    bool skirmishers_judged = false;  ///< Whether a skirmisher is the target, or was ignored though nearer.
};

}  // namespace sponno
