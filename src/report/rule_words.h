#pragma once

#include <string>

#include "model/outcome.h"

namespace sponno {

// Each rule brings its own phrases in the edition. Where it has none, its title or its summary stands in.

/// One rule broken: a few words to follow "Illegal:", a few to label the place, and a sentence.
std::string breach_verdict(const Scene& scene, const MoveOutcome& move, const Breach& breach);
std::string breach_label(const Scene& scene, const MoveOutcome& move, const Breach& breach);
std::string breach_reason(const Scene& scene, const MoveOutcome& move, const Breach& breach);

/// A few words to label marked ground with: "gap 30.9 mm".
std::string patch_label(const Scene& scene, const Edition& edition, const Patch& patch);
/// A sentence on how a legal move fared there, or nothing.
std::string patch_remark(const Scene& scene, const MoveOutcome& move, const Patch& patch);
/// A sentence on what a rule did for a legal move, or nothing.
std::string applied_remark(const Scene& scene, const MoveOutcome& move, RuleId rule);

/// One of a rule's settings, in paces if that is how the edition gives it.
std::string setting_words(const Scene& scene, const Edition& edition, RuleId rule, std::string_view name);

}  // namespace sponno
