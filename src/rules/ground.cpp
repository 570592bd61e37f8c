#include "rules/ground.h"

#include <algorithm>
#include <functional>

#include "geometry/bisect.h"
#include "model/has.h"
#include "model/tolerance.h"
#include "rules/distance.h"
#include "rules/passage.h"

namespace sponno {
namespace {

bool is_missing(const Allowance& allowance) { return allowance.source == Allowance::Source::missing; }

bool is_ever_in(const Zone& zone, const Path& path, Size size) {
    return std::any_of(path.steps.begin(), path.steps.end(),
                       [&](const Step& step) { return zone.is_met(Sweep(step.swept(), size), beyond_tolerance); });
}

/// How far ahead a base comes flush against a shape that it would overlap within `range`.
double touch_distance(const Footprint& from, const Convex& shape, double range) {
    const Sweep sweep(slide_step(from, {0, range}).motion, from.size);
    const auto overlapping = sweep.first_overlap(shape, beyond_tolerance);
    if (!overlapping) return infinity;
    const double already = std::max(0.0, Box(from.pose, from.size).penetration(shape));
    return range * std::min(*overlapping, sweep.first_overlap(shape, already + rounding / 100).value_or(1));
}

}  // namespace

Ground::Ground(const Mover& mover, const Bounds& area, std::optional<Pose> end)
    : situation_(std::make_shared<const Situation>(mover, area, end)) {
    for (const Rule* rule : mover.rules.restrictions()) rule->mark(*situation_, markings_);
}

std::optional<Leeway> Ground::leeway(const Pose& end) const {
    for (const Rule* rule : situation_->rules.restrictions()) {
        if (auto found = rule->leeway(*situation_, end)) return found;
    }
    return std::nullopt;
}

Passage Ground::judge(const Path& path) const {
    const Bounds area = area_of(path, size());
    const Track* track = track_of(path);
    std::vector<const Zone*> near;
    for (const Zone& zone : zones()) {
        if (track != nullptr && zone.cap) continue;
        if (std::any_of(zone.pieces.begin(), zone.pieces.end(), [&](const Convex& c) { return c.bounds.meets(area); }))
            near.push_back(&zone);
    }
    const auto passed = [&](const std::optional<Leeway>& leeway) {
        Passage passage = pass(near, path, size(), situation_->id, leeway);
        std::erase_if(passage.breaches, [&](const Breach& breach) {
            return situation_->rules.edition()->rule(breach.rule).restriction->excuses(*situation_, path);
        });
        if (track != nullptr) passage.met.push_back(*track->patch);
        return passage;
    };
    Passage strict = passed(std::nullopt);
    const std::optional<Leeway> latitude = strict.breaches.empty() ? std::nullopt : leeway(path.end());
    if (!latitude) return strict;
    Passage eased = passed(latitude);
    if (eased.breaches.size() < strict.breaches.size()) eased.leeway = latitude->rule;
    return eased;
}

bool Ground::admits(const Path& path) const {
    return (!required_ || track_of(path) != nullptr) && judge(path).breaches.empty();
}

const Track* Ground::track_of(const Path& path) const {
    const double width = size().width;
    for (const Track& track : markings_.tracks) {
        const auto keeps = [&](const Step& step) { return track.holds(step, width, beyond_tolerance); };
        if (track.holds(path.start, width, beyond_tolerance) &&
            std::all_of(path.steps.begin(), path.steps.end(), keeps))
            return &track;
    }
    return nullptr;
}

Allowance Ground::allowance_for(const Path& path) const {
    if (const Track* track = track_of(path)) return track->allowance;
    Allowance least = situation_->allowance();
    std::optional<Allowance> missing;
    for (const Zone& zone : zones()) {
        if (!zone.cap || !is_ever_in(zone, path, size())) continue;
        if (is_missing(*zone.cap) && !missing) missing = zone.cap;
        if (!is_missing(*zone.cap) && zone.cap->mm < least.mm) least = *zone.cap;
    }
    // A missing figure could only lessen it.
    if (missing && travel_of(path, size().width).distance() <= least.mm + beyond_tolerance) {
        missing->mm = least.mm;
        return *missing;
    }
    return least;
}

double Ground::greatest_allowance() const {
    double most = situation_->allowance().mm;
    for (const Track& track : markings_.tracks) most = std::max(most, track.allowance.mm);
    return most;
}

Path Ground::affordable(const Path& path, double slack) const {
    const auto fits = [&](const Path& part) {
        return travel_of(part, size().width).distance() <= allowance_for(part).mm + slack + 2 * rounding;
    };
    Path longest = truncated(path, size(), greatest_allowance() + slack);
    if (fits(longest)) return longest;
    const double whole = travel_of(longest, size().width).distance();
    const double most =
        whole * greatest_fraction([&](double t) { return fits(truncated(longest, size(), whole * t)); });
    const Path part = truncated(longest, size(), most);
    const bool spent = most >= allowance_for(part).mm - tolerance;
    return spent ? part : truncated(longest, size(), std::max(0.0, most - tolerance));
}

Ground::Run Ground::clear_run(const Path& path, double range) const {
    const Footprint from{path.end(), size()};
    const Step step = slide_step(from, {0, range});
    const Sweep sweep(step.motion, from.size);
    std::vector<std::pair<double, Thing>> met;
    std::vector<const Zone*> unseen;
    Run run{range};
    const Bounds area = sweep.bounds().grown(2 * tolerance);
    for (const Zone& zone : zones()) {
        if (!zone.solid) unseen.push_back(&zone);
        if (!zone.solid || range <= 0 || !zone.pieces.front().bounds.meets(area)) continue;
        if (admitting_way(zone, {step, sweep, from.size, true, beyond_tolerance}, 0) != nullptr) continue;
        // Looking a little further shows what the base would end pressed against by less than the tolerance.
        const double touch = touch_distance(from, zone.pieces.front(), range + 2 * tolerance);
        if (touch >= range - 10 * rounding) continue;
        if (zone.thing) met.emplace_back(touch, *zone.thing);
        run.distance = std::min(run.distance, touch);
    }

    const auto allowed = [&](double fraction) {
        Path longer = path;
        add_forward(longer, run.distance * fraction);
        return pass(unseen, longer, from.size, situation_->id, std::nullopt).breaches.empty();
    };
    if (!allowed(1)) {
        // It halts a clear margin short of a line that cannot be seen.
        constexpr int halvings = 20;
        return {std::max(0.0, run.distance * greatest_fraction(allowed, halvings) - tolerance)};
    }
    for (const auto& [touch, thing] : met) {
        if (touch <= run.distance + beyond_tolerance) run.blockers.push_back(thing);
    }
    return run;
}

Ground::Run Ground::run_to_a_halt(const Path& path, double range) const {
    Run run = clear_run(path, range);
    const Footprint from{path.end(), size()};
    for (bool changed = true; changed && run.distance > 0;) {
        changed = false;
        const Box end(from.pose.moved({0, run.distance}), from.size);
        for (const Zone& zone : zones()) {
            if (!zone.solid || !zone.thing || !zone.holds(end, beyond_tolerance)) continue;
            const double touch = touch_distance(from, zone.pieces.front(), run.distance);
            if (touch >= run.distance) continue;
            run = {touch, {*zone.thing}};
            changed = true;
            break;
        }
    }
    return run;
}

std::vector<RuleId> Ground::liftable() const {
    std::vector<RuleId> rules;
    for (const Zone& zone : zones()) {
        if (!zone.solid && !has(rules, zone.rule)) rules.push_back(zone.rule);
    }
    return rules;
}

Ground Ground::without(std::span<const RuleId> rules) const {
    Ground rest = *this;
    std::erase_if(rest.markings_.zones, [&](const Zone& zone) { return has(rules, zone.rule); });
    return rest;
}

std::vector<Ground::Tier> Ground::tiers(const Pose& end) const {
    std::vector<Tier> tiers;
    for (std::size_t i = 0; i < markings_.tracks.size(); ++i) {
        const Track& track = markings_.tracks[i];
        if (!track.holds(situation_->element().pose, size().width, beyond_tolerance) ||
            !track.holds(end, size().width, beyond_tolerance)) {
            continue;
        }
        Tier& tier = tiers.emplace_back(Tier{*this, track.allowance.mm});
        tier.ground.required_ = i;
    }

    std::vector<double> levels{situation_->allowance().mm};
    bool any_missing = false;
    for (const Zone& zone : zones()) {
        if (!zone.cap) continue;
        any_missing = any_missing || is_missing(*zone.cap);
        if (zone.cap->mm < levels.front() && !has(levels, zone.cap->mm)) levels.push_back(zone.cap->mm);
    }
    std::sort(levels.begin(), levels.end(), std::greater());
    for (const bool shun_missing : {true, false}) {
        for (const double level : levels) {
            Tier& tier = tiers.emplace_back(Tier{*this, level});
            tier.ground.markings_.tracks.clear();
            for (Zone& zone : tier.ground.markings_.zones) {
                if (zone.cap && (is_missing(*zone.cap) ? shun_missing : zone.cap->mm < level)) zone.admits.clear();
            }
        }
        if (!any_missing) break;
    }
    return tiers;
}

}  // namespace sponno
