#include "solver/group/contraction.h"

#include <algorithm>

#include "model/tolerance.h"
#include "rules/groups/shape.h"
#include "solver/single_move.h"
#include "solver/written_path.h"

namespace sponno {
namespace {

/// Indices into `members` in the order that they form a column: the head, then the nearest to it, then as listed.
std::vector<std::size_t> column_order(const Position& position, const std::vector<ElementId>& members, ElementId head) {
    const auto range = [&](std::size_t i) {
        return distance(position[head].footprint().centre(), position[members[i]].footprint().centre());
    };
    std::vector<std::size_t> order(members.size());
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return range(a) < range(b); });
    for (auto tie = order.begin(); tie != order.end();) {
        const auto beyond =
            std::find_if(tie, order.end(), [&](std::size_t i) { return range(i) > range(*tie) + beyond_tolerance; });
        std::sort(tie, beyond);
        tie = beyond;
    }
    return order;
}

}  // namespace

std::vector<Judged> contract_into_column(const Position& position, const Rulebook& rules, const Move& move,
                                         ElementId head) {
    const std::vector<std::size_t> order = column_order(position, move.movers, head);
    std::vector<Member> party(move.movers.size());
    Pose end = move.path ? placed_path(position, head, *move.path).end()
                         : pose_for(position, head, position[head].pose, move.to.value_or(Placement{}));
    for (const std::size_t i : order) {
        party[i] = {move.movers[i], end};
        end = contact_pose(position[move.movers[i]].footprint_at(end), Edge::rear);
    }

    // They move at once, and make room for each other.
    std::vector<Judged> judged;
    for (const Member& member : party) {
        const Mover mover{position, rules, member.id, Manner::contracting, party};
        judged.push_back(member.id == head ? judge_drawn(mover, move) : find_way(mover, member.end));
    }
    judged.front().judgement.add(rules, check_formation(position, move.movers));
    judged.front().judgement.add(rules, check_column_head(position, move.movers, head));
    return judged;
}

}  // namespace sponno
