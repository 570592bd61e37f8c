#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/element.h"
#include "model/rule_id.h"

namespace sponno {

/// Ground that a rule marks out, such as a gap, as a report names it and a figure draws it.
struct Patch {
    RuleId rule;
    std::string_view kind = "ground";  ///< The start of the keys to its words in the edition's entry for the rule.
    std::vector<Thing> things;         ///< What it belongs to, or the two that it lies between.
    /// Convex pieces, of which one with two points is a line. There are none if it is on the table to be seen.
    std::vector<std::vector<Point>> pieces;
    std::optional<Segment> width;  ///< The line to measure it by, if its width is the point.
    bool started_in = false;       ///< It did not bind the mover, who began in it and never entered it afresh.
};

/// A rule broken, and where.
struct Breach {
    enum class When {
        standing,    ///< At the start or the end of the move, whatever the way between.
        on_the_way,  ///< Another way might not break it.
        spent,       ///< Where the allowance ran out.
        stated,      ///< `pose` is where the author said that the move would end.
    };

    RuleId rule;
    std::string_view how = "broken";  ///< The start of the keys to its words in the edition's entry for the rule.
    When when = When::standing;
    ElementId element = 0;       ///< Who broke it: in a group, perhaps not the element reported on.
    Pose pose;                   ///< Where that element stood at that instant.
    Point where;                 ///< The point on the table to mark.
    std::optional<Thing> other;  ///< What it hit or touched; for spontaneous.target, what it went for.
    std::optional<Patch> patch;  ///< The ground on which it happened.
    double amount = 0;           ///< mm too far, too short, off its line or from its stated end.
};

/// A breach by a base as a whole, marked at the middle of its front edge.
inline Breach breach_at(RuleId rule, std::string_view how, ElementId element, const Pose& pose) {
    return {.rule = rule, .how = how, .element = element, .pose = pose, .where = pose.at};
}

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
