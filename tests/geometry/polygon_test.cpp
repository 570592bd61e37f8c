#include "geometry/polygon.h"

#include <catch2/catch.hpp>

#include "geometry/spatial_index.h"

using namespace sponno;

namespace {

std::vector<Point> square(double x, double y, double side) {
    return {{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}};
}

}  // namespace

TEST_CASE("two squares overlap by the least that would part them") {
    CHECK(penetration(square(0, 0, 10), square(7, 1, 10)) == Approx(3));
    CHECK(penetration(square(0, 0, 10), square(10, 0, 10)) == Approx(0).margin(1e-12));
    CHECK(penetration(square(0, 0, 10), std::vector<Point>{{8, -5}, {8, 15}}) == Approx(2));
}

TEST_CASE("the clearance between squares set corner to corner is the diagonal between them") {
    CHECK(clearance(square(0, 0, 10), square(13, 14, 10)) == Approx(5));
    CHECK(clearance(square(0, 0, 10), square(2, 2, 3)) == 0);
}

TEST_CASE("a point in the notch of a concave outline is outside it") {
    const std::vector<Point> notched{{0, 0}, {30, 0}, {30, 30}, {20, 30}, {20, 10}, {10, 10}, {10, 30}, {0, 30}};
    CHECK(contains(notched, {5, 20}));
    CHECK_FALSE(contains(notched, {15, 20}));
    CHECK_FALSE(self_crossing(notched));
}

TEST_CASE("an outline that crosses or doubles back on itself is found out") {
    CHECK(self_crossing(std::vector<Point>{{0, 0}, {10, 10}, {10, 0}, {0, 10}}) ==
          std::pair<std::size_t, std::size_t>{0, 2});
    CHECK(self_crossing(std::vector<Point>{{0, 0}, {10, 0}, {5, 0}}));
}

TEST_CASE("the hull of points on a line is its two ends, whichever way it runs") {
    const Point along = heading(GENERATE(0.0, 1e-9, 37.0, 90.0));
    const std::vector<Point> hull = convex_hull({along * 3, along * 9, Point{}, along * 5});
    REQUIRE(hull.size() == 2);
    CHECK(distance(hull[0], hull[1]) == Approx(9));
}

TEST_CASE("an index forgets what is removed from it") {
    SpatialIndex index;
    for (std::size_t i = 0; i < 100; ++i) index.insert(i, bounds_of(square(20.0 * static_cast<double>(i), 0, 10)));
    index.remove(3, bounds_of(square(60, 0, 10)));
    CHECK(index.within({{45, 0}, {85, 5}}) == std::vector<std::size_t>{2, 4});
    CHECK(index.nearest({65, 5}, 2) == std::vector<std::size_t>{2, 4});
}
