#include "geometry/point.h"

#include <catch2/catch.hpp>

using namespace sponno;

TEST_CASE("a heading is the sine and cosine of its bearing, and exact along the axes") {
    double worst = 0;
    for (int step = -8000; step <= 8000; ++step) {
        const double bearing = step * 0.137;
        const long double angle = bearing * std::numbers::pi_v<long double> / 180;
        const Point exact{static_cast<double>(std::sin(angle)), static_cast<double>(std::cos(angle))};
        worst = std::max(worst, distance(heading(bearing), exact));
    }
    CHECK(worst < 5e-16);
    CHECK(heading(0) == Point{0, 1});
    CHECK(heading(90) == Point{1, 0});
    CHECK(heading(-180) == Point{0, -1});
    CHECK(heading(630) == Point{-1, 0});
}
