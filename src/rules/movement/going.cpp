#include "model/tolerance.h"
#include "rules/catalogue.h"
#include "rules/rule.h"

namespace sponno::movement {
namespace {

constexpr RuleId going_id{"move.going"};

Allowance allowance_on(const Situation& situation, Going going, Thing ground) {
    Allowance allowance = situation.allowance(going);
    // A road with no figure counts as good going.
    if (going == Going::road && allowance.source == Allowance::Source::missing) allowance = situation.allowance();
    allowance.cause = {going_id, ground, situation.allowance().mm};
    return allowance;
}

std::shared_ptr<const Patch> patch_of(Going going, Thing ground) {
    return std::make_shared<const Patch>(Patch{going_id, keyword(going), {ground}});
}

/// A base is in it if it is across its edge, or has been; or if it started inside.
void mark_slow_going(const Situation& situation, std::size_t index, Going going, Markings& markings) {
    const Terrain& terrain = situation.position.terrain()[index];
    const Thing ground{Thing::Kind::terrain, index};
    Zone zone{.rule = going_id,
              .admits = {Way{}},
              .cap = allowance_on(situation, going, ground),
              .patch = patch_of(going, ground)};
    for (const Segment& edge : terrain.edges()) {
        const std::array ends{edge.a, edge.b};
        if (bounds_of(ends).meets(situation.area)) zone.pieces.emplace_back(ends);
    }
    for (const std::optional<Pose>& pose : {std::optional(situation.element().pose), situation.end}) {
        if (!pose || !terrain.closed) continue;
        const Footprint base = situation.element().footprint_at(*pose);
        if (contains(terrain.points, base.centre())) {
            // A speck at its centre, which lies within the terrain wherever the edges run.
            zone.pieces.emplace_back(Footprint{{base.centre()}, {4 * tolerance, 4 * tolerance}}.corners());
        }
    }
    if (!zone.pieces.empty()) markings.zones.push_back(std::move(zone));
}

/// The slowest going that any part of a base is in, at any time, sets the allowance for the whole move. An element or
/// a column whose front keeps to roads has theirs.
class SlowGoing : public Rule {
    void mark(const Situation& situation, Markings& markings) const override {
        if (situation.manner == Manner::outcome) return;
        const std::vector<Terrain>& terrain = situation.position.terrain();
        const Element& mover = situation.element();
        Track roads;
        for (std::size_t i = 0; i < terrain.size(); ++i) {
            const TerrainKind kind = terrain[i].kind;
            if (kind != TerrainKind::rough && kind != TerrainKind::difficult && kind != TerrainKind::road) continue;
            if (!bounds_of(terrain[i].points).meets(situation.area.grown(tolerance))) continue;
            if (kind != TerrainKind::road) {
                mark_slow_going(situation, i, kind == TerrainKind::rough ? Going::rough : Going::difficult, markings);
                continue;
            }
            const Track road{terrain[i].edges()};
            roads.lines.insert(roads.lines.end(), road.lines.begin(), road.lines.end());
            if (roads.patch || !road.holds(mover.pose, mover.size.width, beyond_tolerance)) continue;
            roads.allowance = allowance_on(situation, Going::road, {Thing::Kind::terrain, i});
            roads.patch = patch_of(Going::road, {Thing::Kind::terrain, i});
        }
        if (roads.patch && (situation.is_single() || situation.manner == Manner::in_column)) {
            markings.tracks.push_back(std::move(roads));
        }
    }
};

}  // namespace

Listed going() {
    static const SlowGoing restriction;
    return {going_id, &restriction};
}

}  // namespace sponno::movement
