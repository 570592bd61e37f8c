#include "solver/find_way.h"

#include <algorithm>

#include "model/tolerance.h"
#include "rules/advance/align.h"
#include "rules/distance.h"

namespace sponno {
namespace {

/// A second look for a way round allows for this much more ground than the first one saw.
constexpr double widening = 1.5;
/// No way round is looked for among more obstacles than this.
constexpr std::size_t most_obstacles = 300;

/// The one step from where the mover stands to `end`, under the name that a player would give it.
Path one_step(const Element& mover, const Pose& end) {
    const Footprint from = mover.footprint();
    if (corner_error(from.size, from.pose, end) <= rounding) return {from.pose};
    const double angle = turn_between(from.pose.facing, end.facing);
    for (const Step& step : {turn_step(from), wheel_step(from, angle), wheel_step(from, -std::abs(angle)),
                             backward_pivot(from, end.facing)}) {
        if (corner_error(from.size, step.motion.to, end) <= 10 * rounding) return {from.pose, {step}};
    }
    return {from.pose, {named_step(Motion::direct(from.pose, end), from.size)}};
}

bool is_about_the_way(const Breach& breach) { return breach.when == Breach::When::on_the_way; }

/// Whether a breach by the one direct step holds whatever the path, which can be no shorter and has the same end.
bool is_certain(const Breach& breach) {
    return breach.when == Breach::When::standing || breach.rule == rule::move_distance;
}

/// A step that turns half a circle on its way counts as clear only if it is so turning either way.
Judged judge_one_step(const Mover& mover, const Pose& end) {
    Path path = one_step(mover.element(), end);
    Judged judged = judge_path(mover, path);
    if (path.steps.empty() || !path.steps.front().swept().turns_either_way()) return judged;
    Motion& motion = path.steps.front().motion;
    motion.by -= std::copysign(360, motion.by);
    Judged other_way = judge_path(mover, path);
    const std::vector<Breach>& breaches = other_way.judgement.breaches;
    return std::any_of(breaches.begin(), breaches.end(), is_about_the_way) ? other_way : judged;
}

/// With no legal path to an end, lifts the rules in turn to find an attempt.
class Blame {
public:
    Blame(const Ground& ground, const Pose& end, std::size_t budget) : ground_(ground), end_(end), budget_(budget) {}

    [[nodiscard]] search::Result attempt(std::optional<Path> too_long) const {
        const std::vector<RuleId> suspects = ground_.liftable();
        for (const RuleId& suspect : suspects) {
            if (search::Result found = within_allowance({&suspect, 1}); found.path) return found;
        }
        if (too_long) return {std::move(too_long)};
        if (suspects.size() > 1) {
            if (search::Result found = within_allowance(suspects); found.path) return found;
        }
        search::Result round = way_round(false);
        return round.path || !round.finished ? round : way_round(true);
    }

private:
    [[nodiscard]] search::Result within_allowance(std::span<const RuleId> lifted) const {
        return find_affordable_path(ground_.without(lifted), {end_, 0, search::Effort::quick, budget_});
    }

    /// A path of any length. It is unfinished if the way round leads over too crowded a table.
    [[nodiscard]] search::Result way_round(bool solids_only) const {
        const Mover& mover = ground_.situation();
        const Element& element = mover.element();
        const double least = ruler(element.size.width, element.pose, end_).distance();
        const double first_limit = std::max(mover.allowance().mm, least) + 2 * element.size.width;
        for (double limit = first_limit;;) {
            Ground ground(mover, search::area_to_search(element, limit), end_);
            if (solids_only) ground = ground.without(ground.liftable());
            double furthest = 0;
            std::size_t in_range = 0;
            for (const Zone& zone : ground.zones()) {
                const std::vector<Point>& corners = zone.pieces.front().points;
                if (!zone.solid ||
                    shortest_line(std::array{element.pose.at, element.pose.at}, corners).length() > limit)
                    continue;
                ++in_range;
                for (const Point corner : corners) furthest = std::max(furthest, distance(element.pose.at, corner));
            }
            if (in_range > most_obstacles && limit > first_limit) return {.finished = false};
            search::Result found = search::find_path(ground, {end_, limit, search::Effort::slight, budget_});
            if (found.too_long) found.path = std::move(found.too_long);
            if (found.path || !found.finished || found.proved) return found;
            // Out to the furthest thing in range, round it and back is no further than this.
            const double round_everything = first_limit + 3 * furthest;
            if (limit >= round_everything) return {};
            limit = widening * round_everything;
        }
    }

