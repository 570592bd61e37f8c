#include "rules/step_test.h"

#include <algorithm>

#include "geometry/bisect.h"
#include "model/tolerance.h"

namespace sponno {
namespace {

/// mm. How far a step may go into a zone.
constexpr double safe_depth = tolerance - safety;
/// mm. Where the end itself leaves no such margin, only the rounding of a report is allowed for.
constexpr double full_depth = tolerance - 1e-5;
/// mm. The stray allowed to a straight step, where two may follow each other and the tolerance is for them all.
constexpr double safe_stray = tolerance / 2 - safety;
/// Most solids are ruled out by their bounds, so it takes this many to cost as much again as the step itself.
constexpr std::size_t solids_per_work = 256;
/// Enough to find where a step's closing part must begin to within a thousandth of it, and never too late.
constexpr int closing_halvings = 10;

double first_instant_in(const Zone& zone, const Sweep& sweep, double depth) {
    double first = 1;
    for (const Convex& piece : zone.pieces) first = std::min(first, sweep.first_overlap(piece, depth).value_or(1));
    return first;
}

bool is_closed(const Zone& zone) {
    return zone.admits.empty() && !zone.straight_through && !zone.free_until_left && zone.yields == Zone::Yields::never;
}

}  // namespace

StepTest::StepTest(std::vector<Zone> zones, Terms terms) : terms_(std::move(terms)), depth_(safe_depth) {
    for (Zone& zone : zones) {
        if (zone.solid) {
            solids_.push_back(std::move(zone));
            continue;
        }
        Bounds bounds;
        for (const Convex& piece : zone.pieces) bounds.add(piece.bounds);
        regions_.push_back({std::move(zone), bounds});
    }
    const Box at_start(terms_.start, terms_.size);
    const Box at_end(terms_.end, terms_.size);
    for (const Convex* shape : shapes()) {
        for (const double depth : {at_start.penetration(*shape), at_end.penetration(*shape)}) {
            if (depth > safe_depth - safety && depth <= beyond_tolerance) depth_ = beyond_tolerance;
        }
    }
    if (terms_.slack > 0) {
        depth_ += terms_.slack;
        std::erase_if(regions_, [&](const Region& region) {
            return region.zone.free_until_left && region.zone.holds(at_start, beyond_tolerance);
        });
    }
    std::uint64_t bit = 1;
    for (Region& region : regions_) {
        region.holds_end = region.zone.holds(at_end, depth_);
        if (!region.zone.free_until_left || !region.zone.holds(at_start, beyond_tolerance)) continue;
        region.bit = bit;
        bit <<= 1U;
    }
}

std::vector<const Convex*> StepTest::shapes() const {
    std::vector<const Convex*> all;
    all.reserve(solids_.size() + regions_.size());
    for (const Zone& solid : solids_) all.push_back(&solid.pieces.front());
    for (const Region& region : regions_) {
        for (const Convex& piece : region.zone.pieces) all.push_back(&piece);
    }
    return all;
}

bool StepTest::is_closing(const Pose& pose) const {
    return terms_.leeway && std::abs(turn_between(pose.facing, terms_.end.facing)) <= terms_.leeway->turn &&
           ruler(terms_.size.width, pose, terms_.end).distance() <= terms_.leeway->reach;
}

bool StepTest::is_free(const Pose& pose) const {
    const Box box(pose, terms_.size);
    const Bounds bounds = box.bounds();
    const auto stops = [&](const Zone& solid) {
        const Convex& shape = solid.pieces.front();
        if (!shape.bounds.meets(bounds) || !box.overlaps(shape, depth_)) return false;
        return solid.yields == Zone::Yields::never || !is_closing(pose) ||
               box.overlaps(shape, terms_.leeway->brush + terms_.slack);
    };
    const auto shuts_out = [&](const Region& region) {
        return is_closed(region.zone) && region.zone.holds(box, depth_);
    };
    return std::none_of(solids_.begin(), solids_.end(), stops) &&
           std::none_of(regions_.begin(), regions_.end(), shuts_out) &&
           (!terms_.track || terms_.track->holds(pose, terms_.size.width, tolerance));
}

bool StepTest::is_sealed() const {
    return std::any_of(regions_.begin(), regions_.end(), [&](const Region& region) {
        return is_closed(region.zone) && (region.zone.holds(Box(terms_.start, terms_.size), beyond_tolerance) ||
                                          region.zone.holds(Box(terms_.end, terms_.size), beyond_tolerance));
    });
}

/// A step that is not straight may still end so little way into a zone that it strays within the tolerance there.
bool StepTest::just_enters(const Region& region, const Attempt& attempt) const {
    if (!region.zone.straight_through || !region.holds_end) return false;
    const Motion& motion = attempt.step.motion;
    const std::vector<Interval> stays = attempt.sweep.overlap_intervals(region.zone.pieces, full_depth);
    return stays.size() == 1 && stays.front().begin > 0 && stays.front().end == 1 &&
           stray(terms_.size, motion.at(stays.front().begin), motion.to) <= full_depth;
}

bool StepTest::passes(const Region& region, const Attempt& attempt, Leg& leg) const {
    const Zone& zone = region.zone;
    const Sweep& sweep = attempt.sweep;
    const auto is_admitted = [&] {
        if (zone.straight_through && attempt.straight) return true;
        const bool has_lanes = std::any_of(zone.admits.begin(), zone.admits.end(), [](const Way& w) { return w.lane; });
        return admitting_way(zone, attempt, has_lanes ? first_instant_in(zone, sweep, depth_) : 0) != nullptr;
    };
    const bool free = region.bit != 0 && zone.holds(Box(attempt.step.motion.from, terms_.size), depth_);
    if (!free) {
        leg.keeps &= ~region.bit;
        if (!region.bounds.meets(sweep.bounds()) || (zone.straight_through && attempt.straight)) return true;
        return !zone.is_met(sweep, depth_) || is_admitted() || (region.bit == 0 && just_enters(region, attempt));
    }
    const std::vector<Interval> stays = sweep.overlap_intervals(zone.pieces, depth_ == safe_depth ? tolerance : depth_);
    if (stays.size() != 1 || stays.front().begin > 0 || stays.front().end < 1) leg.keeps &= ~region.bit;
    if (is_admitted()) return true;
    leg.needs |= region.bit;
    return stays.empty() || stays.back().begin == 0;
}

/// Lets a step past a zone that would stop it, if it may be in the closing part of the move.
bool StepTest::yields(const Zone& zone, const Attempt& attempt) {
    if (zone.yields == Zone::Yields::never || attempt.step.kind == StepKind::turn) return false;
    if (yielded_.empty() && !is_closing(attempt.step.motion.to)) return false;
    if (zone.yields == Zone::Yields::a_little &&
        zone.is_met(attempt.sweep, terms_.leeway->brush + terms_.slack - safety)) {
        return false;
    }
    yielded_.push_back(&zone);
    return true;
}

/// Whether the rest of the move, from where a step first needs a zone to yield, can be its closing part.
bool StepTest::can_close(const Attempt& attempt, Leg& leg) const {
    const Motion& motion = attempt.step.motion;
    const Leeway& leeway = *terms_.leeway;
    const Travel to_go = ruler(terms_.size.width, motion.to, terms_.end);
    const auto closes_from = [&](double instant) {
        const Motion closing = motion.last_part(instant);
        leg.reach_left = Travel{leeway.reach, leeway.reach} - ruler(terms_.size.width, closing.from, closing.to);
        leg.turn_left = leeway.turn - std::abs(closing.by);
        return leg.may_precede({to_go});
    };
    const auto is_clear_until = [&](double instant) {
        const Sweep before(motion.first_part(instant), terms_.size);
        return std::none_of(yielded_.begin(), yielded_.end(),
                            [&](const Zone* zone) { return zone->is_met(before, depth_); });
    };
    // What the last step leaves over is no matter.
    if (to_go.distance() < 10 * rounding && closes_from(0)) return true;
    return closes_from(greatest_fraction(is_clear_until, closing_halvings));
}

std::optional<Leg> StepTest::try_step(const Step& step) {
    work_ += 1 + solids_.size() / solids_per_work;
    const Motion& motion = step.motion;
    if (step.swept().turns_either_way()) return std::nullopt;
    const Sweep sweep(step.swept(), terms_.size);
    const bool is_last = distance(motion.to.at, terms_.end.at) < 10 * rounding;
    const bool straight = std::abs(motion.by) < 1 && sweep.stray() <= (is_last ? safe_depth : safe_stray);
    const Attempt attempt{step, sweep, terms_.size, straight, tolerance + safety};

    Leg leg;
    yielded_.clear();
    // What stopped the last step most likely stops this one.
    for (std::size_t n = 0; n < solids_.size(); ++n) {
        const std::size_t i = n == 0 ? last_blocker_ : n - (n <= last_blocker_ ? 1 : 0);
        const Zone& solid = solids_[i];
        if (sweep.overlaps(solid.pieces.front(), depth_) && admitting_way(solid, attempt, 0) == nullptr &&
            !yields(solid, attempt)) {
            last_blocker_ = i;
            return std::nullopt;
        }
    }
    for (const Region& region : regions_) {
        if (!passes(region, attempt, leg) && !yields(region.zone, attempt)) return std::nullopt;
    }
    if (!yielded_.empty() && !can_close(attempt, leg)) return std::nullopt;
    if (terms_.track && !terms_.track->holds(step, terms_.size.width, tolerance)) return std::nullopt;
    leg.travel = ruler(terms_.size.width, motion.from, motion.to);
    leg.turned = std::abs(motion.by);
    return leg;
}

std::optional<Leg> StepTest::try_steps(std::span<const Step> steps) {
    Leg whole;
    for (const Step& step : steps) {
        const auto leg = try_step(step);
        if (!leg || !whole.may_precede(*leg)) return std::nullopt;
        whole = whole.then(*leg);
    }
    return whole;
}

}  // namespace sponno
