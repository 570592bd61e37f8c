#pragma once

#include <span>

#include "model/outcome.h"
#include "model/position.h"
#include "rules/checker.h"
#include "solver/search/search.h"

namespace sponno {

/// A path with what the checker makes of it.
struct Judged {
    Path path;
    Judgement findings;
    Proof proof = Proof::exact;
    bool undecided = false;  ///< The search ran out of its budget, and no rule is certain to be broken.
};

/// One element's move, apart from where it goes.
struct Mover {
    const Position& position;
    ElementId id;
    const Edition& edition;
    std::span<const ElementId> companions{};  ///< Those that move with it.
    RuleSwitches rules{};
    std::size_t budget = search::default_budget;

    [[nodiscard]] const Element& element() const { return position[id]; }
    [[nodiscard]] Situation situation(const Bounds& area) const { return {position, id, edition, area, companions}; }
};

Judged judge_path(const Mover& mover, Path path);

/// Finds a legal path to `end`; or else an attempt that breaks as few rules as it can, so that those it does break are
/// the ones that forbid the move.
Judged find_way(const Mover& mover, const Pose& end);

}  // namespace sponno
