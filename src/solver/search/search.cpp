#include "solver/search/search.h"

#include "model/tolerance.h"
#include "solver/search/polish.h"
#include "solver/search/roadmap.h"
#include "solver/search/trees.h"

namespace sponno::search {
namespace {

/// A path over the limit by less than this many base widths is worth finding, as it may be pulled taut to fit.
constexpr double margin_in_widths = 0.3;

/// An easier move, with every zone a little smaller and a little more to spend. A way through a tight place is slow to
/// find, but in that move it has room round it. So the trees go on only if the easier one is soon solved.
struct Easing {
    std::size_t after;  ///< So many trials of the trees.
    double slack;       ///< mm
    double spare;       ///< mm
    std::size_t trials;
};

struct Trials {
    std::size_t trees;
    std::size_t shortening;       ///< For each path that is over the limit.
    std::size_t paths_shortened;  ///< At most.
    std::size_t roadmap_work;     ///< For each roadmap.
    std::array<Easing, 2> easings{};
};

constexpr Trials slight_trials{0, 300, 2, 8'000};
constexpr Trials quick_trials{200, 300, 2, 12'000};
constexpr Trials keen_trials{5000, 900, 6, 30'000, {{{200, 3, 4, 200}, {1000, 1, 2, 600}}}};
constexpr Trials thorough_trials{5000, 900, 6, 30'000, {{{200, 7, 12, 300}, {1000, 2, 12, 1200}}}};
constexpr std::array trials_by_effort{slight_trials, quick_trials, keen_trials, thorough_trials};

/// About as many tests of a pose against a solid cost as much as trying one step.
constexpr std::size_t tests_per_step = 8;
constexpr std::size_t simplifying_trials = 120;

class Search {
public:
    Search(const Ground& ground, const Request& request)
        : ground_(ground),
          request_(request),
          trials_(trials_by_effort[static_cast<std::size_t>(request.effort)]),
          limit_(request.limit + tolerance - safety),
          wide_limit_(limit_ + margin_in_widths * ground.size().width),
          space_(ground, request.end, wide_limit_) {}

    Result run() {
        if (by_one_link()) return std::move(result_);
        if (space_.is_sealed()) return {.proved = true};
        // Setting out the waypoints tests each shape's corners against every solid.
        if (space_.shapes().size() * space_.solids().size() / tests_per_step > request_.budget)
            return {.finished = false};
        if (!by_roadmap(Facings::start_and_end) && !by_roadmap(Facings::obstacles_too)) by_trees();
        if (result_.path) result_.too_long.reset();
        result_.finished = result_.path || (space_.work() < request_.budget && !refused_);
        return std::move(result_);
    }

private:
    [[nodiscard]] double distance_of(const Steps& steps) const {
        return travel_of(steps, space_.size().width).distance();
    }

    [[nodiscard]] std::optional<Path> checked(const Steps& steps) const {
        Path path = space_.to_table(steps);
        if (!ground_.admits(path)) return std::nullopt;
        return path;
    }

    /// Takes a path that has been found, of any length. Returns whether it settles the search.
    bool consider(Steps steps, std::size_t tidying) {
        if (distance_of(steps) > limit_ && shortened_ < trials_.paths_shortened) {
            ++shortened_;
            steps = shortened(space_, std::move(steps), limit_, trials_.shortening);
        }
        if (request_.cheapest && distance_of(steps) <= limit_) {
            steps = shortened(space_, std::move(steps), 0, quick_trials.shortening);
        }
        const double distance = distance_of(steps);
        const bool fits = distance <= limit_;
        if (!fits && distance >= shortest_too_long_) return false;
        // How long it may become for the sake of plainer steps.
        const double barely_longer = distance + expected_distance_tolerance;
        double most = fits ? std::max(distance, request_.limit) : barely_longer;
        if (request_.cheapest) most = std::min(most, barely_longer);
        auto path = checked(simplified(space_, steps, most, tidying));
        if (!path) path = checked(steps);
        refused_ = refused_ || (!path && fits);
        if (!path) return false;
        const bool now_fits = distance_of(path->steps) <= limit_;
        (now_fits ? result_.path : result_.too_long) = std::move(path);
        shortest_too_long_ = distance;
        return now_fits;
    }

    /// No path is cheaper than one step, so there is no more to do if that is legal.
    bool by_one_link() {
        const double least = ruler(space_.start(), space_.end()).distance();
        const auto link = cheapest_link(space_, space_.start(), space_.end(), {{}, {}, least + rounding});
        if (link) result_.path = checked({link->steps().begin(), link->steps().end()});
        const Motion direct = Motion::direct(space_.start().pose, space_.end().pose);
        if (!result_.path && !direct.turns_either_way()) result_.path = checked({{StepKind::direct, direct}});
        return result_.path.has_value();
    }

    bool by_roadmap(Facings facings) {
        waypoints_ = waypoints(space_, wide_limit_, facings);
        const std::size_t most_work = std::min(request_.budget, space_.work() + trials_.roadmap_work);
        auto steps = search_roadmap(space_, waypoints_, std::min(wide_limit_, shortest_too_long_), most_work);
        return steps && consider(std::move(*steps), simplifying_trials);
    }

    [[nodiscard]] bool is_solved_with(const Easing& easing) const {
        const double limit = limit_ + easing.spare;
        if (shortest_too_long_ <= limit) return true;
        Space eased(ground_, request_.end, wide_limit_, easing.slack);
        return search_roadmap(eased, waypoints_, limit, trials_.roadmap_work) ||
               Trees(eased, waypoints_).grow(limit, easing.trials);
    }

    void by_trees() {
        Trees trees(space_, waypoints_);
        double limit = wide_limit_;
        constexpr std::size_t round = 100;
        for (std::size_t trials = round; trials <= trials_.trees && space_.work() < request_.budget; trials += round) {
            while (auto steps = trees.grow(limit, trials)) {
                // Each path that could not be made to fit narrows the search for the next.
                limit = shortened_ + 1 < trials_.paths_shortened ? std::max(limit_, distance_of(*steps) - 1) : limit_;
                if (consider(std::move(*steps), 3 * simplifying_trials)) return;
            }
            for (const Easing& easing : trials_.easings) {
                if (trials == easing.after && !is_solved_with(easing)) return;
            }
        }
    }

    const Ground& ground_;
    const Request& request_;
    Trials trials_;
    double limit_;
    double wide_limit_;
    Space space_;
    std::vector<Waypoint> waypoints_;
    std::size_t shortened_ = 0;
    double shortest_too_long_ = infinity;
    bool refused_ = false;  ///< The search and the judge disagree, so its finding no path shows nothing.
    Result result_;
};

}  // namespace

Bounds area_to_search(const Element& mover, double limit) {
    return area_within_reach(mover, limit + tolerance + margin_in_widths * mover.size.width);
}

Result find_path(const Ground& ground, const Request& request) {
    const double least = sponno::ruler(ground.size().width, ground.situation().element().pose, request.end).distance();
    if (least <= rounding) return {Path{ground.situation().element().pose}};
    if (least > request.limit + beyond_tolerance) return {.proved = true};
    return Search(ground, request).run();
}

}  // namespace sponno::search
