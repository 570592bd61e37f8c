#include "solver/before_and_after.h"

#include "model/tolerance.h"
#include "rules/align.h"
#include "rules/collision.h"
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

bool is_about_the_way(const Breach& breach) { return breach.rule < RuleId::move_distance; }

/// A step that turns half a circle on its way counts as clear only if it is so turning either way.
Judged judge_one_step(const Mover& mover, const Pose& end) {
    Path path = one_step(mover.element(), end);
    Judged judged = judge_path(mover, path);
    if (path.steps.empty() || !path.steps.front().swept().turns_either_way()) return judged;
    Motion& motion = path.steps.front().motion;
    motion.by -= std::copysign(360, motion.by);
    Judged other_way = judge_path(mover, path);
    const std::vector<Breach>& breaches = other_way.findings.breaches;
    return std::any_of(breaches.begin(), breaches.end(), is_about_the_way) ? other_way : judged;
}

/// A path to `end` of any length. It is unfinished if the way round leads over too crowded a table.
search::Result way_round(const Mover& mover, const Pose& end, double at_least, bool gaps_bind) {
    const Element& element = mover.element();
    const double first_limit = at_least + 2 * element.size.width;
    for (double limit = first_limit;;) {
        const Situation situation = mover.situation(search::area_to_search(element, limit));
        double furthest = 0;
        std::size_t in_range = 0;
        for (const Obstacle& obstacle : situation.obstacles) {
            if (shortest_line(std::array{element.pose.at, element.pose.at}, obstacle.shape.points).length() > limit)
                continue;
            ++in_range;
            for (const Point corner : obstacle.shape.points)
                furthest = std::max(furthest, distance(element.pose.at, corner));
        }
        if (in_range > most_obstacles && limit > first_limit) return {.finished = false};
        search::Result found =
            search::find_path(situation, {end, limit, gaps_bind, search::Effort::quick, mover.budget});
        if (found.too_long) found.path = std::move(found.too_long);
        if (found.path || !found.finished) return found;

        // Out to the furthest thing in range, round it and back is no further than this.
        const double round_everything = first_limit + 3 * furthest;
        if (limit >= round_everything) return {};
        limit = widening * round_everything;
    }
}

/// With no legal path, switches the rules off one at a time to find an attempt.
search::Result least_bad_attempt(const Mover& mover, const Situation& situation, const Pose& end,
                                 std::optional<Path> too_long) {
    const double allowance = situation.allowance.mm;
    const bool gaps_bind = mover.rules.gaps;
    if (gaps_bind && !situation.gaps.empty()) {
        search::Result found =
            search::find_path(situation, {end, allowance, false, search::Effort::quick, mover.budget});
        if (found.path) return found;
    }
    if (too_long) return {std::move(too_long)};
    const double at_least = std::max(allowance, ruler(situation.size().width, situation.mover.pose, end).distance());
    search::Result round = way_round(mover, end, at_least, gaps_bind);
    return round.path || !round.finished || !gaps_bind ? round : way_round(mover, end, at_least, false);
}

}  // namespace

Judged judge_path(const Mover& mover, Path path) {
    Judgement findings = check_path(mover.situation(area_of(path, mover.element().size)), path, mover.rules);
    return {std::move(path), std::move(findings)};
}

Judged find_way(const Mover& mover, const Pose& end) {
    const Element& element = mover.element();
    Judged direct = judge_one_step(mover, end);
    std::vector<Breach>& breaches = direct.findings.breaches;
    if (std::none_of(breaches.begin(), breaches.end(), is_about_the_way)) return direct;

    // A direct step has the least distance of any path, and the same end, so these hold whatever the path.
    const bool certainly_illegal = !std::all_of(breaches.begin(), breaches.end(), is_about_the_way);
    if (auto overlap = check_end_overlap(mover.situation(Box(end, element.size).bounds()), end)) {
        std::erase_if(breaches, is_about_the_way);
        breaches.insert(breaches.begin(), *overlap);
        direct.findings.gaps.clear();
        return direct;
    }

    const double allowance = allowance_of(mover.position, mover.id, mover.edition).mm;
    const Situation situation = mover.situation(search::area_to_search(element, allowance));
    search::Result found =
        search::find_path(situation, {end, allowance, mover.rules.gaps, search::Effort::thorough, mover.budget});
    if (found.path) return judge_path(mover, std::move(*found.path));

    search::Result attempt{.finished = false};
    if (found.finished) attempt = least_bad_attempt(mover, situation, end, std::move(found.too_long));
    if (attempt.path) {
        direct = judge_path(mover, std::move(*attempt.path));
    } else if (!found.finished || (!attempt.finished && certainly_illegal)) {
        // What the direct step runs into is no part of the verdict while there may be a way round it.
        std::erase_if(breaches, is_about_the_way);
        direct.undecided = !certainly_illegal;
    } else if (breaches.front().rule == RuleId::move_collision) {
        breaches.front().fault = Fault::walled_off;
    }
    direct.proof = certainly_illegal || (direct.findings.legal() && !direct.undecided) ? Proof::exact : Proof::search;
    return direct;
}

}  // namespace sponno
