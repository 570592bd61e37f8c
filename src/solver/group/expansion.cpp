#include "solver/group/expansion.h"

#include <algorithm>
#include <map>
#include <utility>

#include "model/has.h"
#include "rules/groups/column.h"
#include "rules/groups/shape.h"
#include "rules/room.h"

namespace sponno {
namespace {

class Expander {
public:
    Expander(const Position& position, const Rulebook& rules, const std::vector<ElementId>& members)
        : position_(position), rules_(rules), head_(members.front()) {
        for (const ElementId id : members) party_.push_back({id, position[id].pose});
    }

    Expanded play(const Column* column, const Expansion& expansion) {
        if (column == nullptr) {
            fault_ = breach_at(rule::group_expand, "no-column", head_, position_[head_].pose);
        } else if (head_ = column->head(); const auto* ranks = std::get_if<Expansion::Ranks>(&expansion.into)) {
            set_out(*ranks);
        } else {
            fill_front_rank({column->order.begin() + 1, column->order.end()}, std::get<Expansion::Way>(expansion.into));
        }

        Expanded expanded{{}, head_};
        for (const auto& [id, end] : party_) {
            expanded.parts.push_back(find_way(mover(id), end));
            expanded.parts.back().judgement.applied.push_back(rule::group_expand);
        }
        expanded.parts.front().judgement.add(rules_, fault_);
        expanded.parts.front().judgement.add(rules_, check_own_room(position_, party_));
        return expanded;
    }

private:
    [[nodiscard]] Mover mover(ElementId id) const {
        return {position_,         rules_, id,
                Manner::expanding, party_, id == head_ ? 0 : rules_.setting(rule::group_expand, "extra")};
    }

    Pose& end_of(ElementId id) {
        return std::find_if(party_.begin(), party_.end(), [&](const Member& member) { return member.id == id; })->end;
    }

    /// So many files to the right of the head, and mm behind its front.
    [[nodiscard]] Pose place(double files, double back) const {
        return position_[head_].pose.moved({files * rules_.base_width(), -back});
    }

    void set_out(const Expansion::Ranks& ranks) {
        const auto holds_head = [&](const auto& rank) { return has(rank, head_); };
        const auto heads_rank = std::find_if(ranks.begin(), ranks.end(), holds_head);
        if (heads_rank == ranks.end()) {
            fault_ = breach_at(rule::group_expand, "no-head", head_, position_[head_].pose);
            return;
        }
        const auto heads_file =
            static_cast<std::size_t>(std::find(heads_rank->begin(), heads_rank->end(), head_) - heads_rank->begin());

        // How far back each file is filled. An empty place is as deep as the head.
        std::map<std::size_t, double> filled;
        std::vector<Member> named;
        for (std::size_t rank = 0; rank < ranks.size(); ++rank) {
            for (std::size_t file = 0; file < ranks[rank].size(); ++file) {
                double& back =
                    filled.try_emplace(file, static_cast<double>(rank) * position_[head_].size.depth).first->second;
                const std::optional<ElementId>& id = ranks[rank][file];
                if (id)
                    named.push_back({*id, place(static_cast<double>(file) - static_cast<double>(heads_file), back)});
                back += position_[id.value_or(head_)].size.depth;
            }
        }
        // The head stands still, whichever rank it was put in.
        const auto head =
            std::find_if(named.begin(), named.end(), [&](const Member& member) { return member.id == head_; });
        const Point forward = position_[head_].pose.at - head->end.at;
        for (Member& member : named) {
            member.end.at = member.end.at + forward;
            if (member.id != head_) end_of(member.id) = member.end;
        }
        if (heads_rank != ranks.begin() && named.front().id != head_) {
            fault_ = breach_at(rule::group_expand, "ahead", named.front().id, named.front().end);
            fault_->other = Thing{Thing::Kind::element, head_};
            return;
        }
        std::iter_swap(named.begin(), head);
        check_joined(std::move(named));
    }

    /// Those that are in contact with the first, or with one that is, are gathered at the front.
    void check_joined(std::vector<Member> named) {
        const auto base = [&](const Member& member) { return position_[member.id].footprint_at(member.end); };
        auto apart = named.begin() + 1;
        for (auto joined = named.begin(); joined != apart; ++joined) {
            const Footprint next_to = base(*joined);
            apart = std::stable_partition(
                apart, named.end(), [&](const Member& m) { return in_edge_and_corner_contact(next_to, base(m)); });
        }
        if (apart != named.end()) fault_ = breach_at(rule::group_expand, "apart", apart->id, apart->end);
    }

    /// Sends an element to a place if it can reach it. One that a missing figure leaves in doubt is sent too.
    bool send(ElementId id, const Pose& end) {
        const Pose before = std::exchange(end_of(id), end);
        const bool reaches = find_way(mover(id), end).judgement.breaches.empty();
        if (!reaches) end_of(id) = before;
        return reaches;
    }

    /// Each in turn takes the innermost free place in the front rank that it can. Gives those that found none.
    std::vector<ElementId> come_up(const std::vector<ElementId>& order, Expansion::Way way) {
        std::vector<ElementId> rest;
        int left = 0;
        int right = 0;
        for (const ElementId id : order) {
            const auto to_left = [&] {
                return way != Expansion::Way::right && send(id, place(-left - 1, 0)) && ++left > 0;
            };
            const auto to_right = [&] {
                return way != Expansion::Way::left && send(id, place(right + 1, 0)) && ++right > 0;
            };
            if (!(left <= right ? to_left() || to_right() : to_right() || to_left())) rest.push_back(id);
        }
        return rest;
    }

    /// The front is widest when, of those that come up, the rearmost takes the innermost place.
    std::vector<ElementId> come_up_widest(const std::vector<ElementId>& followers) {
        std::size_t count = 0;
        const std::vector<Member> at_rest = party_;
        const auto all_come_up = [&](std::size_t nearest) {
            party_ = at_rest;
            return come_up({followers.rend() - static_cast<std::ptrdiff_t>(nearest), followers.rend()},
                           Expansion::Way::both)
                .empty();
        };
        while (count < followers.size() && all_come_up(count + 1)) ++count;
        all_come_up(count);
        return {followers.begin() + static_cast<std::ptrdiff_t>(count), followers.end()};
    }

    void fill_front_rank(const std::vector<ElementId>& followers, Expansion::Way way) {
        double back = position_[head_].size.depth;
        for (const ElementId id : way == Expansion::Way::widest ? come_up_widest(followers) : come_up(followers, way)) {
            if (!send(id, place(0, back))) break;
            back += position_[id].size.depth;
        }
    }

    const Position& position_;
    const Rulebook& rules_;
    ElementId head_;
    std::vector<Member> party_;
    std::optional<Breach> fault_;
};

}  // namespace

Expanded expand_column(const Position& position, const Rulebook& rules, const Move& move, const Expansion& expansion) {
    const std::optional<Column> column = column_of(position, move.movers);
    return Expander(position, rules, move.movers).play(column ? &*column : nullptr, expansion);
}

}  // namespace sponno
