#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rules/distance.h"
#include "rules/zone.h"

namespace sponno {

/// What a run of steps costs, and what it asks of the steps round it.
struct Leg {
    Travel travel;
    double turned = 0;  ///< Degrees.
    // One bit for each zone that the mover starts in, and is free of until it leaves.
    std::uint64_t needs = 0;                  ///< It is legal only if the mover has not yet left these.
    std::uint64_t keeps = ~std::uint64_t{0};  ///< It stays in these throughout.
    // Once it has needed the leeway, all that follows must be within what is left of that.
    Travel reach_left{infinity, infinity};
    double turn_left = infinity;

    [[nodiscard]] bool may_precede(const Leg& next) const {
        return (next.needs & ~keeps) == 0 && next.travel.left <= reach_left.left &&
               next.travel.right <= reach_left.right && next.turned <= turn_left;
    }
    [[nodiscard]] Leg then(const Leg& next) const {
        const Travel left = reach_left - next.travel;
        return {travel + next.travel,
                turned + next.turned,
                needs | next.needs,
                keeps & next.keeps,
                {std::min(left.left, next.reach_left.left), std::min(left.right, next.reach_left.right)},
                std::min(turn_left - next.turned, next.turn_left)};
    }
};

/// Tests steps against zones one at a time, as a search needs. It is a little stricter than `Ground::judge`, so that
/// whatever it passes, that does too. It works in whichever frame its zones are given.
class StepTest {
public:
    struct Terms {
        Size size;
        Pose start;
        Pose end;
        std::optional<Leeway> leeway;
        std::optional<Track> track;  ///< To be kept to.
        /// mm further that a step may go into every zone. With any, what passes need not be legal.
        double slack = 0;
    };

    StepTest(std::vector<Zone> zones, Terms terms);

    [[nodiscard]] const std::vector<Zone>& solids() const { return solids_; }
    /// The pieces of every zone, those of solids first.
    [[nodiscard]] std::vector<const Convex*> shapes() const;
    [[nodiscard]] const std::optional<Track>& track() const { return terms_.track; }

    /// Whether a path could pass through a pose without interpenetrating.
    [[nodiscard]] bool is_free(const Pose& pose) const;
    /// Whether the start or the end is in a zone that admits no step at all, which proves that there is no path.
    [[nodiscard]] bool is_sealed() const;

    /// Nothing if a zone forbids the step.
    [[nodiscard]] std::optional<Leg> try_step(const Step& step);
    [[nodiscard]] std::optional<Leg> try_steps(std::span<const Step> steps);

    /// How many steps have been tried, weighted by how crowded the ground is.
    [[nodiscard]] std::size_t work() const { return work_; }

private:
    /// A zone that is not solid.
    struct Region {
        Zone zone;
        Bounds bounds;
        std::uint64_t bit = 0;  ///< Set for one that the mover starts in, and is free of until it leaves.
        bool holds_end = false;
    };

    [[nodiscard]] bool is_closing(const Pose& pose) const;
    [[nodiscard]] bool just_enters(const Region& region, const Attempt& attempt) const;
    [[nodiscard]] bool passes(const Region& region, const Attempt& attempt, Leg& leg) const;
    [[nodiscard]] bool yields(const Zone& zone, const Attempt& attempt);
    [[nodiscard]] bool can_close(const Attempt& attempt, Leg& leg) const;

    Terms terms_;
    double depth_;
    std::vector<Zone> solids_;
    std::vector<Region> regions_;
    std::vector<const Zone*> yielded_;  ///< To the step in hand.
    std::size_t last_blocker_ = 0;
    std::size_t work_ = 0;
};

}  // namespace sponno
