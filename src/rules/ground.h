#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "rules/rule.h"

namespace sponno {

/// What the zones make of the way that a path takes.
struct Passage {
    std::vector<Breach> breaches;  ///< The earliest for each rule.
    std::vector<Patch> met;
    std::optional<RuleId> leeway;  ///< The rule without whose leeway more would be broken.
};

/// The zones of every rule in force, for one mover in one area: the one mechanism that enforces them.
class Ground {
public:
    /// How far a step straight ahead can go, and what stops it there.
    struct Run {
        double distance = 0;
        std::vector<Thing> blockers;  ///< All that it would meet at once.
    };

    Ground(const Mover& mover, const Bounds& area, std::optional<Pose> end = std::nullopt);

    [[nodiscard]] const Situation& situation() const { return *situation_; }
    [[nodiscard]] Size size() const { return situation_->size(); }
    [[nodiscard]] const std::vector<Zone>& zones() const { return markings_.zones; }
    [[nodiscard]] std::optional<Leeway> leeway(const Pose& end) const;

    [[nodiscard]] Passage judge(const Path& path) const;
    /// Whether no zone forbids a path. Its length and its end are left aside.
    [[nodiscard]] bool admits(const Path& path) const;

    /// For a move along this path: a track's, or the least cap that it meets, or else that in the open.
    [[nodiscard]] Allowance allowance_for(const Path& path) const;
    /// mm. No move here has a greater allowance.
    [[nodiscard]] double greatest_allowance() const;
    /// As much of a path as its allowance pays for, with `slack` mm to spare. It stops short of slow ground that it
    /// has gone too far to enter.
    [[nodiscard]] Path affordable(const Path& path, double slack = 0) const;

    /// Straight ahead from the end of a path, for at most `range`, to the first thing that it may not pass.
    [[nodiscard]] Run clear_run(const Path& path, double range) const;
    /// The same, but never ending on a base that it could only pass through.
    [[nodiscard]] Run run_to_a_halt(const Path& path, double range) const;

    /// The rules that have zones here other than solids, each once.
    [[nodiscard]] std::vector<RuleId> liftable() const;
    /// The same ground without those rules' zones, to find which is to blame.
    [[nodiscard]] Ground without(std::span<const RuleId> rules) const;

    /// Ground on which every path has the same allowance, or a greater one. Each legal move to `end` lies on one of
    /// these. Those that need no missing figure come first, and then the greatest allowance.
    struct Tier;
    [[nodiscard]] std::vector<Tier> tiers(const Pose& end) const;
    /// On a tier that keeps to a track.
    [[nodiscard]] const Track* required_track() const { return required_ ? &markings_.tracks[*required_] : nullptr; }

private:
    [[nodiscard]] const Track* track_of(const Path& path) const;

    std::shared_ptr<const Situation> situation_;
    Markings markings_;
    std::optional<std::size_t> required_;
};

struct Ground::Tier {
    Ground ground;
    double allowance = 0;
};

}  // namespace sponno
