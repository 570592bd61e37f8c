#include "editor/snap.h"

#include <algorithm>
#include <array>

#include "geometry/polygon.h"
#include "model/tolerance.h"

namespace sponno::editor {
namespace {

using Kind = Placement::Kind;

/// mm or degrees: what is lost when a pose is written down and read back.
constexpr double exact = 0.01;
/// Degrees that a base turns by itself to lie along any edge that it is brought to.
constexpr double slight_turn = 10;

/// A way for two bases to touch.
struct Relation {
    Kind kind;
    Edge edge;
    double friend_turn;  ///< Degrees that a base turns by itself to line up so with a friend; negative for never.
    double enemy_turn;
    bool flanks_touch;  ///< Whether it slides forward and back, as against sideways.
};

// `behind` and contact with the rear edge are one pose, so the sides choose the word.
constexpr std::array<Relation, 10> relations{{
    {Kind::right_of, Edge::front, 50, slight_turn, true},
    {Kind::left_of, Edge::front, 50, slight_turn, true},
    {Kind::behind, Edge::front, 50, -1, false},
    {Kind::ahead_of, Edge::front, 50, slight_turn, false},
    {Kind::contact, Edge::front, slight_turn, 100, false},
    {Kind::contact, Edge::left, slight_turn, 100, false},
    {Kind::contact, Edge::right, slight_turn, 100, false},
    {Kind::contact, Edge::rear, -1, 100, false},
    {Kind::overlap, Edge::left, slight_turn, 50, true},
    {Kind::overlap, Edge::right, slight_turn, 50, true},
}};

double rounded(double value, double step) { return std::round(value / step) * step; }

/// The offset that slides a base from a lined-up pose along the shared edge, to be as near as it can to `centre`.
Point slide(const Footprint& lined_up, const Footprint& anchor, bool lengthwise, Point centre, double reach) {
    const auto along = [&](Point table) {
        const Point own = lined_up.pose.to_own(table);
        return lengthwise ? own.y : own.x;
    };
    const auto extent = [&](const Footprint& base) {
        const Corners corners = base.corners();
        return std::minmax({along(corners[0]), along(corners[1]), along(corners[2]), along(corners[3])});
    };
    const auto [low, high] = extent(anchor);
    const auto [own_low, own_high] = extent(lined_up);
    const double wanted = along(centre) - along(lined_up.centre());
    double by = std::clamp(rounded(wanted, reach > 0 ? 1 : exact), low - own_high, high - own_low);
    double nearest = reach / 2;
    for (const double corners_meet : {low - own_high, high - own_low, low - own_low, high - own_high}) {
        if (std::abs(corners_meet - wanted) >= nearest) continue;
        nearest = std::abs(corners_meet - wanted);
        by = corners_meet;
    }
    return lengthwise ? Point{0, by} : Point{by, 0};
}

}  // namespace

std::vector<Landing> snaps(const Element& placed, const Grip& grip, std::span<const Element> elements,
                           const std::vector<bool>& skipped, bool may_turn) {
    const Point centre = placed.footprint_at(grip.pose).centre();
    const double reach = std::max(grip.reach, exact);
    const auto radius = [](Size size) { return length({size.width, size.depth}) / 2; };

    std::vector<std::pair<double, Landing>> found;
    const auto consider = [&](const Placement& placement, double handicap) {
        const Pose pose = resolve(placement, placed, elements);
        const double miss = distance(centre, placed.footprint_at(pose).centre());
        if (miss <= reach) found.emplace_back(rounded(miss + handicap, exact), Landing{placement, pose});
    };
    for (ElementId id = 0; id < elements.size(); ++id) {
        const Footprint anchor = elements[id].footprint();
        if (skipped[id] || distance(centre, anchor.centre()) > radius(placed.size) + radius(anchor.size) + reach) {
            continue;
        }
        for (const Relation& relation : relations) {
            Placement placement{.kind = relation.kind, .anchor = id, .edge = relation.edge};
            const Footprint lined_up = placed.footprint_at(resolve(placement, placed, elements));
            const double turn = std::abs(turn_between(grip.pose.facing, lined_up.pose.facing));
            const double most = elements[id].side == placed.side ? relation.friend_turn : relation.enemy_turn;
            if (turn > (may_turn ? most : std::min(most, exact))) continue;
            consider(placement, reach * turn / 90);
            if (turn > slight_turn) continue;
            placement.offset = slide(lined_up, anchor, relation.flanks_touch, centre, grip.reach);
            consider(placement, 3 * reach);
        }
    }
    std::stable_sort(found.begin(), found.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Landing> landings;
    landings.reserve(found.size());
    for (const auto& [cost, landing] : found) landings.push_back(landing);
    return landings;
}

bool is_clear(const Footprint& base, std::span<const Element> elements, const std::vector<bool>& skipped) {
    const Corners corners = base.corners();
    for (ElementId id = 0; id < elements.size(); ++id) {
        if (!skipped[id] && penetration(corners, elements[id].footprint().corners()) > tolerance) return false;
    }
    return true;
}

Landing free_landing(const Grip& grip) {
    const double step = grip.reach > 0 ? 1 : 0.1;
    const Pose pose{{rounded(grip.pose.at.x, step), rounded(grip.pose.at.y, step)}, normal_bearing(grip.pose.facing)};
    return {exactly_at(pose), pose};
}

Placement exactly_at(const Pose& pose) { return {.kind = Kind::at, .at = pose.at, .facing = pose.facing}; }

Pose carried(const Pose& follower, const Pose& from, const Pose& to) {
    return {to.to_table(from.to_own(follower.at)), normal_bearing(follower.facing + to.facing - from.facing)};
}

}  // namespace sponno::editor
