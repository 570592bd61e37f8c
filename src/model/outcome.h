#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/allowance.h"
#include "model/edition.h"
#include "model/evidence.h"
#include "model/path.h"
#include "model/scene.h"

namespace sponno {

/// A part of an element's outcome that is not what the scene's `expect` says.
struct Mismatch {
    std::string field;  ///< A key of `expect`.
    std::string expected;
    std::string found;
    TextPlace place;
};

/// What a move does to a base other than by moving it of its own accord.
struct Effect {
    enum class Cause { pushed, conformed, destroyed };

    ElementId element = 0;
    Cause cause = Cause::pushed;
    Path path;  ///< It has no steps if the base is destroyed.
};
template <>
inline constexpr auto keywords<Effect::Cause> = word_list("pushed", "conformed", "destroyed");

/// What one element did, or tried to do.
struct MoveOutcome {
    std::size_t entry = 0;  ///< Index into the scene's `moves`.
    std::size_t bound = 0;  ///< Counted from 0.
    ElementId element = 0;
    std::shared_ptr<const Edition> edition;

    Verdict verdict = Verdict::legal;         ///< The umpire's, if the move has a `ruling`.
    Verdict solver_verdict = Verdict::legal;  ///< What `breaches`, `doubt` and `rule` are the grounds of.
    std::vector<Breach> breaches;             ///< One for each rule broken, the leading one first.
    std::optional<Breach> doubt;              ///< Why a rule that is not broken leaves the move undecided.
    std::optional<RuleId> rule;               ///< That of the leading breach, or else of the doubt.
    std::vector<Breach> warnings;             ///< Of rules that are too new for the scene's format.
    std::vector<RuleId> applied;
    Proof proof = Proof::exact;
    double resolution = 0;  ///< mm between the poses tried, when the proof is a search.
    bool played = false;    ///< Whether the element is left at the path's end: it stands, and is not a what-if.

    Path path;  ///< On an illegal move, the attempt.
    double distance = 0;
    Allowance allowance;
    std::vector<Patch> met;       ///< The marked ground that the path enters or starts in.
    std::vector<Effect> effects;  ///< Of a group's move, they are with its first element.
    /// In a column: the way on from the path's end to where the one ahead ends. The head has none.
    std::shared_ptr<const Path> track_ahead;

    // A spontaneous advance only.
    std::optional<TargetChoice> choice;
    bool tie_unchosen = false;  ///< The first listed of a tie was taken, because the owner named none.
    std::vector<Thing> stopped_by;
    std::optional<ElementId> held_up_by;  ///< One of its own group that stopped it, and was yet to move.
    std::optional<ElementId> aligned_with;
    /// The base in front of it, friend or enemy, if it ends squared up on one after it was stopped.
    std::optional<ElementId> squared_up_on;
    /// The friend that it supports, if that is why it stays or stops.
    std::optional<ElementId> supports;
    std::optional<Pose> unreduced_end;  ///< Where it would have ended but for the 10p reduction.
    double reduction = 0;               ///< mm taken off by that rule.
    std::optional<Path> proper_path;    ///< What it should have done, when a drawn advance is illegal.

    /// The enemy that it ends lined up in contact with, and that enemy's edge.
    std::optional<std::pair<ElementId, Edge>> contact;

    std::vector<Mismatch> mismatches;

    [[nodiscard]] bool ok() const { return mismatches.empty(); }
    [[nodiscard]] std::optional<ElementId> target() const { return choice ? choice->target : std::nullopt; }
};

/// The entry of the scene's `moves` that a move plays; or a plain move's, if it is none of them.
inline const Move& entry_of(const Scene& scene, const MoveOutcome& move) {
    static const Move plain;
    return move.entry < scene.moves.size() ? scene.moves[move.entry] : plain;
}

/// Whether a move is one of a group's, which moved as a body and shares its verdict.
inline bool in_a_body(const Scene& scene, const MoveOutcome& move) {
    const Move& entry = entry_of(scene, move);
    return entry.movers.size() > 1 && !entry.spontaneous();
}

/// Whether the verdict is the umpire's own, be it the solver's too or not.
inline bool is_overruled(const Scene& scene, const MoveOutcome& move) {
    return entry_of(scene, move).ruling && move.verdict != Verdict::unjudged;
}

/// The rule to cite for a move: the one broken, or else the most particular of those applied, unless it met only those
/// that any move does.
std::optional<RuleId> rule_that_mattered(const MoveOutcome& move);

/// For a move that is none of the scene's own.
inline constexpr std::size_t no_entry = ~std::size_t{0};

/// An enemy's edge that an element is near enough to by the ruler, and what comes of making for it.
struct ContactOption {
    ElementId enemy = 0;
    Edge edge = Edge::front;
    MoveOutcome move;  ///< Its `entry` is `no_entry`.
};

/// What the figures of one moment ask to be shown, by element.
struct Answers {
    std::map<ElementId, TargetChoice> choices;      ///< Whom it would advance on.
    std::map<ElementId, std::vector<Patch>> zones;  ///< The ground that it denies to its enemies.
    std::map<ElementId, std::vector<ContactOption>> options;
};

/// A scene played out: an outcome for each element of each move, in the order played.
struct Outcome {
    std::vector<MoveOutcome> moves;
    std::size_t last_bound = 0;
    std::map<std::size_t, Answers> answers;  ///< By how many of `moves` have been played.

    [[nodiscard]] bool ok() const {
        return std::all_of(moves.begin(), moves.end(), [](const MoveOutcome& move) { return move.ok(); });
    }
};

/// How many of `outcome.moves` have been played at the moment that a figure shows.
std::size_t moves_played(const Outcome& outcome, const Figure& figure);

/// An element as its own move leaves it, and as an effect does.
Element after_move(Element element, const Move& entry, const MoveOutcome& move);
Element after_effect(Element element, const Effect& effect);

/// The elements as they stand after the first `count` of `outcome.moves`, ready for the next. Nothing is solved again.
std::vector<Element> elements_after(const Scene& scene, const Outcome& outcome, std::size_t count);

}  // namespace sponno
