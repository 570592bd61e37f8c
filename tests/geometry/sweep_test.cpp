#include "geometry/sweep.h"

#include <catch2/catch.hpp>

#include "support/random_tables.h"

using namespace sponno;

TEST_CASE("a slide meets a wall where arithmetic says it does") {
    const Sweep sweep(Motion::direct({{0, 0}, 0}, {{0, 100}, 0}), {40, 20});
    const Convex wall(std::array<Point, 2>{{{-50, 30}, {50, 30}}});
    const auto inside = sweep.overlap_intervals(wall, 0.1);
    REQUIRE(inside.size() == 1);
    CHECK(inside[0].begin == Approx(0.301));
    CHECK(inside[0].end == Approx(0.499));
}

TEST_CASE("a swinging corner finds a post that it only just clips") {
    // The rear right corner is sqrt(40^2 + 20^2) = 44.72 mm from the front left one.
    const Sweep sweep(Motion::rotation({{20, 0}, 0}, {0, 0}, -90), {40, 20});
    const auto post_at = [](double x) { return Convex(std::array<Point, 2>{{{x, 0}, {x + 5, 0}}}); };
    CHECK(sweep.overlaps(post_at(44.4), 0.1));
    CHECK_FALSE(sweep.overlaps(post_at(44.7), 0.1));
}

TEST_CASE("a sweep never passes a step in which dense sampling finds an overlap, nor invents one") {
    constexpr int samples = 1500;
    unsigned hits = 0;
    const unsigned count = testing::trials(1500);
    for (unsigned seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        testing::RandomTables random(seed);
        const Scene scene = random.table(2);
        const Size size = scene.elements[0].size;
        const Motion motion = placed_step(Position(scene), 0, scene.elements[0].pose, random.step()).swept();
        const Corners corners = scene.elements[1].footprint().corners();
        const Outline other = Outline(corners).first(random.chance(0.3) ? 2 : 4);
        const auto depth_at = [&](double t) { return penetration(Footprint{motion.at(t), size}.corners(), other); };

        std::optional<double> sampled;
        for (int i = 0; i <= samples && !sampled; ++i) {
            if (const double t = static_cast<double>(i) / samples; depth_at(t) > 0.1001) sampled = t;
        }
        const Sweep sweep(motion, size);
        const auto found = sweep.first_overlap(Convex(other), 0.1);
        if (sampled) {
            ++hits;
            REQUIRE(sweep.overlaps(Convex(other), 0.1));
            REQUIRE(found.value_or(2) <= *sampled);
        }
        if (found) REQUIRE(depth_at(*found) == Approx(0.1).margin(1e-3));
    }
    CHECK(hits > count / 10);
}
