#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/edition.h"
#include "model/placement.h"

namespace sponno {

/// One step of a path as its author wrote it.
struct WrittenStep {
    StepKind kind = StepKind::forward;
    /// mm in the mover's own frame (x to its right, y ahead), for forward, back, shift and incline.
    Point travel;
    /// Degrees clockwise, from -180 to 180, for wheel and pivot. A wheel is about the front corner on that side.
    double angle = 0;
    Spot about = Spot::centre;  ///< For pivot.
    Placement placement;        ///< For direct.
};

struct Expectation {
    Verdict verdict = Verdict::legal;
    std::optional<RuleId> rule;
    std::optional<ElementId> target;
    std::optional<std::vector<Thing>> stopped_by;
    std::vector<RuleId> applied;
    std::optional<double> distance;
    std::optional<Placement> end;
    TextPlace place;  ///< Of `expect`, or of the move if it has none.
};

/// One entry of a scene's `moves`.
struct Move {
    /// One element, or a group's: front rank first, each from its left; as listed; or as `order` has them.
    std::vector<ElementId> movers;
    /// The group's name, or its elements' names joined by ", " for a list. Absent for a single element.
    std::optional<std::string> group;
    std::optional<Placement> to;  ///< For a group: of its front left element, or of the head of a contraction.
    std::optional<std::vector<WrittenStep>> path;
    bool spontaneous = false;
    std::optional<ElementId> contract;  ///< The head of the column.
    std::optional<ElementId> target;
    std::vector<ElementId> ignore;
    std::optional<Deviation> deviate;
    bool what_if = false;
    std::string caption;
    std::shared_ptr<const Edition> edition;  ///< The move's own `rules`, or else the scene's. Never null.
    Expectation expect;                      ///< For every mover that `expect_each` does not name.
    std::map<ElementId, Expectation> expect_each;
    TextPlace place;
    TextPlace caption_place;
};

}  // namespace sponno
