#include "solver/search/space.h"

#include "model/tolerance.h"

namespace sponno::search {
namespace {

/// mm. The search keeps a little inside the tolerance, so that its path stays legal when written down and read back.
constexpr double safe_depth = tolerance - 0.002;
/// mm. Where the end itself leaves no such margin, only the rounding of a report is allowed for.
constexpr double full_depth = tolerance - 1e-5;
/// mm. The stray allowed to a step in a gap, where two may follow each other and the tolerance is for them all.
constexpr double safe_stray = tolerance / 2 - 0.002;

/// Wipes out the rounding error of a change of frame, so that every placing of a scene gives the search the same bits.
double settled(double value) { return std::ldexp(std::round(std::ldexp(value, 24)), -24) + 0.0; }

bool within(const Convex& shape, Point centre, double reach) {
    return shortest_line(std::array{centre, centre}, shape.points).length() <= reach;
}

bool holds(const std::vector<Convex>& pieces, const Box& box, double depth) {
    return std::any_of(pieces.begin(), pieces.end(), [&](const Convex& piece) { return box.overlaps(piece, depth); });
}

/// Orders shapes by where they are: nearest first.
auto place_key(const Convex& shape) {
    const Point middle = lerp(shape.bounds.low, shape.bounds.high, 0.5);
    return std::tuple(sort_key(length(middle)), sort_key(middle.x), sort_key(middle.y), sort_key(shape.bounds.low.x));
}

}  // namespace

Space::Space(const Situation& situation, const Pose& end, double range, bool gaps_bind)
    : origin_(situation.mover.pose),
      table_end_(end),
      size_(situation.size()),
      gap_rule_(situation.edition.gaps),
      depth_(safe_depth) {
    const double reach = area_within_reach(situation.mover, range).width() / 2;
    choose_hand(situation, reach);
    start_ = stance({});
    end_ = stance(to_own(end));

    for (const Obstacle& obstacle : situation.obstacles) {
        if (obstacle.always_passable) continue;
        std::vector<double> along;
        if (obstacle.passable_along) along.push_back(*obstacle.passable_along);
        add_region(solids_, {&obstacle.shape, 1}, along, reach);
    }
    if (gaps_bind) {
        for (const GapGround& ground : situation.gaps) add_region(gaps_, ground.pieces, ground.passable_along, reach);
    }
    for (std::vector<Region>* regions : {&solids_, &gaps_}) {
        std::stable_sort(regions->begin(), regions->end(), [](const Region& a, const Region& b) {
            return place_key(a.pieces.front()) < place_key(b.pieces.front());
        });
    }

    const Box at_start(start_.pose, size_);
    const Box at_end(end_.pose, size_);
    for (const Convex* shape : shapes()) {
        for (const double depth : {at_start.penetration(*shape), at_end.penetration(*shape)}) {
            if (depth > safe_depth - 0.002 && depth <= beyond_tolerance) depth_ = beyond_tolerance;
        }
    }
    std::uint64_t bit = 1;
    for (Region& gap : gaps_) {
        gap.holds_end = holds(gap.pieces, at_end, depth_);
        if (!holds(gap.pieces, at_start, beyond_tolerance)) continue;
        gap.bit = bit;
        bit <<= 1U;
    }
}

void Space::choose_hand(const Situation& situation, double reach) {
    // Each of these changes sign in a mirror. The first that is not zero decides.
    std::array<double, 5> leanings{origin_.to_own(table_end_.at).x, dot(table_end_.forward(), origin_.right())};
    for (const Obstacle& obstacle : situation.obstacles) {
        if (!within(obstacle.shape, origin_.at, reach)) continue;
        for (const Point corner : obstacle.shape.points) {
            const Point own = origin_.to_own(corner);
            leanings[2] += own.x;
            leanings[3] += own.x * own.y / reach;
            leanings[4] += own.x * dot(own, own) / (reach * reach);
        }
    }
    const auto* first = std::find_if(leanings.begin(), leanings.end(), [](double x) { return std::abs(x) > 1e-3; });
    hand_ = first != leanings.end() && *first < 0 ? -1 : 1;
}

Convex Space::to_own(const Convex& shape) const {
    std::vector<Point> points;
    points.reserve(shape.points.size());
    for (const Point corner : shape.points) {
        const Point own = origin_.to_own(corner);
        points.push_back({settled(own.x * hand_), settled(own.y)});
    }
    if (signed_area(points) < 0) std::reverse(points.begin(), points.end());
    std::rotate(points.begin(),
                std::min_element(points.begin(), points.end(),
                                 [](Point a, Point b) {
                                     return std::pair(sort_key(a.x), sort_key(a.y)) <
                                            std::pair(sort_key(b.x), sort_key(b.y));
                                 }),
                points.end());
    return Convex(points);
}

Pose Space::to_own(const Pose& pose) const {
    const Point own = origin_.to_own(pose.at);
    return {{settled(own.x * hand_), settled(own.y)}, normal_bearing(settled((pose.facing - origin_.facing) * hand_))};
}

Pose Space::to_table(const Pose& pose) const {
    return {origin_.to_table({pose.at.x * hand_, pose.at.y}), normal_bearing(origin_.facing + pose.facing * hand_)};
}

Path Space::to_table(const Steps& steps) const {
    Path path{origin_};
    for (const Step& step : steps) {
        Motion motion{path.end(), &step == &steps.back() ? table_end_ : to_table(step.motion.to),
                      step.motion.by * hand_};
        if (step.kind == StepKind::turn) {
            motion.by = 180;
            path.steps.push_back({StepKind::turn, motion});
            continue;
        }
        if (step.motion.about) motion.about = to_table(Pose{*step.motion.about}).at;
        path.steps.push_back(named_step(motion, size_));
    }
    return path;
}

void Space::add_region(std::vector<Region>& regions, std::span<const Convex> pieces,
                       std::span<const double> passable_along, double reach) {
    Region region;
    for (const Convex& piece : pieces) {
        if (within(piece, origin_.at, reach)) region.pieces.push_back(to_own(piece));
    }
    for (const double facing : passable_along) region.passable_along.push_back((facing - origin_.facing) * hand_);
    if (!region.pieces.empty()) regions.push_back(std::move(region));
}

Stance Space::stance(const Pose& pose) const {
    const Point half = pose.right() * (size_.width / 2);
    return {pose, pose.at - half, pose.at + half};
}

std::vector<const Convex*> Space::solids() const {
    std::vector<const Convex*> all;
    all.reserve(solids_.size());
    for (const Region& solid : solids_) all.push_back(&solid.pieces.front());
    return all;
}

std::vector<const Convex*> Space::shapes() const {
    std::vector<const Convex*> all = solids();
    for (const Region& gap : gaps_) {
        for (const Convex& piece : gap.pieces) all.push_back(&piece);
    }
    return all;
}

bool Space::is_free(const Pose& pose) const {
    const Box box(pose, size_);
    const Bounds bounds = box.bounds();
    return std::none_of(solids_.begin(), solids_.end(), [&](const Region& solid) {
        return solid.pieces.front().bounds.meets(bounds) && box.overlaps(solid.pieces.front(), depth_);
    });
}

bool Space::is_open(const Region& region, const Step& step, bool straight) const {
    return straight && std::any_of(region.passable_along.begin(), region.passable_along.end(),
                                   [&](double facing) { return in_line_with(size_, step.motion.from.facing, facing); });
}

/// A step that is not straight may still end so little way into a gap that it strays within the tolerance there.
bool Space::just_enters(const Region& gap, const Step& step, const Sweep& sweep) const {
    if (gap_rule_ != GapRule::straight || !gap.holds_end) return false;
    const std::vector<Interval> stays = sweep.overlap_intervals(gap.pieces, full_depth);
    return stays.size() == 1 && stays.front().begin > 0 && stays.front().end == 1 &&
           stray(size_, step.motion.at(stays.front().begin), step.motion.to) <= full_depth;
}

bool Space::is_last(const Step& step) const { return distance(step.motion.to.at, end_.pose.at) < 10 * rounding; }

bool Space::pass_gap(const Region& gap, const Step& step, const Sweep& sweep, bool binds, Leg& leg) const {
    const auto clear_of_it = [&] {
        return std::none_of(gap.pieces.begin(), gap.pieces.end(),
                            [&](const Convex& piece) { return sweep.overlaps(piece, depth_); });
    };
    if (gap.bit == 0) return !binds || clear_of_it() || just_enters(gap, step, sweep);

    if (!holds(gap.pieces, Box(step.motion.from, size_), depth_)) {
        leg.keeps &= ~gap.bit;
        return !binds || clear_of_it();
    }
    const std::vector<Interval> stays = sweep.overlap_intervals(gap.pieces, depth_ == safe_depth ? tolerance : depth_);
    if (stays.size() != 1 || stays.front().begin > 0 || stays.front().end < 1) leg.keeps &= ~gap.bit;
    if (binds) leg.needs |= gap.bit;
    return !binds || stays.empty() || stays.back().begin == 0;
}

std::optional<Leg> Space::try_step(const Step& step) {
    work_ += 1 + solids_.size() / 32;
    const Motion& motion = step.motion;
    if (step.swept().turns_either_way()) return std::nullopt;
    const Sweep sweep(step.swept(), size_);
    const bool straight =
        std::abs(motion.by) < 1 && stray(size_, motion.from, motion.to) <= (is_last(step) ? safe_depth : safe_stray);

    // What stopped the last step most likely stops this one.
    for (std::size_t n = 0; n < solids_.size(); ++n) {
        const std::size_t i = n == 0 ? last_blocker_ : n - (n <= last_blocker_ ? 1 : 0);
        if (sweep.overlaps(solids_[i].pieces.front(), depth_) && !is_open(solids_[i], step, straight)) {
            last_blocker_ = i;
            return std::nullopt;
        }
    }
    Leg leg;
    for (const Region& gap : gaps_) {
        const bool binds = gap_rule_ == GapRule::straight ? !straight : !is_open(gap, step, straight);
        if (!pass_gap(gap, step, sweep, binds, leg)) return std::nullopt;
    }
    leg.travel = sponno::ruler(size_.width, motion.from, motion.to);
    return leg;
}

std::optional<Leg> Space::try_steps(std::span<const Step> steps) {
    Leg whole;
    for (const Step& step : steps) {
        const auto leg = try_step(step);
        if (!leg || !whole.may_precede(*leg)) return std::nullopt;
        whole = whole.then(*leg);
    }
    return whole;
}

}  // namespace sponno::search
