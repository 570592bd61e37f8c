#include <algorithm>

#include "model/tolerance.h"
#include "rules/catalogue.h"
#include "rules/contact.h"
#include "rules/groups/conform.h"
#include "rules/rule.h"

namespace sponno::movement {
namespace {

constexpr RuleId threat_id{"zone.threat"};

/// The ground before a base's front edge, to a depth.
Corners ground_before(const Footprint& base, double depth) {
    return Footprint{base.pose.moved({0, depth}), {base.size.width, depth}}.corners();
}

/// How deep an element's zone is: to the nearest thing that reaches into it, other than those that `move`.
template <typename Moves>
double depth_of_zone(const Position& position, const Rulebook& rules, ElementId holder, const Moves& move) {
    const Element& element = position[holder];
    if (element.hidden || element.destroyed || rules.troop(element).baggage) return 0;
    const double full = rules.setting(threat_id, "depth");
    const Corners whole = ground_before(element.footprint(), full);
    const Convex inner(ground_before({element.pose, {element.size.width - 2 * tolerance, 0}}, full));
    double depth = full;
    const auto stop_at = [&](Outline shape) {
        if (penetration(whole, shape) <= beyond_tolerance) return;
        for (const Point point : clipped(shape, inner)) depth = std::min(depth, element.pose.to_own(point).y);
    };
    for (const ElementId other : position.elements_in(bounds_of(whole))) {
        if (other != holder && !move(other)) stop_at(position[other].footprint().corners());
    }
    // A wall along the front edge only touches the zone, and still stands in the way of all of it.
    const Convex from_the_edge(
        ground_before({element.pose.moved({0, -tolerance}), {element.size.width - 2 * beyond_tolerance, 0}}, full));
    for (const TerrainEdge* edge : position.terrain_edges_in(from_the_edge.bounds)) {
        if (position.terrain()[edge->terrain].kind != TerrainKind::fortification) continue;
        for (const Point point : clipped(std::array{edge->line.a, edge->line.b}, from_the_edge)) {
            depth = std::min(depth, element.pose.to_own(point).y);
        }
    }
    return depth > beyond_tolerance ? depth : 0;
}

Patch patch_of(const Position& position, ElementId holder, double depth) {
    const Corners corners = ground_before(position[holder].footprint(), depth);
    return {threat_id, "ground", {{Thing::Kind::element, holder}}, {{corners.begin(), corners.end()}}};
}

/// The zones of a mover's enemies that reach into an area, as yet admitting nothing.
std::vector<Zone> zones_in(const Mover& mover, const Bounds& area) {
    const Position& position = mover.position;
    std::vector<Zone> zones;
    const double reach = mover.rules.setting(threat_id, "depth") + 2 * beyond_tolerance;
    for (const ElementId enemy : position.troops(opponent(mover.element().side)).within(area.grown(reach))) {
        if (!bounds_of(ground_before(position[enemy].footprint(), reach)).meets(area)) continue;
        const double depth =
            depth_of_zone(position, mover.rules, enemy, [&](ElementId other) { return mover.moves(other); });
        if (depth == 0) continue;
        // Touching the far edge is in it, and touching a side is not.
        zones.push_back({.rule = threat_id,
                         .pieces = {Convex(ground_before(position[enemy].footprint(), depth + 2 * beyond_tolerance))},
                         .thing = Thing{Thing::Kind::element, enemy},
                         .patch = std::make_shared<const Patch>(patch_of(position, enemy, depth))});
    }
    return zones;
}

/// The enemies in whose zones one of the mover's body stands, at a pose.
std::vector<ElementId> threatening(const Mover& mover, const Member& member) {
    const Box base(member.end, mover.position[member.id].size);
    std::vector<ElementId> enemies;
    for (const Zone& zone : zones_in(mover, base.bounds())) {
        if (zone.holds(base, beyond_tolerance)) enemies.push_back(zone.thing->index);
    }
    return enemies;
}

/// Page 18: close before an enemy's front, a move goes straight back, straight at it, or into line with one enemy.
class ThreatZone : public Rule {
    void mark(const Situation& situation, Markings& markings) const override {
        if (situation.manner == Manner::spontaneous || situation.manner == Manner::outcome) return;
        std::vector<Zone> zones = zones_in(situation, situation.area);
        if (zones.empty()) return;

        // What a zone admits follows from how the move ends.
        const Position& position = situation.position;
        const Member self{situation.id, situation.end.value_or(situation.element().pose)};
        const double range = situation.area.width() + situation.area.height() + 2 * situation.rules.base_width();
        bool ends_in_a_zone = false;
        std::vector<Way> lining_up;
        for (const Member& member : situation.party.empty() ? std::span(&self, 1) : situation.party) {
            for (const ElementId enemy : threatening(situation, member)) {
                ends_in_a_zone = true;
                const Footprint base = position[enemy].footprint();
                if (lined_up_opposite(member.end, base))
                    lining_up.push_back({.lane = Convex(ground_before(base, range))});
            }
        }
        // An enemy that conforms is then lined up on.
        for (const auto& [enemy, end] : conforming(position, situation.rules, situation.party)) {
            ends_in_a_zone = true;
            lining_up.push_back({.lane = Convex(ground_before(position[enemy].footprint_at(end), range))});
        }
        // The rest of a group keeps station on the one that lines up, each in a lane of its own.
        if (!lining_up.empty() && !situation.party.empty()) {
            lining_up.push_back({.lane = Convex(Footprint{self.end, {situation.size().width, range}}.corners())});
        }

        for (Zone& zone : zones) {
            if (ends_in_a_zone) {
                zone.admits = lining_up;
                zone.admits.insert(zone.admits.begin(),
                                   {.course = Way::Course::ahead,
                                    .facing = position[zone.thing->index].pose.facing + 180,
                                    .within = situation.rules.setting(threat_id, "angle") + rounding});
            }
            markings.zones.push_back(std::move(zone));
        }
    }

    [[nodiscard]] bool excuses(const Situation& situation, const Path& path) const override {
        const auto goes_back = [&](const Step& step) {
            return stray(situation.size(), path.start, step.motion.to) <= beyond_tolerance &&
                   step.motion.from.to_own(step.motion.to.at).y <= rounding;
        };
        return std::all_of(path.steps.begin(), path.steps.end(), goes_back) &&
               !threatening(situation, {situation.id, path.start}).empty();
    }

    [[nodiscard]] std::optional<Patch> held_by(const Position& position, const Rulebook& rules,
                                               ElementId holder) const override {
        const double depth = depth_of_zone(position, rules, holder, [](ElementId) { return false; });
        return depth > 0 ? std::optional(patch_of(position, holder, depth)) : std::nullopt;
    }
};

}  // namespace

Listed threat_zone() {
    static const ThreatZone restriction;
    return {threat_id, &restriction};
}

}  // namespace sponno::movement
