#include "rules/groups/conform.h"

#include <algorithm>
#include <map>

#include "model/has.h"
#include "model/tolerance.h"
#include "rules/contact.h"
#include "rules/groups/column.h"
#include "rules/groups/shape.h"
#include "rules/room.h"

namespace sponno {
namespace {

/// The group that an element stands in, be it a block or a bent column; itself alone if there is none.
std::vector<ElementId> group_of(const Position& position, ElementId id) {
    std::vector<ElementId> group = group_round(position, id, [](ElementId) { return true; });
    for (std::size_t i = 0; i < group.size(); ++i) {
        const ElementId member = group[i];
        for (const ElementId other :
             position.elements_near(position[member].footprint(), tolerance, position[id].side, member)) {
            if (!has(group, other) &&
                (track_between(position, member, other) || track_between(position, other, member))) {
                group.push_back(other);
            }
        }
    }
    return group;
}

bool stands_against_a_fortification(const Position& position, ElementId id) {
    for (std::size_t i = 0; i < position.terrain().size(); ++i) {
        if (position.terrain()[i].kind == TerrainKind::fortification &&
            position.touches_terrain({Thing::Kind::element, id}, i))
            return true;
    }
    return false;
}

}  // namespace

std::optional<std::string_view> excuse_from_conforming(const Position& position, const Rulebook& rules, ElementId enemy,
                                                       std::size_t against) {
    if (rules.troop(position[enemy]).never_turns) return "never-turns";
    if (is_fighting(position, enemy)) return "fighting";
    if (stands_against_a_fortification(position, enemy)) return "fortified";
    const std::vector<ElementId> group = group_of(position, enemy);
    if (group.size() == 1) return std::nullopt;
    const auto skirmishes = [&](ElementId id) { return rules.troop(position[id]).skirmisher; };
    if (!std::all_of(group.begin(), group.end(), skirmishes)) return "in-a-group";
    return group.size() < against ? std::nullopt : std::optional<std::string_view>("not-smaller");
}

std::vector<Member> conforming(const Position& position, const Rulebook& rules, std::span<const Member> body) {
    if (body.size() < 2 || !rules.judges(rule::contact_conform)) return {};
    // For each enemy that is touched, the element that is most in front of it.
    std::map<ElementId, const Member*> faced;
    std::vector<ElementId> engaged;
    for (const Member& member : body) {
        const FrontContact contact = front_contact(position, member.id, member.end);
        if (contact.lined_up) engaged.push_back(contact.lined_up->first);
        if (contact.lined_up || same_front(position[member.id].size.width, position[member.id].pose, member.end))
            continue;
        for (const ElementId enemy : contact.enemies) {
            const auto aside = [&](const Member* each) {
                return std::abs(position[enemy].pose.to_own(each->end.at).x);
            };
            const Member*& best = faced[enemy];
            if (best == nullptr || aside(&member) < aside(best) - beyond_tolerance) best = &member;
        }
    }

    // Of two that would take one place, the nearer does.
    std::vector<Member> wanted;
    for (const auto& [enemy, member] : faced) {
        if (has(engaged, enemy) || excuse_from_conforming(position, rules, enemy, body.size())) continue;
        wanted.push_back({enemy, contact_pose(position[member->id].footprint_at(member->end), Edge::front)});
    }
    const auto shift = [&](const Member& each) {
        return std::round(distance(position[each.id].pose.at, each.end.at) / negligible);
    };
    std::stable_sort(wanted.begin(), wanted.end(),
                     [&](const Member& a, const Member& b) { return shift(a) < shift(b); });

    // They move at once, so one may make room for another. Any that finds none stays, and may be in another's way.
    for (;;) {
        std::vector<Member> moved(body.begin(), body.end());
        moved.insert(moved.end(), wanted.begin(), wanted.end());
        const auto crowded = std::find_if(wanted.rbegin(), wanted.rend(), [&](const Member& each) {
            return lack_of_room(position, each.id, each.end, moved).has_value();
        });
        if (crowded == wanted.rend()) return wanted;
        wanted.erase(std::next(crowded).base());
    }
}

}  // namespace sponno
