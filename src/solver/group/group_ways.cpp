#include "solver/group/group_ways.h"

#include <algorithm>
#include <map>

#include "rules/distance.h"

#include "model/tolerance.h"
#include "solver/search/dice.h"

namespace sponno {
namespace {

/// At most this many lengths are tried for each step, however great an allowance a scene sets.
constexpr int most_lengths = 60;

int lengths_within(double range) { return static_cast<int>(std::min<double>(most_lengths, range / group_resolution)); }

/// The first or the last step of a way: straight ahead, or else a wheel.
struct EndStep {
    double run = 0;
    double angle = 0;
};

EndStep straight(int lengths) { return {.run = lengths * group_resolution}; }

/// Gathers ways whose first and last steps are given, and are joined by a wheel, a straight step and a wheel.
class Ways {
public:
    Ways(const Pose& from, const Pose& to, const WheelPoints& points, double range)
        : from_(from), to_(to), points_(points), range_(range) {}

    void add(EndStep first, EndStep last) {
        const Pose leave = after(first);
        const Pose rejoin = before(last);
        const Travel ends = travel(from_, leave) + travel(rejoin, to_);
        if ((ends + travel(leave, rejoin)).distance() > range_) return;
        for (const Path& middle : wheel_straight_wheel(leave, rejoin, points_)) {
            Travel total = ends;
            for (const Step& step : middle.steps) total = total + travel(step.motion.from, step.motion.to);
            if (total.distance() > range_) continue;
            Path path{from_};
            append(path, first);
            path.steps.insert(path.steps.end(), middle.steps.begin(), middle.steps.end());
            append(path, last);
            const Rank rank{path.steps.size(), total.left + total.right};
            paths_.emplace(rank, std::move(path));
        }
    }

    /// Adds the ways in which one wheel leads directly into the opposite one. Only one length of straight step allows
    /// that, so a list of lengths would miss it.
    void add_bends_after(EndStep first) {
        for (const double run : runs_to_bend(after(first), to_, to_.forward())) add(first, {.run = run});
    }
    void add_bends_before(EndStep last) {
        for (const double run : runs_to_bend(from_, before(last), from_.forward())) add({.run = run}, last);
    }

    std::vector<Path> take() {
        std::vector<Path> ranked;
        ranked.reserve(paths_.size());
        for (auto& [rank, path] : paths_) ranked.push_back(std::move(path));
        return ranked;
    }

private:
    /// The number of steps, then the ground covered. A mirror changes neither.
    using Rank = std::pair<std::size_t, double>;

    [[nodiscard]] Pose after(EndStep first) const {
        return from_.pivoted(from_.to_table(points_.for_angle(first.angle)), first.angle).moved({0, first.run});
    }
    [[nodiscard]] Pose before(EndStep last) const {
        return to_.pivoted(to_.to_table(points_.for_angle(last.angle)), -last.angle).moved({0, -last.run});
    }
    [[nodiscard]] Travel travel(const Pose& a, const Pose& b) const {
        return {distance(a.to_table(points_.left), b.to_table(points_.left)),
                distance(a.to_table(points_.right), b.to_table(points_.right))};
    }

    void append(Path& path, EndStep step) const {
        add_forward(path, step.run);
        add_wheel(path, points_, step.angle);
    }

    /// How much nearer, along a direction, two poses must come for opposite wheels' centres to be the frontage apart.
    [[nodiscard]] std::vector<double> runs_to_bend(const Pose& a, const Pose& b, Point along) const {
        const double frontage = distance(points_.left, points_.right);
        std::vector<double> runs;
        for (const double first : {1.0, -1.0}) {
            const Point between = b.to_table(points_.for_angle(-first)) - a.to_table(points_.for_angle(first));
            const double square = frontage * frontage - cross(between, along) * cross(between, along);
            if (square < 0) continue;
            for (const double root : {std::sqrt(square), -std::sqrt(square)}) {
                if (const double run = dot(between, along) - root; run > 0) runs.push_back(run);
            }
        }
        return runs;
    }

    Pose from_;
    Pose to_;
    WheelPoints points_;
    double range_;
    std::multimap<Rank, Path> paths_;
};

}  // namespace

std::vector<Path> ways_with_two_wheels(const Pose& from, const Pose& to, const WheelPoints& points, double range) {
    Ways ways(from, to, points, range);
    for (int length = 0; length <= lengths_within(range); ++length) {
        for (int run = 0; length + run <= lengths_within(range); ++run) ways.add(straight(length), straight(run));
        ways.add_bends_after(straight(length));
        ways.add_bends_before(straight(length));
    }
    return ways.take();
}

std::vector<Path> ways_with_a_shift(const Pose& from, const Pose& to, const WheelPoints& points, double range,
                                    double aside) {
    const double angle = turn_between(from.facing, to.facing);
    std::vector<std::pair<double, Path>> ways;
    for (int length = 0; length <= (std::abs(angle) < negligible ? 0 : lengths_within(range)); ++length) {
        Path wheeled{from};
        add_forward(wheeled, length * group_resolution);
        add_wheel(wheeled, points, angle);
        const Point own = wheeled.end().to_own(to.at);
        if (std::abs(own.x) > aside + beyond_tolerance || own.y < -negligible) continue;
        // At once, at the last, and then at each place between.
        std::vector<double> runs{0, own.y};
        for (int run = 1; run <= lengths_within(own.y); ++run) runs.push_back(run * group_resolution);
        for (const double run : runs) {
            Path path = wheeled;
            add_forward(path, run);
            path.steps.push_back({StepKind::shift, slide_step({path.end()}, {own.x, 0}).motion});
            add_forward(path, own.y - run);
            ways.emplace_back(length * group_resolution + own.y + std::abs(own.x), std::move(path));
        }
    }
    std::stable_sort(ways.begin(), ways.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Path> paths;
    paths.reserve(ways.size());
    for (auto& [cost, path] : ways) paths.push_back(std::move(path));
    return paths;
}

std::vector<Path> ways_much_like(const std::vector<Path>& ways, const WheelPoints& points, double slack) {
    constexpr int variations = 80;
    const double frontage = distance(points.left, points.right);
    search::Dice dice;
    std::vector<Path> paths;
    for (int variation = 1; variation <= variations; ++variation) {
        const double most = slack * variation / variations;
        for (const Path& way : ways) {
            Path& path = paths.emplace_back(Path{way.start});
            for (const Step& step : way.steps) {
                const Motion& motion = step.motion;
                const double change = dice.between(-most, most);
                if (step.kind == StepKind::wheel) {
                    add_wheel(path, points, motion.by + std::copysign(1.0, motion.by) * degrees(change / frontage));
                } else {
                    add_forward(path, distance(motion.from.at, motion.to.at) + change);
                }
            }
        }
    }
    return paths;
}

std::vector<Path> ways_with_three_wheels(const Pose& from, const Pose& to, const WheelPoints& points, double range) {
    Ways ways(from, to, points, range);
    const double degrees_each = degrees(group_resolution / distance(points.left, points.right));
    for (int length = 1; length <= lengths_within(range) && length * degrees_each <= 180; ++length) {
        for (const double direction : {1.0, -1.0}) {
            const EndStep wheel{.angle = direction * length * degrees_each};
            for (int run = 0; run <= lengths_within(range); ++run) {
                ways.add(wheel, straight(run));
                ways.add(straight(run), wheel);
            }
            ways.add_bends_after(wheel);
            ways.add_bends_before(wheel);
        }
    }
    return ways.take();
}

}  // namespace sponno
