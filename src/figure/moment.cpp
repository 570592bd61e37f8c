#include "figure/moment.h"

#include "figure/ground.h"

namespace sponno {

std::vector<Point> Moment::outline_of(const Anchor& anchor) const {
    if (!anchor.thing) return {anchor.offset};
    if (!anchor.thing->is_element()) return scene.terrain[anchor.thing->index].points;
    const Footprint base = bases[anchor.thing->index].footprint();
    if (anchor.spot) return {base.spot(*anchor.spot) + turned(anchor.offset, base.pose.facing)};
    const Corners corners = base.corners();
    return {corners.begin(), corners.end()};
}

Point Moment::point_of(const Anchor& anchor) const {
    if (!anchor.thing || anchor.spot) return outline_of(anchor).front();
    return anchor.thing->is_element() ? bases[anchor.thing->index].footprint().centre()
                                      : terrain_anchors(scene.terrain[anchor.thing->index]).front();
}

Moment moment_of(const Scene& scene, const Scene& written, const Outcome& outcome, const Panel& panel) {
    Moment moment{scene, written, outcome, panel};
    const std::vector<Element> standing = elements_after(scene, outcome, panel.played);
    for (ElementId id = 0; id < standing.size(); ++id)
        moment.bases.push_back({&written.elements[id], livery_of(scene, standing[id]), standing[id].pose, std::nullopt,
                                standing[id].destroyed ? Fate::gone : Fate::stands});
    for (const std::size_t index : panel.moves) {
        const MoveOutcome& move = outcome.moves[index];
        for (const Effect& effect : move.effects) {
            if (move.verdict == Verdict::illegal) break;
            ShownBase& base = moment.bases[effect.element];
            if (!move.played) base.pose = effect.path.end();
            if (effect.cause == Effect::Cause::destroyed) base.fate = Fate::destroyed;
        }
        if (move.played) continue;
        moment.bases[move.element].pose = move.path.end();
        moment.bases[move.element].attempt = move.verdict;
    }
    return moment;
}

}  // namespace sponno
