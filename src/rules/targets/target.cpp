#include "rules/targets/target.h"

#include "geometry/polygon.h"
#include "model/has.h"
#include "model/tolerance.h"
#include "rules/targets/baggage.h"
#include "rules/targets/skirmishers.h"

namespace sponno {
namespace {

/// How many of the nearest enemies a report lists, so that its size does not grow with the square of a table's.
constexpr std::size_t candidates_listed = 16;

/// Whether it is one that counts only where it stands in the mover's way.
bool is_skirmisher(const Element& element, const Rulebook& rules) {
    return rules.troop(element).skirmisher && rules.judges(rule::spontaneous_skirmishers);
}

Segment between_furthest_front_corners(const Footprint& mover, const Footprint& enemy) {
    const Segment ours = mover.edge(Edge::front);
    const Segment theirs = enemy.edge(Edge::front);
    Segment longest{ours.a, theirs.a};
    for (const Segment& line : {Segment{ours.a, theirs.b}, Segment{ours.b, theirs.a}, Segment{ours.b, theirs.b}}) {
        if (line.length() > longest.length() + rounding) longest = line;
    }
    return longest;
}

class Survey {
public:
    Survey(const Position& position, ElementId mover, const Rulebook& rules, std::span<const ElementId> ignored)
        : position_(position), mover_(position[mover]), rules_(rules), ignored_(ignored) {}

    /// Nearest first, and in a tie as listed.
    [[nodiscard]] std::vector<Candidate> measure(const std::vector<ElementId>& enemies) const {
        std::vector<Candidate> candidates;
        candidates.reserve(enemies.size());
        for (const ElementId id : enemies) {
            candidates.push_back(
                {id, between_furthest_front_corners(mover_.footprint(), position_[id].footprint()), why_ignored(id)});
        }
        std::stable_sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
            return std::round(a.distance() / rounding) < std::round(b.distance() / rounding);
        });
        return candidates;
    }

private:
    [[nodiscard]] Ignored why_ignored(ElementId id) const {
        const Element& enemy = position_[id];
        if (enemy.hidden) return Ignored::hidden;
        if (has(ignored_, id)) return Ignored::author;
        const bool counts = !is_skirmisher(enemy, rules_) || skirmisher_counts(mover_.footprint(), enemy.footprint());
        return counts ? Ignored::no : Ignored::skirmisher;
    }

    const Position& position_;
    const Element& mover_;
    const Rulebook& rules_;
    std::span<const ElementId> ignored_;
};

double least_distance(const std::vector<Candidate>& sorted) {
    for (const Candidate& candidate : sorted) {
        if (candidate.ignored == Ignored::no) return candidate.distance();
    }
    return infinity;
}

/// Every enemy that could be the closest or among those listed. No front corner measure is less than the distance from
/// the middle of the mover's front edge to the enemy's bounds, so one that counts limits where to look.
std::vector<Candidate> candidates_of(const Survey& survey, const SpatialIndex& enemy, Point from) {
    for (std::size_t count = candidates_listed;; count *= 4) {
        std::vector<Candidate> near = survey.measure(enemy.nearest(from, count));
        if (near.size() < count) return near;
        const double least = least_distance(near);
        if (least == infinity) continue;
        const double range = std::max(least, near[candidates_listed - 1].distance()) + beyond_tolerance;
        return survey.measure(enemy.within(Bounds{from, from}.grown(range)));
    }
}

void note_skirmishers(TargetChoice& choice, const Position& position, const Element& mover, const Rulebook& rules) {
    const double least = least_distance(choice.candidates);
    double range = 2 * mover.size.width;
    for (const Candidate& candidate : choice.candidates) {
        const Element& enemy = position[candidate.element];
        if (candidate.distance() > least + beyond_tolerance || !is_skirmisher(enemy, rules)) continue;
        if (candidate.ignored != Ignored::no && candidate.ignored != Ignored::skirmisher) continue;
        choice.skirmishers_judged = true;
        range = std::max(range, extent_along(enemy.footprint().corners(), mover.pose.forward()).second -
                                    dot(mover.pose.at, mover.pose.forward()));
    }
    choice.strip_ahead = strip_ahead(mover.footprint(), range);
    choice.near_zone = zone_round_flanks(mover.footprint());
}

}  // namespace

TargetChoice choose_target(const Position& position, ElementId mover, const Rulebook& rules,
                           std::span<const ElementId> ignored) {
    const Element& element = position[mover];
    TargetChoice choice{.from = element.pose};
    const std::vector<Candidate> all = candidates_of(Survey(position, mover, rules, ignored),
                                                     position.troops(opponent(element.side)), element.pose.at);
    const double least = least_distance(all);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const bool closest = all[i].ignored == Ignored::no && all[i].distance() <= least + beyond_tolerance;
        if (closest) choice.closest.push_back(all[i].element);
        if (closest || i < candidates_listed) choice.candidates.push_back(all[i]);
    }
    std::sort(choice.closest.begin(), choice.closest.end());
    note_skirmishers(choice, position, element, rules);

    for (const BaggageRoute& route : baggage_routes(position, mover, rules, ignored)) {
        const bool already_open = choice.baggage && choice.baggage->open();
        if (route.open() && !already_open) choice.closest.clear();
        if (route.open()) choice.closest.push_back(route.baggage);
        if (!choice.baggage || (route.open() && !already_open)) choice.baggage = route;
    }
    if (choice.baggage && choice.baggage->open()) choice.skirmishers_judged = false;
    if (!choice.closest.empty()) choice.target = choice.closest.front();
    return choice;
}

std::vector<RuleId> target_rules(const Position& position, const Rulebook& rules, const TargetChoice& choice) {
    std::vector<RuleId> applied;
    if (choice.baggage) applied.push_back(rule::spontaneous_baggage);
    if (choice.baggage && choice.baggage->open()) return applied;
    applied.push_back(rule::spontaneous_closest);
    if (std::any_of(choice.candidates.begin(), choice.candidates.end(), [&](const Candidate& candidate) {
            const bool weighed = candidate.ignored == Ignored::no || candidate.ignored == Ignored::skirmisher;
            return weighed && is_skirmisher(position[candidate.element], rules);
        })) {
        applied.push_back(rule::spontaneous_skirmishers);
    }
    return applied;
}

std::optional<Breach> check_target(const Position& position, ElementId mover, const TargetChoice& choice,
                                   ElementId chosen) {
    if (has(choice.closest, chosen)) return std::nullopt;
    return Breach{.rule = rule::spontaneous_target,
                  .element = mover,
                  .pose = position[mover].pose,
                  .where = position[chosen].pose.at,
                  .other = Thing{Thing::Kind::element, chosen}};
}

}  // namespace sponno
