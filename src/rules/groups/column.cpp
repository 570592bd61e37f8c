#include "rules/groups/column.h"

#include <algorithm>
#include <map>
#include <set>

#include "geometry/sweep.h"
#include "model/tolerance.h"
#include "model/wheeling.h"
#include "rules/contact.h"

namespace sponno {
namespace {

/// mm. How far a track that is worked out from two positions may miss the second, as when those were typed.
constexpr double track_error = 3 * tolerance;
/// Degrees. More turning than this, between two bases that touch, is no column.
constexpr double sharpest_bend = 135;

bool is_short_and_gentle(const Path& track, double depth) {
    double run = 0;
    double turned = 0;
    for (const Step& step : track.steps) {
        turned += std::abs(step.motion.by);
        if (step.kind == StepKind::forward) run += distance(step.motion.from.at, step.motion.to.at);
    }
    return turned <= sharpest_bend && run <= depth + track_error;
}

/// Straight to a hinge, a wheel, and straight on; or else by two hinges.
std::optional<Path> track_round_a_bend(const Footprint& from, const Footprint& to) {
    const WheelPoints points = WheelPoints::of(from.size);
    std::vector<Path> ways = ways_with_one_wheel(from.pose, to.pose, points);
    for (Path& way : wheel_straight_wheel(from.pose, to.pose, points)) ways.push_back(std::move(way));
    for (Path& way : ways) {
        if (corner_error(from.size, way.end(), to.pose) > track_error || !is_short_and_gentle(way, to.size.depth))
            continue;
        if (distance(way.end().at, to.pose.at) > negligible) {
            way.steps.push_back({StepKind::forward, Motion::direct(way.end(), to.pose)});
        }
        return way;
    }
    return std::nullopt;
}

/// Adds a step, as part of the one before if both go the same way.
void extend(Path& path, const Step& step, Size size) {
    if (corner_error(size, step.motion.from, step.motion.to) <= negligible) return;
    Step* last = path.steps.empty() ? nullptr : &path.steps.back();
    if (last != nullptr && last->kind == StepKind::forward && step.kind == StepKind::forward) {
        last->motion = Motion::direct(last->motion.from, step.motion.to);
    } else {
        path.steps.push_back(step);
    }
}

Following along(const Path& track, Size size, const Footprint& ahead) {
    const Convex shape(ahead.corners());
    Following following{{track.start}};
    for (std::size_t i = 0; i < track.steps.size(); ++i) {
        const Step& step = track.steps[i];
        const Sweep sweep(step.motion, size);
        if (!sweep.overlaps(shape, beyond_tolerance)) {
            extend(following.path, step, size);
            continue;
        }
        const double touch = sweep.first_overlap(shape, rounding).value_or(0);
        extend(following.path, {step.kind, step.motion.first_part(touch)}, size);
        following.track_left = {following.path.end(), {{step.kind, step.motion.last_part(touch)}}};
        for (const Step& later : std::span(track.steps).subspan(i + 1)) extend(following.track_left, later, size);
        break;
    }
    return following;
}

}  // namespace

bool Column::is_bent() const {
    return std::any_of(tracks.begin(), tracks.end(), [](const Path& track) {
        return std::any_of(track.steps.begin(), track.steps.end(),
                           [](const Step& s) { return s.kind != StepKind::forward; });
    });
}

std::optional<Path> track_between(const Position& position, ElementId behind, ElementId ahead) {
    const Footprint from = position[behind].footprint();
    const Footprint to = position[ahead].footprint();
    if (lined_up_behind(from, to)) return Path{from.pose, {{StepKind::forward, Motion::direct(from.pose, to.pose)}}};
    if (clearance(from.corners(), to.corners()) > beyond_tolerance) return std::nullopt;
    const Path* known = position[behind].track_ahead.get();
    if (known != nullptr && same_front(from.size.width, known->start, from.pose) &&
        same_front(from.size.width, known->end(), to.pose)) {
        return *known;
    }
    // Bases that face one way and are out of line are only out of line.
    if (same_front(from.size.width, from.pose, {from.pose.at, to.pose.facing})) return std::nullopt;
    return track_round_a_bend(from, to);
}

std::optional<Column> column_of(const Position& position, std::span<const ElementId> members) {
    if (members.size() < 2) return std::nullopt;
    const std::set<ElementId> group(members.begin(), members.end());
    std::map<ElementId, std::pair<ElementId, Path>> next_behind;
    std::vector<ElementId> heads;
    for (const ElementId id : members) {
        std::optional<Path> track;
        for (const ElementId other :
             position.elements_near(position[id].footprint(), tolerance, position[id].side, id)) {
            if (group.contains(other) && !next_behind.contains(other)) track = track_between(position, id, other);
            if (!track) continue;
            next_behind.emplace(other, std::pair(id, *track));
            break;
        }
        if (!track) heads.push_back(id);
        if (heads.size() > 1) return std::nullopt;
    }
    if (heads.empty()) return std::nullopt;

    Column column{heads};
    for (auto next = next_behind.find(column.head()); next != next_behind.end();
         next = next_behind.find(next->second.first)) {
        column.order.push_back(next->second.first);
        column.tracks.push_back(next->second.second);
    }
    return column.order.size() == members.size() ? std::optional(column) : std::nullopt;
}

std::vector<Following> follow(const Position& position, const Column& column, const Path& head) {
    std::vector<Following> parts{{head}};
    for (std::size_t i = 1; i < column.order.size(); ++i) {
        const Size size = position[column.order[i]].size;
        const Path& ahead = parts.back().path;
        Path track = column.tracks[i - 1];
        for (const Step& step : ahead.steps) extend(track, step, size);
        parts.push_back(along(track, size, position[column.order[i - 1]].footprint_at(ahead.end())));
    }
    return parts;
}

}  // namespace sponno
