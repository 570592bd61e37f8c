#include "solver/spontaneous/order.h"

#include <algorithm>
#include <set>

#include "model/tolerance.h"
#include "solver/spontaneous/detours.h"
#include "solver/spontaneous/spontaneous.h"

namespace sponno {
namespace {

/// The share of a base width by which one element must cover another's front to be in the same file.
constexpr double least_cover = 0.25;

using Rank = std::vector<ElementId>;

/// The ranks as they now stand, each from the left. An element is one rank behind the rearmost in its file.
std::vector<Rank> ranks_of(const Position& position, std::vector<ElementId> members) {
    Point ahead;
    for (const ElementId id : members) ahead = ahead + position[id].pose.forward();
    const Pose frame{position[members.front()].pose.at, bearing_of(ahead)};
    const auto place = [&](ElementId id) {
        const Point own = frame.to_own(position[id].pose.at);
        return Point{std::round(own.x / negligible), std::round(own.y / negligible)} * negligible;
    };
    std::stable_sort(members.begin(), members.end(), [&](ElementId a, ElementId b) { return place(a).y > place(b).y; });

    std::vector<Rank> ranks;
    for (const ElementId id : members) {
        const auto is_ahead = [&](ElementId other) {
            const Point apart = place(other) - place(id);
            const Size size = position[other].size;
            return std::abs(apart.x) < (1 - least_cover) * size.width && apart.y > size.depth / 2;
        };
        std::size_t rank = ranks.size();
        while (rank > 0 && std::none_of(ranks[rank - 1].begin(), ranks[rank - 1].end(), is_ahead)) --rank;
        if (rank == ranks.size()) ranks.emplace_back();
        ranks[rank].push_back(id);
    }
    for (Rank& rank : ranks) {
        std::stable_sort(rank.begin(), rank.end(), [&](ElementId a, ElementId b) { return place(a).x < place(b).x; });
    }
    return ranks;
}

class Turns {
public:
    Turns(Table& table, const Rulebook& rules, const Move& move)
        : table_(table), rules_(rules), move_(move), members_(move.movers.begin(), move.movers.end()) {}

    /// Leaves them played on the table.
    std::vector<MoveOutcome> play(const Rank& order) {
        std::vector<MoveOutcome> outcomes;
        for (const ElementId id : order) {
            MoveOutcome& outcome =
                outcomes.emplace_back(play_spontaneous({table_.position(), rules_, id, Manner::spontaneous}, move_));
            outcome.held_up_by = holder_of(outcome);
            if (stands(outcome)) table_.play(move_, outcome);
        }
        return outcomes;
    }

    /// Whichever end brings more into contact, and then holds fewer up; or else the left.
    std::vector<MoveOutcome> play_from_the_better_end(const Rank& rank) {
        const std::size_t before = table_.now();
        std::vector<MoveOutcome> from_left = play(rank);
        if (rank.size() == 1 || merit(from_left).first == static_cast<std::ptrdiff_t>(rank.size())) return from_left;
        table_.take_back_to(before);
        std::vector<MoveOutcome> from_right = play({rank.rbegin(), rank.rend()});
        if (merit(from_right) > merit(from_left)) return from_right;
        table_.take_back_to(before);
        for (const MoveOutcome& outcome : from_left) {
            if (stands(outcome)) table_.play(move_, outcome);
        }
        return from_left;
    }

private:
    [[nodiscard]] std::optional<ElementId> holder_of(const MoveOutcome& outcome) const {
        if (outcome.contact || outcome.supports || outcome.stopped_by.empty()) return std::nullopt;
        const Position& position = table_.position();
        const auto is_waiting = [&](ElementId id) { return members_.contains(id) && !position[id].moved; };
        for (const Thing thing : outcome.stopped_by) {
            if (thing.is_element() && is_waiting(thing.index)) return thing.index;
        }
        // Or one that has yet to move left it no room to go round another.
        if (outcome.squared_up_on || outcome.distance + outcome.reduction >= outcome.allowance.mm - drawing_tolerance)
            return std::nullopt;
        const Element& mover = position[outcome.element];
        const Footprint end = mover.footprint_at(outcome.path.end());
        const Thing last = outcome.stopped_by.back();
        if (!last.is_element() || position[last.index].side != mover.side ||
            place_behind(position, end, last.index) != Behind::neither) {
            return std::nullopt;
        }
        const double blocked_side = end.pose.to_own(position[last.index].footprint().centre()).x;
        for (const ElementId other : position.elements_near(end, mover.size.width / 2, mover.side, outcome.element)) {
            const Point own = end.pose.to_own(position[other].pose.at);
            if (is_waiting(other) && own.x * blocked_side < 0 && own.y > -mover.size.depth) return other;
        }
        return std::nullopt;
    }

    static std::pair<std::ptrdiff_t, std::ptrdiff_t> merit(const std::vector<MoveOutcome>& outcomes) {
        const auto is_held_up = [](const MoveOutcome& move) {
            return move.held_up_by ||
                   (!move.contact && !move.supports && !move.squared_up_on && !move.stopped_by.empty() &&
                    move.distance + move.reduction < move.allowance.mm / 2);
        };
        return {std::count_if(outcomes.begin(), outcomes.end(),
                              [](const MoveOutcome& move) { return move.contact.has_value(); }),
                -std::count_if(outcomes.begin(), outcomes.end(), is_held_up)};
    }

    Table& table_;
    const Rulebook& rules_;
    const Move& move_;
    std::set<ElementId> members_;
};

}  // namespace

std::vector<MoveOutcome> advance_in_turn(Table& table, const Rulebook& rules, const Move& move, bool by_ranks) {
    const std::size_t before = table.now();
    Turns turns(table, rules, move);
    std::vector<MoveOutcome> outcomes;
    if (by_ranks) {
        for (const Rank& rank : ranks_of(table.position(), move.movers)) {
            for (MoveOutcome& outcome : turns.play_from_the_better_end(rank)) outcomes.push_back(std::move(outcome));
        }
    } else {
        outcomes = turns.play(move.movers);
    }
    table.take_back_to(before);
    return outcomes;
}

}  // namespace sponno
