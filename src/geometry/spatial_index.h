#pragma once

#include <memory>
#include <vector>

#include "geometry/point.h"

namespace sponno {

/// Finds numbered things by their bounds, at a cost that barely grows with the number of distant ones.
class SpatialIndex {
public:
    SpatialIndex();
    SpatialIndex(const SpatialIndex& other);
    SpatialIndex(SpatialIndex&& other) noexcept;
    SpatialIndex& operator=(SpatialIndex other) noexcept;
    ~SpatialIndex();

    void insert(std::size_t id, const Bounds& bounds);
    /// `bounds` must be those that `id` was inserted with.
    void remove(std::size_t id, const Bounds& bounds);

    /// Those whose bounds meet `area`, in ascending order.
    [[nodiscard]] std::vector<std::size_t> within(const Bounds& area) const;
    /// The `count` whose bounds are nearest to `point`, in ascending order of id.
    [[nodiscard]] std::vector<std::size_t> nearest(Point point, std::size_t count) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

}  // namespace sponno
