#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/path.h"
#include "model/position.h"

namespace sponno {

/// group.column (page 17): a group one element wide, straight or bent, in which each touches the one ahead.
struct Column {
    std::vector<ElementId> order;  ///< From the head.
    std::vector<Path> tracks;      ///< For each but the head: the way to where the one ahead of it stands.

    [[nodiscard]] ElementId head() const { return order.front(); }
    [[nodiscard]] bool is_bent() const;
};

/// The way from one element to where another stands, if it is the next behind that one in a column.
std::optional<Path> track_between(const Position& position, ElementId behind, ElementId ahead);

/// Nothing unless there are two or more, and they all stand in one column.
std::optional<Column> column_of(const Position& position, std::span<const ElementId> members);

/// One element's part in a column's move.
struct Following {
    Path path;
    Path track_left;  ///< From its end to that of the one ahead.
};

/// In the column's order, each one's part as the head takes a path. Each wheels where the head did, and goes along the
/// track until it touches the one ahead.
std::vector<Following> follow(const Position& position, const Column& column, const Path& head);

}  // namespace sponno
