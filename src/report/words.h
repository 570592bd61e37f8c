#pragma once

#include <string>
#include <vector>

#include "model/outcome.h"
#include "model/scene.h"

namespace sponno {

/// A length or an angle as an umpire would say it: "81", "62.5". It never depends on the locale.
std::string figure_text(double value);

/// The name that a reader sees.
inline const std::string& shown_name(const Element& element) {
    return element.label.empty() ? element.name : element.label;
}

/// An element's name; or terrain's, with "the" if it is a common noun: "the wall", "Tiber".
std::string thing_words(const Scene& scene, Thing thing);

/// "A, B and C"
std::string list_words(const std::vector<std::string>& items);

/// "72 of 75 mm"
std::string distance_words(const MoveOutcome& move);

/// A rule and where to find it: "gap.straight, DBM 3.0 page 20" or "move.distance, a ruling".
std::string rule_reference(const Edition& edition, RuleId rule);

/// A few words to stand beside the tick or cross: "Legal", or "Illegal: too far".
std::string verdict_words(const MoveOutcome& move);

/// Why a candidate target does not count: "skirmisher, not ahead or near". Empty if it does count.
std::string ignored_words(Ignored ignored);

/// "forward 30 mm", "wheel left 26.2°"
std::string step_words(const Step& step);

/// "the 30.9 mm gap between X and Y"
std::string gap_words(const Scene& scene, const Gap& gap);

/// One rule broken, as a sentence.
std::string breach_words(const Scene& scene, const MoveOutcome& move, const Breach& breach);

/// A sentence or three that give the grounds of the verdict.
std::string reason(const Scene& scene, const MoveOutcome& move);

/// "150p for Wb(F) in DBM 3.0, not checked against the rulebook", or "set by the scene".
std::string allowance_words(const Scene& scene, const MoveOutcome& move);

/// What a verdict does not cover, as one sentence.
std::string not_judged_words(const Edition& edition);

}  // namespace sponno
