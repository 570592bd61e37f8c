#include "model/placement.h"

namespace sponno {
namespace {

Pose facing_back(const Pose& pose) { return {pose.at, normal_bearing(pose.facing + 180)}; }

Pose anchored_pose(const Placement& placement, Size size, const Footprint& anchor) {
    using Kind = Placement::Kind;
    const double beside = (anchor.size.width + size.width) / 2;
    switch (placement.kind) {
        case Kind::left_of: return anchor.pose.moved({-beside, 0});
        case Kind::right_of: return anchor.pose.moved({beside, 0});
        case Kind::behind: return anchor.pose.moved({0, -anchor.size.depth});
        case Kind::ahead_of: return anchor.pose.moved({0, size.depth});
        case Kind::opposite: return facing_back(anchor.pose.moved({0, placement.gap}));
        case Kind::overlap: return facing_back(anchor.pose.moved({placement.edge == Edge::left ? -beside : beside, 0}));
        default: return contact_pose(anchor, placement.edge);
    }
}

}  // namespace

Pose contact_pose(const Footprint& other, Edge edge) {
    const double half = other.size.width / 2;
    switch (edge) {
        case Edge::right: return {other.pose.to_table({half, -half}), normal_bearing(other.pose.facing - 90)};
        case Edge::left: return {other.pose.to_table({-half, -half}), normal_bearing(other.pose.facing + 90)};
        case Edge::rear: return other.pose.moved({0, -other.size.depth});
        case Edge::front: break;
    }
    return facing_back(other.pose);
}

Pose resolve(const Placement& placement, const Element& placed, std::span<const Element> elements) {
    Pose pose = placed.pose;
    if (placement.kind == Placement::Kind::at) {
        pose = {placement.at, placement.facing.value_or(usual_facing(placed.side))};
    } else if (placement.has_anchor()) {
        pose = anchored_pose(placement, placed.size, elements[placement.anchor].footprint());
    }
    return {pose.to_table(placement.offset), normal_bearing(pose.facing + placement.rotate)};
}

}  // namespace sponno
