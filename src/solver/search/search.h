#pragma once

#include "rules/ground.h"

namespace sponno::search {

/// How much a search may do before it gives up, in steps tried. It counts no time, so a verdict is the same on every
/// machine. Only very crowded ground uses it up.
inline constexpr std::size_t default_budget = 400'000;

/// mm. Poses whose front corners are nearer than this count as one, apart from those made from obstacles' edges.
inline constexpr double resolution = 1.0;

enum class Effort {
    slight,    ///< Enough to show a way that is too long in any case.
    quick,     ///< Enough to find which rule is in the way.
    keen,      ///< Enough for troops to give up a charge, which needs no rare contortion.
    thorough,  ///< Enough to say that there is no path.
};

struct Request {
    Pose end;
    double limit = 0;  ///< mm
    Effort effort = Effort::thorough;
    std::size_t budget = default_budget;
    bool cheapest = false;  ///< Whether a shorter path is better than a plainer one.
};

struct Result {
    std::optional<Path> path;      ///< Within the limit. The ground's own judge admits it.
    std::optional<Path> too_long;  ///< Otherwise, the shortest such path that was seen beyond the limit.
    bool finished = true;          ///< False if the budget ran out first, or the judge refused a path found.
    bool proved = false;           ///< Whether it is certain that there is no path.
};

/// The area that a `Ground` must cover for a search up to `limit`.
Bounds area_to_search(const Element& mover, double limit);

/// Looks for a way for the mover from where it stands to an end that overlaps nothing.
Result find_path(const Ground& ground, const Request& request);

}  // namespace sponno::search
