#include "geometry/spatial_index.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace sponno {
namespace {

namespace bg = boost::geometry;
using TreePoint = bg::model::point<double, 2, bg::cs::cartesian>;
using TreeBox = bg::model::box<TreePoint>;
using Entry = std::pair<TreeBox, std::size_t>;
using RTree = bg::index::rtree<Entry, bg::index::quadratic<16>>;

TreeBox box_of(const Bounds& bounds) { return {{bounds.low.x, bounds.low.y}, {bounds.high.x, bounds.high.y}}; }

template <typename Query>
std::vector<std::size_t> sorted_ids(const RTree& tree, const Query& query) {
    std::vector<std::size_t> ids;
    tree.query(query, boost::make_function_output_iterator([&](const Entry& entry) { ids.push_back(entry.second); }));
    std::sort(ids.begin(), ids.end());
    return ids;
}

}  // namespace

struct SpatialIndex::Tree {
    RTree entries;
};

SpatialIndex::SpatialIndex() : tree_(std::make_unique<Tree>()) {}
SpatialIndex::SpatialIndex(const SpatialIndex& other) : tree_(std::make_unique<Tree>(*other.tree_)) {}
SpatialIndex::SpatialIndex(SpatialIndex&& other) noexcept = default;
SpatialIndex::~SpatialIndex() = default;

SpatialIndex& SpatialIndex::operator=(SpatialIndex other) noexcept {
    tree_.swap(other.tree_);
    return *this;
}

void SpatialIndex::insert(std::size_t id, const Bounds& bounds) { tree_->entries.insert(Entry{box_of(bounds), id}); }

void SpatialIndex::remove(std::size_t id, const Bounds& bounds) { tree_->entries.remove(Entry{box_of(bounds), id}); }

std::vector<std::size_t> SpatialIndex::within(const Bounds& area) const {
    return sorted_ids(tree_->entries, bg::index::intersects(box_of(area)));
}

std::vector<std::size_t> SpatialIndex::nearest(Point point, std::size_t count) const {
    return sorted_ids(tree_->entries, bg::index::nearest(TreePoint{point.x, point.y}, static_cast<unsigned>(count)));
}

}  // namespace sponno
