#pragma once

#include <string>
#include <vector>

#include "figure/moment.h"

// For this folder only: what a panel says, apart from how it is set.
namespace sponno {

/// One short sentence, for a panel that its author gave no caption.
std::string plain_caption(const Scene& scene, const Outcome& outcome, const Panel& panel);

VerdictSign sign_of(const Scene& scene, const MoveOutcome& move);

/// One line for all the elements that have the same verdict under the same rule. What is not legal comes first.
std::vector<VerdictLine> verdict_lines(const Scene& scene, const Outcome& outcome, const Panel& panel);

/// The grounds of the verdicts, a paragraph each. Those that hold for several elements are given once.
std::vector<std::string> reasons_for(const Scene& scene, const Outcome& outcome, const Panel& panel);

/// The position, for a reader who cannot see it.
std::string describe(const Moment& moment);

}  // namespace sponno
