#include "solver/search/roadmap.h"

#include <queue>

#include "solver/search/links.h"

namespace sponno::search {
namespace {

/// mm. Of two ways that cost much the same, the one with fewer steps is found first.
constexpr double step_price = 0.01;
constexpr std::size_t untested = ~std::size_t{0};

/// A* that tests a link only when it is the most promising one left.
class Roadmap {
public:
    Roadmap(Space& space, const std::vector<Waypoint>& waypoints, double limit)
        : space_(space), waypoints_(waypoints), limit_(limit), reached_(waypoints.size()) {
        to_go_.reserve(waypoints.size());
        for (const Waypoint& waypoint : waypoints) to_go_.push_back(ruler(waypoint.stance, space.end()));
    }

    std::optional<Steps> search(std::size_t most_work) {
        settle(0, {});
        while (!queue_.empty() && space_.work() < most_work) {
            const Edge edge = queue_.top();
            queue_.pop();
            if (reached_[edge.to]) continue;
            if (edge.link == untested) {
                test(edge);
                continue;
            }
            const Arrival& from = *reached_[edge.from];
            const Link& link = links_[edge.link];
            settle(edge.to, {edge.from, edge.link, from.leg.then(link.leg), from.steps + link.count});
            if (edge.to == 1) return steps_to(1);
        }
        return std::nullopt;
    }

private:
    struct Edge {
        std::int64_t promise;
        std::size_t from;
        std::size_t to;
        std::size_t link;

        bool operator<(const Edge& other) const {
            return std::tie(promise, link, to, from) > std::tie(other.promise, other.link, other.to, other.from);
        }
    };
    struct Arrival {
        std::size_t from = 0;
        std::size_t link = 0;
        Leg leg;
        std::size_t steps = 0;
    };

    void offer(std::size_t from, std::size_t to, Travel travel, std::size_t steps, std::size_t link) {
        const Arrival& arrival = *reached_[from];
        const Travel total = arrival.leg.travel + travel + to_go_[to];
        if (total.distance() > limit_) return;
        const double extra =
            step_price * (static_cast<double>(arrival.steps + steps) + (total.left + total.right) / 100);
        queue_.push({sort_key(total.distance() + extra), from, to, link});
    }

    void settle(std::size_t node, const Arrival& arrival) {
        reached_[node] = arrival;
        for (std::size_t next = 1; next < waypoints_.size(); ++next) {
            if (!reached_[next])
                offer(node, next, ruler(waypoints_[node].stance, waypoints_[next].stance), 1, untested);
        }
    }

    void test(const Edge& edge) {
        const Waypoint& from = waypoints_[edge.from];
        const Waypoint& to = waypoints_[edge.to];
        const Setting setting{reached_[edge.from]->leg, {to_go_[edge.to]}, limit_};
        const std::size_t tries = edge.from == 0 || edge.to == 1 ? 16 : from.in_line || to.in_line ? 3 : 1;
        if (const auto link = cheapest_link(space_, from.stance, to.stance, setting, tries)) {
            links_.push_back(*link);
            offer(edge.from, edge.to, link->leg.travel, link->count, links_.size() - 1);
        }
    }

    [[nodiscard]] Steps steps_to(std::size_t node) const {
        Steps steps;
        for (; node != 0; node = reached_[node]->from) {
            const auto link = links_[reached_[node]->link].steps();
            steps.insert(steps.begin(), link.begin(), link.end());
        }
        return steps;
    }

    Space& space_;
    const std::vector<Waypoint>& waypoints_;
    double limit_;
    std::vector<Travel> to_go_;
    std::vector<std::optional<Arrival>> reached_;
    std::vector<Link> links_;
    std::priority_queue<Edge> queue_;
};

}  // namespace

std::optional<Steps> search_roadmap(Space& space, const std::vector<Waypoint>& waypoints, double limit,
                                    std::size_t most_work) {
    return Roadmap(space, waypoints, limit).search(most_work);
}

}  // namespace sponno::search
