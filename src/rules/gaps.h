#pragma once

#include "rules/situation.h"

namespace sponno {

struct GapFinding {
    std::vector<Gap> met;
    std::optional<Breach> breach;
};

/// The edition's rule for gaps: gap.straight (DBM 3.0, page 20) or gap.entry.
RuleId gap_rule(const Edition& edition);

GapFinding check_gaps(const Situation& situation, const Path& path);

}  // namespace sponno
