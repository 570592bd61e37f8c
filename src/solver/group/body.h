#pragma once

#include <optional>
#include <vector>

#include "model/move.h"
#include "model/wheeling.h"
#include "rules/groups/column.h"
#include "solver/find_way.h"

namespace sponno {

/// A group that moves as one, keeping its shape or following its head in column. One element, the guide, stands for it:
/// a path of the guide's gives those of the rest.
class Body {
public:
    Body(const Position& position, const Rulebook& rules, const std::vector<ElementId>& members);

    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const Rulebook& rules() const { return rules_; }
    [[nodiscard]] const std::vector<ElementId>& members() const { return members_; }
    [[nodiscard]] bool is_column() const { return column_.has_value(); }
    /// The front left element, or the head of a column.
    [[nodiscard]] ElementId guide() const { return guide_; }
    [[nodiscard]] std::size_t guide_index() const { return guide_index_; }
    [[nodiscard]] const Pose& start() const { return position_[guide_].pose; }
    [[nodiscard]] const WheelPoints& wheel_points() const { return points_; }

    /// Each member's path, in the order of `members`.
    [[nodiscard]] std::vector<Path> paths(const Path& guide) const;
    [[nodiscard]] std::vector<Member> ends(const std::vector<Path>& paths) const;
    [[nodiscard]] Mover mover(ElementId id, std::span<const Member> party) const;
    /// That of the member that goes furthest, or of the head of a column.
    [[nodiscard]] double distance(const std::vector<Path>& paths) const;

    /// The body's, given each member's for its own path.
    [[nodiscard]] Allowance allowance(const std::vector<Allowance>& own) const;
    /// Each member's part, against the slowest one's allowance. What is for `check_body` is left out.
    [[nodiscard]] std::vector<Judged> judge(const Path& guide) const;

    /// After that path, each member's way on to the one ahead of it; all null unless it is a column.
    [[nodiscard]] std::vector<std::shared_ptr<const Path>> tracks_left(const Path& guide) const;

private:
    [[nodiscard]] bool follows(const Path& guide) const;
    [[nodiscard]] Path rigid_path(ElementId id, const Path& guide) const;

    const Position& position_;
    const Rulebook& rules_;
    const std::vector<ElementId>& members_;
    std::optional<Column> column_;
    ElementId guide_;
    std::size_t guide_index_ = 0;
    std::vector<std::size_t> places_;  ///< For each of a column, from the head: its index in `members`.
    WheelPoints points_;
};

}  // namespace sponno
