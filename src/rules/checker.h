#pragma once

#include "rules/situation.h"

namespace sponno {

/// Which rules are switched on.
struct RuleSwitches {
    bool gaps = true;
    bool distance = true;
    bool contact = true;
};

struct Judgement {
    std::vector<Breach> breaches;  ///< In the order in which a report leads with them.
    std::vector<Gap> gaps;

    [[nodiscard]] bool legal() const { return breaches.empty(); }
};

/// The one judge of a path, whether an author wrote it or the solver found it.
Judgement check_path(const Situation& situation, const Path& path, RuleSwitches rules = {});

/// move.once
std::optional<Breach> check_once(const Position& position, ElementId id);

/// move.end: a written path ends where its `to` says.
std::optional<Breach> check_end(const Position& position, ElementId id, const Pose& end, const Pose& stated);

}  // namespace sponno
