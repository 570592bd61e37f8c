#pragma once

#include <string>
#include <vector>

#include "model/outcome.h"

namespace sponno {

/// A figure for a program or a programmer: "81", "62.5". It never depends on the locale or the edition.
std::string figure_text(double value);

/// The name that a reader sees.
inline const std::string& shown_name(const Element& element) {
    return element.label.empty() ? element.name : element.label;
}

/// An element's name; or terrain's, with "the" if it is a common noun: "the wall", "Tiber".
std::string thing_words(const Scene& scene, Thing thing);

/// "72 of 75 mm"
std::string distance_words(const Scene& scene, const MoveOutcome& move);

/// What a rule rests on: "DBM 3.0 page 20", "a ruling" or "recalled, not checked".
std::string source_words(const Wording& words, const Edition& edition, RuleId rule);
/// For an author: "gap.straight, DBM 3.0 page 20".
std::string rule_reference(const Edition& edition, RuleId rule);
/// For a reader: "Straight in a gap, DBM 3.0 page 20".
std::string rule_citation(const Scene& scene, const MoveOutcome& move, RuleId rule);
/// The edition's entry for a rule, in the scene's language.
const EditionRule& rule_as_told(const Scene& scene, const Edition& edition, RuleId rule);

/// "legal"
std::string verdict_name(const Wording& words, Verdict verdict);
/// A few words to stand beside the mark: "Legal", "Illegal: too far" or "Umpire's ruling: legal".
std::string verdict_words(const Scene& scene, const MoveOutcome& move);

/// Why a candidate target does not count: "skirmisher, not ahead or near". Empty if it does count.
std::string ignored_words(const Wording& words, Ignored ignored);

/// "front", "left flank"
std::string edge_words(const Wording& words, Edge edge);

/// "forward 30 mm", "wheel left 26.2°"
std::string step_words(const Ruler& ruler, const Step& step);

/// A sentence or three that give the grounds of the verdict.
std::string reason(const Scene& scene, const MoveOutcome& move);

/// "150p for Wb(F) in DBM 3.0, not checked against the rulebook", or "set by the scene".
std::string allowance_words(const Scene& scene, const MoveOutcome& move);

/// "Waived: Threat zones.", for the rules that the scene and this move waive; or nothing.
std::string waived_words(const Scene& scene, const Move& move);

/// What the verdicts do not cover: the edition's own list, and the rules that it or the scene leaves out.
std::vector<std::string> not_judged(const Scene& scene);
/// The same as one sentence, or nothing. For an edition alone, it is as in a scene of the newest format.
std::string not_judged_words(const Scene& scene);
std::string not_judged_words(const Edition& edition);

}  // namespace sponno
