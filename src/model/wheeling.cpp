#include "model/wheeling.h"

#include "model/tolerance.h"

namespace sponno {
namespace {

/// The turn between two bearings in one direction, if that is at most half a circle.
std::optional<double> turn_towards(double from, double to, double direction, double slack) {
    const double turn = normal_bearing((to - from) * direction + slack) - slack;
    if (turn > 180 + negligible) return std::nullopt;
    return std::clamp(turn, 0.0, 180.0) * direction;
}

}  // namespace

void add_wheel(Path& path, const WheelPoints& points, double angle) {
    if (std::abs(angle) < negligible) return;
    const Pose from = path.end();
    path.steps.push_back({StepKind::wheel, Motion::rotation(from, from.to_table(points.for_angle(angle)), angle)});
}

std::vector<Path> ways_with_one_wheel(const Pose& from, const Pose& to, const WheelPoints& points) {
    const double angle = turn_between(from.facing, to.facing);
    const Point between = to.to_table(points.for_angle(angle)) - from.to_table(points.for_angle(angle));
    std::vector<Path> paths;
    const auto add = [&](double before, double wheel, double after) {
        Path& path = paths.emplace_back(Path{from});
        add_forward(path, before);
        add_wheel(path, points, wheel);
        add_forward(path, after);
    };
    add(from.to_own(to.at).y, 0, 0);
    add(0, angle, 0);
    add(0, angle, dot(between, to.forward()));
    add(dot(between, from.forward()), angle, 0);
    if (const double skew = cross(from.forward(), to.forward()); std::abs(skew) > 1e-6) {
        add(cross(between, to.forward()) / skew, angle, cross(from.forward(), between) / skew);
    }
    return paths;
}

std::vector<Path> wheel_straight_wheel(const Pose& from, const Pose& to, const WheelPoints& points, double slack) {
    const double angle_slack = negligible + degrees(slack / distance(points.left, points.right));
    std::vector<Path> paths;
    for (const double first : {1.0, -1.0}) {
        for (const double second : {1.0, -1.0}) {
            // On the straight, the second wheel's corner is `across` from where the first one's was, plus the run.
            const Point across = points.for_angle(second) - points.for_angle(first);
            const Point between = to.to_table(points.for_angle(second)) - from.to_table(points.for_angle(first));
            const double square = dot(between, between) - across.x * across.x;
            if (square < -negligible - 2 * slack * std::abs(across.x)) continue;
            const double ahead = std::sqrt(std::max(0.0, square));
            if (ahead - across.y < -negligible - slack) continue;
            const double course =
                length(between) < negligible ? to.facing : bearing_of(between) - degrees(std::atan2(across.x, ahead));
            const auto out = turn_towards(from.facing, course, first, angle_slack);
            const auto back = turn_towards(course, to.facing, second, angle_slack);
            if (!out || !back) continue;
            Path& path = paths.emplace_back(Path{from});
            add_wheel(path, points, *out);
            add_forward(path, ahead - across.y);
            add_wheel(path, points, *back);
        }
    }
    return paths;
}

std::optional<double> angle_to_aim(const Footprint& from, Point aim) {
    const Point own = from.pose.to_own(aim);
    if (std::abs(own.x) <= beyond_tolerance && own.y > 0) return 0;
    const double half = from.size.width / 2;
    const Point from_corner{std::abs(own.x) - half, own.y};
    if (length(from_corner) < half - negligible) return std::nullopt;
    const double tangent =
        length(from_corner) < half + negligible ? 90 : degrees(std::asin(half / length(from_corner)));
    const double angle = normal_bearing(bearing_of(from_corner) + tangent);
    return own.x < -rounding ? -angle : angle;
}

}  // namespace sponno
