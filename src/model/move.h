#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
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
    std::map<ElementId, Placement> others;  ///< Where other bases stand afterwards.
    TextPlace place;                        ///< Of `expect`, or of the move if it has none.
};

/// One element's move; or that of a group which keeps its shape, or follows its head in column.
struct TacticalMove {};

struct Contraction {
    ElementId head = 0;
};

struct Expansion {
    enum class Way { left, right, both, widest };
    /// The ranks as the author sets them out, each from the left, with empty places.
    using Ranks = std::vector<std::vector<std::optional<ElementId>>>;

    std::variant<Way, Ranks> into;
};
template <>
inline constexpr auto keywords<Expansion::Way> = word_list("left", "right", "both", "widest");

/// What the owner decides in a spontaneous advance.
struct SpontaneousAdvance {
    std::optional<ElementId> target;
    std::vector<ElementId> ignore;
    std::optional<Deviation> deviate;
    bool ordered = false;  ///< Whether the author gave an `order`.
};

struct OutcomeMove {
    CombatOutcome outcome = CombatOutcome::recoil;
};

struct NewBound {};

using Action = std::variant<TacticalMove, Contraction, Expansion, SpontaneousAdvance, OutcomeMove, NewBound>;

/// What the umpire says of a move, whatever the solver finds.
struct Ruling {
    Verdict verdict = Verdict::unjudged;
    std::string because;
    std::string page;
};

/// One entry of a scene's `moves`.
struct Move {
    /// One element, or a group's: front rank first, each from its left; as listed; or as `order` has them.
    /// A new bound has none.
    std::vector<ElementId> movers;
    /// The group's name, or its elements' names joined by ", " for a list. Absent for a single element.
    std::optional<std::string> group;
    Action action;

    std::optional<Placement> to;  ///< For a group: of its front left element, or of the head of a column.
    std::optional<std::vector<WrittenStep>> path;

    std::vector<RuleId> waive;  ///< Besides the scene's.
    std::optional<Ruling> ruling;
    bool what_if = false;
    std::string caption;
    std::shared_ptr<const Edition> edition;  ///< The move's own `rules`, or else the scene's. Never null.
    Expectation expect;                      ///< For every mover that `expect_each` does not name.
    std::map<ElementId, Expectation> expect_each;
    TextPlace place;
    TextPlace caption_place;

    /// Its action, if that is of this kind.
    template <typename Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&action);
    }
    [[nodiscard]] bool spontaneous() const { return as<SpontaneousAdvance>() != nullptr; }
};

}  // namespace sponno
