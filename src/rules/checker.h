#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/ground.h"

namespace sponno {

/// What the rules make of one element's path.
struct Judgement {
    std::vector<Breach> breaches;  ///< One for each rule broken, in the order in which a report leads with them.
    std::optional<Breach> doubt;   ///< A figure that the verdict needs, and that nobody gives.
    std::vector<Patch> met;
    std::vector<RuleId> applied;  ///< Those that had a say, beyond what any move meets.
    Allowance allowance;

    [[nodiscard]] bool legal() const { return breaches.empty() && !doubt; }
    /// Takes a breach in its place, unless its rule is already broken or is not judged.
    void add(const Rulebook& rules, std::optional<Breach> breach);
};

/// The one judge of a path, whether an author wrote it or the solver found it. For an element of a group it leaves out
/// what is for the group as a whole: `check_body`, and in a formation `check_length`.
Judgement check_path(const Ground& ground, const Path& path);

/// Whether the element may stand at `end`.
std::optional<Breach> check_rest(const Ground& ground, const Pose& end);

/// Whether a body of one element or more may end so.
std::vector<Breach> check_body(const Position& position, const Rulebook& rules, std::span<const Member> body);

/// Whether the element may set off.
std::vector<Breach> check_start(const Mover& mover);

/// move.distance, or the rule of the ground that lessened the judgement's allowance.
void check_length(const Mover& mover, const Path& path, Judgement& judgement);

/// move.end: a written path ends where its `to` says.
std::optional<Breach> check_stated_end(const Mover& mover, const Pose& end, const Pose& stated);

}  // namespace sponno