    const Ground& ground_;
    Pose end_;
    std::size_t budget_;
};

}  // namespace

Judged judge_path(const Mover& mover, Path path) {
    Judgement judgement = check_path(Ground(mover, area_of(path, mover.size()), path.end()), path);
    return {std::move(path), std::move(judgement)};
}

Ground ground_within_reach(const Mover& mover, std::optional<Pose> end) {
    const auto within = [&](double allowance) {
        return Ground(mover, search::area_to_search(mover.element(), allowance), end);
    };
    Ground ground = within(mover.allowance().mm);
    return ground.greatest_allowance() > mover.allowance().mm ? within(ground.greatest_allowance()) : ground;
}

search::Result find_affordable_path(const Ground& ground, search::Request request) {
    search::Result none{.proved = true};
    for (const Ground::Tier& tier : ground.tiers(request.end)) {
        request.limit = tier.allowance;
        search::Result found = search::find_path(tier.ground, request);
        if (found.path) return found;
        if (!none.too_long) none.too_long = std::move(found.too_long);
        none.finished = none.finished && found.finished;
        none.proved = none.proved && found.proved;
    }
    return none;
}

Judged find_way(const Mover& mover, const Pose& end, std::size_t budget) {
    Judged direct = judge_one_step(mover, end);
    std::vector<Breach>& breaches = direct.judgement.breaches;
    if (direct.judgement.legal()) return direct;

    const Ground ground = ground_within_reach(mover, end);
    const double least = ruler(mover.size().width, mover.element().pose, end).distance();
    // The direct step may be too long for its own allowance, and yet a track pay for a longer way.
    const bool track_may_pay = least > mover.allowance().mm && least <= ground.greatest_allowance() + beyond_tolerance;
    const auto holds_anyway = [&](const Breach& breach) {
        return is_certain(breach) && !(track_may_pay && breach.when == Breach::When::spent);
    };
    const bool certainly_illegal = std::any_of(breaches.begin(), breaches.end(), holds_anyway);
    if (certainly_illegal && std::none_of(breaches.begin(), breaches.end(), is_about_the_way)) return direct;
    if (auto overlap = check_rest(Ground(mover, Box(end, mover.size()).bounds(), end), end)) {
        std::erase_if(breaches, is_about_the_way);
        direct.judgement.add(mover.rules, std::move(overlap));
        direct.judgement.met.clear();
        direct.judgement.applied.clear();
        return direct;
    }

    search::Result found = find_affordable_path(ground, {end, 0, search::Effort::thorough, budget});
    if (found.path) return judge_path(mover, std::move(*found.path));
    if (found.finished && std::none_of(breaches.begin(), breaches.end(), is_about_the_way)) {
        direct.proof = found.proved ? Proof::exact : Proof::search;
        return direct;
    }

    search::Result attempt{.finished = false};
    if (found.finished) attempt = Blame(ground, end, budget).attempt(std::move(found.too_long));
    if (attempt.path) {
        direct = judge_path(mover, std::move(*attempt.path));
    } else if (!found.finished || (!attempt.finished && certainly_illegal)) {
        // What the direct step runs into is no part of the verdict while there may be a way round it.
        std::erase_if(breaches, [&](const Breach& breach) { return !holds_anyway(breach); });
        direct.unfinished = !certainly_illegal;
    } else if (Breach& first = breaches.front(); first.other && !first.patch) {
        first.how = "walled-off";
    }
    const bool settled = certainly_illegal || found.proved || (direct.judgement.legal() && !direct.unfinished);
    direct.proof = settled ? Proof::exact : Proof::search;
    return direct;
}

}  // namespace sponno
