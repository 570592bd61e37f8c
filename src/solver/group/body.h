#pragma once

#include <optional>
#include <vector>

#include "model/move.h"
#include "model/wheeling.h"
#include "solver/find_way.h"

namespace sponno {

/// A group that moves as one. One element, the guide, stands for it: a path of the guide's gives those of the rest.
class Body {
public:
    Body(const Position& position, const Rulebook& rules, const std::vector<ElementId>& members);

    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const Rulebook& rules() const { return rules_; }
    [[nodiscard]] const std::vector<ElementId>& members() const { return members_; }
    /// The front left element.
    [[nodiscard]] ElementId guide() const { return guide_; }
    [[nodiscard]] const Pose& start() const { return position_[guide_].pose; }
    [[nodiscard]] const WheelPoints& wheel_points() const { return points_; }

    /// Each member's path, in the order of `members`.
    [[nodiscard]] std::vector<Path> paths(const Path& guide) const;
    [[nodiscard]] std::vector<Member> ends(const std::vector<Path>& paths) const;
    /// That of the member that goes furthest.
    [[nodiscard]] double distance(const std::vector<Path>& paths) const;

    /// Each member's part, against the slowest one's allowance. What is for `check_body` is left out.
    [[nodiscard]] std::vector<Judged> judge(const Path& guide) const;

private:
    [[nodiscard]] Path rigid_path(ElementId id, const Path& guide) const;

    const Position& position_;
    const Rulebook& rules_;
    const std::vector<ElementId>& members_;
    ElementId guide_;
    WheelPoints points_;
};

}  // namespace sponno
