#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/edition.h"
#include "model/evidence.h"
#include "model/path.h"
#include "model/scene.h"

namespace sponno {

struct Allowance {
    enum class Source { edition, scene };

    double mm = 0;
    Source source = Source::edition;
    ElementId of = 0;       ///< Whose it is: in a group, the slowest element's.
    bool verified = false;  ///< Whether the edition's figure has been checked against a published source.
};

/// A part of an element's outcome that is not what the scene's `expect` says.
struct Mismatch {
    std::string field;  ///< A key of `expect`.
    std::string expected;
    std::string found;
    TextPlace place;
};

/// What one element did, or tried to do.
struct MoveOutcome {
    std::size_t entry = 0;  ///< Index into the scene's `moves`.
    ElementId element = 0;
    std::shared_ptr<const Edition> edition;

    Verdict verdict = Verdict::legal;
    std::vector<Breach> breaches;  ///< One for each rule broken, the leading one first.
    /// The leading rule broken; or spontaneous.no-target, which leaves a move undecided without being broken.
    std::optional<RuleId> rule;
    std::vector<RuleId> applied;
    Proof proof = Proof::exact;
    double resolution = 0;  ///< mm between the poses tried, when the proof is a search.
    bool played = false;    ///< Whether the element is left at the path's end: legal, and not a what-if.

    Path path;  ///< On an illegal move, the attempt.
    double distance = 0;
    Allowance allowance;
    std::vector<Gap> gaps;  ///< Those that the path enters or starts in.

    // A spontaneous advance only.
    std::optional<TargetChoice> choice;
    bool tie_unchosen = false;  ///< The first listed of a tie was taken, because the owner named none.
    std::vector<Thing> stopped_by;
    std::optional<ElementId> aligned_with;
    std::optional<Pose> unreduced_end;  ///< Where it would have ended but for the 10p reduction.
    double reduction = 0;               ///< mm taken off by that rule.
    std::optional<Path> proper_path;    ///< What it should have done, when a drawn advance is illegal.

    /// The enemy that it ends lined up in contact with, and that enemy's edge.
    std::optional<std::pair<ElementId, Edge>> contact;

    std::vector<Mismatch> mismatches;

    [[nodiscard]] bool ok() const { return mismatches.empty(); }
    [[nodiscard]] std::optional<ElementId> target() const { return choice ? choice->target : std::nullopt; }
};

/// Whether a move is one of a group's, which moved as a body and shares its verdict.
inline bool in_a_body(const Scene& scene, const MoveOutcome& move) {
    const Move& entry = scene.moves[move.entry];
    return entry.movers.size() > 1 && !entry.spontaneous;
}

/// One bound played out: an outcome for each element of each move, in the order played.
struct Outcome {
    std::vector<MoveOutcome> moves;

    [[nodiscard]] bool ok() const {
        return std::all_of(moves.begin(), moves.end(), [](const MoveOutcome& move) { return move.ok(); });
    }
};

}  // namespace sponno
