#pragma once

#include "rules/checker.h"
#include "solver/search/search.h"

namespace sponno {

/// A path with what the checker makes of it.
struct Judged {
    Path path;
    Judgement judgement;
    Proof proof = Proof::exact;
    bool unfinished = false;  ///< The search could not finish, and no rule is certain to be broken.
};

Judged judge_path(const Mover& mover, Path path);

/// The ground that any move within the mover's allowance could cover.
Ground ground_within_reach(const Mover& mover, std::optional<Pose> end = std::nullopt);

/// Searches for a way to `request.end` that its own allowance pays for. The request's limit is not used.
search::Result find_affordable_path(const Ground& ground, search::Request request);

/// Finds a legal path to `end`; or else an attempt that breaks as few rules as it can, so that those it does break are
/// the ones that forbid the move.
Judged find_way(const Mover& mover, const Pose& end, std::size_t budget = search::default_budget);

}  // namespace sponno
