#include "editor/measuring.h"

#include <algorithm>
#include <array>

#include "editor/draft.h"
#include "editor/placement_text.h"
#include "editor/snap.h"
#include "model/tolerance.h"
#include "scene/quantities.h"
#include "yaml/suggest.h"

namespace sponno::editor {
namespace {

using Kind = Placement::Kind;

/// The edge of `other` that a point lies furthest beyond.
Edge edge_towards(const Footprint& other, Point point) {
    const Point own = other.pose.to_own(point);
    const double half = other.size.width / 2;
    const std::array beyond{own.y, own.x - half, -own.y - other.size.depth, -own.x - half};
    return static_cast<Edge>(std::max_element(beyond.begin(), beyond.end()) - beyond.begin());
}

Placement nearest_relation(const Element& base, const Element& other, ElementId anchor) {
    const Edge edge = edge_towards(other.footprint(), base.footprint().centre());
    const double turn = turn_between(other.pose.facing, base.pose.facing);
    const bool enemy = base.side != other.side;
    const auto relation = [&](Kind kind) { return Placement{.kind = kind, .anchor = anchor, .edge = edge}; };
    if (edge == Edge::front) return relation(std::abs(turn) >= 90 ? Kind::opposite : Kind::ahead_of);
    if (edge == Edge::rear) return relation(enemy ? Kind::contact : Kind::behind);
    if (std::abs(turn) >= 135) {
        // An enemy that is still out in front is coming on, however far to one side it is.
        const double ahead = other.pose.to_own(base.pose.at).y;
        return ahead > tolerance ? Placement{.kind = Kind::opposite, .anchor = anchor} : relation(Kind::overlap);
    }
    if ((edge == Edge::left ? turn : -turn) > 45) return relation(Kind::contact);
    return relation(edge == Edge::left ? Kind::left_of : Kind::right_of);
}

Measurement measure_in(const Placement& relation, const Element& base, std::span<const Element> elements) {
    Measurement found{relation};
    const Pose lined_up = resolve(relation, base, elements);
    const Point own = lined_up.to_own(base.pose.at);
    found.gap = dot(own, found.away());
    found.offset = dot(own, found.along());
    found.angle = turn_between(lined_up.facing, base.pose.facing);
    return found;
}

}  // namespace

Point Measurement::away() const {
    switch (relation.kind) {
        case Kind::ahead_of: return {0, 1};
        case Kind::right_of: return {1, 0};
        case Kind::left_of: return {-1, 0};
        case Kind::overlap: return {relation.edge == Edge::left ? 1.0 : -1.0, 0};
        default: return {0, -1};
    }
}

Placement Measurement::placement() const {
    Placement placement = relation;
    const bool to_front =
        relation.kind == Kind::opposite || (relation.kind == Kind::contact && relation.edge == Edge::front);
    if (to_front && gap > rounding) {
        placement.kind = Kind::opposite;
        placement.gap = gap;
    }
    placement.offset = away() * (gap - placement.gap) + along() * offset;
    placement.rotate = angle;
    return placement;
}

void Measurement::set(Part part, const std::string& typed, Units units) {
    const Quantity read = typed.empty()         ? Quantity{0.0}
                          : part == Part::angle ? parse_angle(typed)
                                                : parse_length(typed, units);
    if (!read.value) throw Refusal(read.problem + (read.hint.empty() ? "" : ": " + read.hint) + '.');
    (part == Part::gap ? gap : part == Part::offset ? offset : angle) = *read.value;
}

std::optional<Placement> written_relation(const YamlNode* placement, const Scene& scene) {
    if (placement == nullptr) return std::nullopt;
    const std::string_view key = placement_kind(*placement);
    const auto kind = std::find(anchor_keys.begin(), anchor_keys.end(), key);
    if (kind == anchor_keys.end()) return std::nullopt;
    Placement relation{.kind = static_cast<Kind>(static_cast<int>(Kind::left_of) + (kind - anchor_keys.begin()))};
    if (const YamlNode* edge = placement->find("edge")) {
        for (const Edge each : {Edge::right, Edge::rear, Edge::left}) {
            if (same_word(edge->text, keyword(each))) relation.edge = each;
        }
    }
    const std::optional<ElementId> anchor = element_named(scene, placement->find(key)->text);
    if (!anchor) return std::nullopt;
    relation.anchor = *anchor;
    return relation;
}

Measurement measure(const Element& base, std::span<const Element> elements, ElementId neighbour,
                    const std::optional<Placement>& written) {
    const bool as_written = written && written->anchor == neighbour;
    return measure_in(as_written ? *written : nearest_relation(base, elements[neighbour], neighbour), base, elements);
}

Placement carrying(const Measurement& wanted, const Element& base, const Element& leader,
                   std::span<const Element> elements) {
    Element led = leader;
    led.pose = carried(leader.pose, base.pose, resolve(wanted.placement(), base, elements));
    return measure_in(wanted.relation, led, elements).placement();
}

}  // namespace sponno::editor
