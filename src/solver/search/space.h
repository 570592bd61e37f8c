#pragma once

#include <cstdint>
#include <span>

#include "rules/distance.h"
#include "rules/situation.h"

namespace sponno::search {

/// A pose with its front corners worked out.
struct Stance {
    Pose pose;
    Point left;
    Point right;
};

inline Travel ruler(const Stance& a, const Stance& b) { return {distance(a.left, b.left), distance(a.right, b.right)}; }

/// Lengths as whole ten-thousandths of a mm, so that rounding error cannot change the order of equal ones.
inline std::int64_t sort_key(double mm) { return static_cast<std::int64_t>(std::floor(mm * 1e4 + 0.37)); }

/// What a run of steps costs, and how it stands to the gaps that the mover starts in, which are one bit each.
struct Leg {
    Travel travel;
    std::uint64_t needs = 0;                  ///< It is legal only if the mover has not yet left these.
    std::uint64_t keeps = ~std::uint64_t{0};  ///< It stays in these throughout.

    [[nodiscard]] bool may_precede(const Leg& next) const { return (next.needs & ~keeps) == 0; }
    [[nodiscard]] Leg then(const Leg& next) const {
        return {travel + next.travel, needs | next.needs, keeps & next.keeps};
    }
};

using Steps = std::vector<Step>;

/// The ground that one search covers, with a fast test of single steps. It is held in the mover's own frame, mirrored
/// and ordered by its shape alone, so that a search goes the same way however the scene is placed or listed.
class Space {
public:
    /// Takes in whatever a move of up to `range` could meet.
    Space(const Situation& situation, const Pose& end, double range, bool gaps_bind);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const Stance& start() const { return start_; }
    [[nodiscard]] const Stance& end() const { return end_; }
    [[nodiscard]] Stance stance(const Pose& pose) const;
    /// The least that a move by way of a stance could cost.
    [[nodiscard]] double cost_via(const Stance& via) const {
        return (ruler(start_, via) + ruler(via, end_)).distance();
    }

    /// Bases and terrain edges, nearest first; and those with the pieces of the gaps between them.
    [[nodiscard]] std::vector<const Convex*> solids() const;
    [[nodiscard]] std::vector<const Convex*> shapes() const;

    [[nodiscard]] bool is_free(const Pose& pose) const;
    /// Nothing if the step collides or breaks the rule for gaps.
    [[nodiscard]] std::optional<Leg> try_step(const Step& step);
    [[nodiscard]] std::optional<Leg> try_steps(std::span<const Step> steps);
    /// How many steps have been tried, weighted by how crowded the ground is.
    [[nodiscard]] std::size_t work() const { return work_; }

    /// The same steps on the table.
    [[nodiscard]] Path to_table(const Steps& steps) const;

private:
    struct Region {
        std::vector<Convex> pieces;
        std::vector<double> passable_along;
        std::uint64_t bit = 0;  ///< Set for a gap that the mover starts in.
        bool holds_end = false;
    };

    void choose_hand(const Situation& situation, double reach);
    [[nodiscard]] Convex to_own(const Convex& shape) const;
    [[nodiscard]] Pose to_own(const Pose& pose) const;
    [[nodiscard]] Pose to_table(const Pose& pose) const;
    void add_region(std::vector<Region>& regions, std::span<const Convex> pieces,
                    std::span<const double> passable_along, double reach);
    [[nodiscard]] bool is_open(const Region& region, const Step& step, bool straight) const;
    [[nodiscard]] bool is_last(const Step& step) const;
    [[nodiscard]] bool just_enters(const Region& gap, const Step& step, const Sweep& sweep) const;
    [[nodiscard]] bool pass_gap(const Region& gap, const Step& step, const Sweep& sweep, bool binds, Leg& leg) const;

    Pose origin_;
    Pose table_end_;
    double hand_ = 1;  ///< -1 if the ground is mirrored.
    Size size_;
    Stance start_;
    Stance end_;
    GapRule gap_rule_;
    double depth_;
    std::vector<Region> solids_;
    std::vector<Region> gaps_;
    std::size_t last_blocker_ = 0;
    std::size_t work_ = 0;
};

}  // namespace sponno::search
