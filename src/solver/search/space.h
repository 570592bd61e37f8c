#pragma once

#include <cstdint>
#include <vector>

#include "rules/ground.h"
#include "rules/step_test.h"

namespace sponno::search {

/// A pose with its front corners worked out.
struct Stance {
    Pose pose;
    Point left;
    Point right;
};

inline Travel ruler(const Stance& a, const Stance& b) { return {distance(a.left, b.left), distance(a.right, b.right)}; }

/// Lengths as whole ten-thousandths of a mm, so that rounding error cannot change the order of equal ones.
inline std::int64_t sort_key(double mm) {
    // Scenes are full of round figures, which must not fall where one key gives way to the next.
    constexpr double off_round_figures = 0.37;
    return static_cast<std::int64_t>(std::floor(mm * 1e4 + off_round_figures));
}

using Steps = std::vector<Step>;

/// The mover's own frame, mirrored so that the ground leans to the right.
struct Frame {
    Pose origin;
    double hand = 1;  ///< -1 if the ground is mirrored.

    [[nodiscard]] Point to_own(Point point) const;
    [[nodiscard]] Pose to_own(const Pose& pose) const;
    [[nodiscard]] Convex to_own(const Convex& shape) const;
    [[nodiscard]] Pose to_table(const Pose& pose) const;
};

/// The ground that one search covers. It is held in a `Frame`, and ordered by its shape alone, so that a search goes
/// the same way however the scene is placed or listed.
class Space : public StepTest {
public:
    /// Takes in whatever a move of up to `range` could meet. `slack` is as in `Terms`.
    Space(const Ground& ground, const Pose& end, double range, double slack = 0);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const Stance& start() const { return start_; }
    [[nodiscard]] const Stance& end() const { return end_; }
    [[nodiscard]] Stance stance(const Pose& pose) const;

    /// The least that a move by way of a stance could cost.
    [[nodiscard]] double cost_via(const Stance& via) const {
        return (ruler(start_, via) + ruler(via, end_)).distance();
    }

    /// The same steps on the table.
    [[nodiscard]] Path to_table(const Steps& steps) const;

private:
    Space(const Ground& ground, const Pose& end, double reach, double slack, const Frame& frame);

    Frame frame_;
    Pose table_end_;
    Size size_;
    Stance start_;
    Stance end_;
};

}  // namespace sponno::search
