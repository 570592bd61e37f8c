#include "rules/obstacle.h"

#include "model/tolerance.h"

namespace sponno {

double stray(Size size, const Pose& from, const Pose& pose) {
    const Corners before = Footprint{from, size}.corners();
    const Corners after = Footprint{pose, size}.corners();
    const Point right = from.right();
    double worst = 0;
    for (std::size_t i = 0; i < 4; ++i) worst = std::max(worst, std::abs(dot(after[i] - before[i], right)));
    return worst;
}

bool in_line_with(Size size, double facing, double friend_facing) {
    return std::abs(std::sin(radians(facing - friend_facing))) * size.width <= beyond_tolerance;
}

}  // namespace sponno
