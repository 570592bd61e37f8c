#include "rules/passage.h"

#include <algorithm>

#include "geometry/bisect.h"
#include "model/tolerance.h"
#include "rules/distance.h"

namespace sponno {
namespace {

/// Of two instants nearer than this, in steps, the one found first counts as the earlier.
constexpr double same_instant = 1e-9;

/// A path cut where its closing part begins.
struct Parted {
    std::vector<Step> steps;
    std::size_t first_closing = 0;
};

/// The closing part is the longest that keeps within the leeway's reach and turn.
Parted parted(const Path& path, double width, const std::optional<Leeway>& leeway) {
    Parted parts{path.steps, path.steps.size()};
    if (!leeway) return parts;
    Travel gone;
    double turned = 0;
    const auto fits = [&](const Motion& motion) {
        return (gone + ruler(width, motion.from, motion.to)).distance() <= leeway->reach + beyond_tolerance &&
               turned + std::abs(motion.by) <= leeway->turn + rounding;
    };
    for (; parts.first_closing > 0; --parts.first_closing) {
        const Motion& motion = parts.steps[parts.first_closing - 1].motion;
        if (!fits(motion)) break;
        gone = gone + ruler(width, motion.from, motion.to);
        turned += std::abs(motion.by);
    }
    if (parts.first_closing == 0 || parts.steps[parts.first_closing - 1].kind == StepKind::turn) return parts;

    const Step whole = parts.steps[parts.first_closing - 1];
    const double share = greatest_fraction([&](double last) { return fits(whole.motion.last_part(1 - last)); });
    if (share <= rounding) return parts;
    parts.steps[parts.first_closing - 1].motion = whole.motion.first_part(1 - share);
    parts.steps.insert(parts.steps.begin() + static_cast<std::ptrdiff_t>(parts.first_closing),
                       {whole.kind, whole.motion.last_part(1 - share)});
    return parts;
}

/// The part of one step that is in a zone.
struct Stretch {
    std::size_t step = 0;
    Interval during;
};

/// An instant at which a zone's rule is broken.
struct Lapse {
    double when = 0;  ///< In steps from the start of the path.
    Pose pose;
    double amount = 0;
};

class Walk {
public:
    Walk(const Path& path, Size size, const std::optional<Leeway>& leeway)
        : parts_(parted(path, size.width, leeway)), size_(size), brush_(leeway ? leeway->brush : 0) {
        sweeps_.reserve(parts_.steps.size());
        for (const Step& step : parts_.steps) sweeps_.emplace_back(step.swept(), size);
    }

    /// What became of the path in one zone.
    struct Visit {
        bool noticed = false;
        bool bound = false;
        std::optional<Lapse> lapse;
    };

    [[nodiscard]] Visit visit(const Zone& zone) const {
        Visit visit;
        std::optional<Stretch> last;
        bool free = false;
        std::optional<Pose> line;  // Where the straight line of this stay began.
        for (const Stretch& stretch : stretches(zone)) {
            const bool goes_on =
                last && stretch.during.begin == 0 && last->step + 1 == stretch.step && last->during.end == 1;
            if (!goes_on) {
                if (visit.lapse) break;
                free = zone.free_until_left && stretch.step == 0 && stretch.during.begin == 0;
                line.reset();
            }
            last = stretch;
            const Step& step = parts_.steps[stretch.step];
            const Pose entry = step.swept().at(stretch.during.begin);
            const bool straight = stray(size_, step.motion.from, step.motion.to) <= beyond_tolerance;
            const Way* way = admitting_way(zone, {step, sweeps_[stretch.step], size_, straight, beyond_tolerance},
                                           stretch.during.begin);
            if (way == nullptr || !way->unnoticed) {
                visit.noticed = true;
                visit.bound = visit.bound || !free;
            }
            if (way != nullptr) line.reset();
            if (way != nullptr || free) continue;

            if (!line) line = entry;
            const double off = zone.straight_through ? stray(size_, *line, step.motion.at(stretch.during.end)) : 0;
            if (zone.straight_through && off <= beyond_tolerance) continue;
            if (!visit.lapse) visit.lapse = Lapse{static_cast<double>(stretch.step) + stretch.during.begin, entry};
            visit.lapse->amount = std::max(visit.lapse->amount, off);
        }
        return visit;
    }

private:
    [[nodiscard]] std::vector<Stretch> stretches(const Zone& zone) const {
        std::vector<Stretch> found;
        for (std::size_t step = 0; step < sweeps_.size(); ++step) {
            const Zone::Yields yields = step < parts_.first_closing ? Zone::Yields::never : zone.yields;
            if (yields == Zone::Yields::wholly) break;
            const double depth = std::max(beyond_tolerance, yields == Zone::Yields::never ? 0 : brush_ + rounding);
            const Sweep& sweep = sweeps_[step];
            if (!zone.solid) {
                for (const Interval& stay : sweep.overlap_intervals(zone.pieces, depth)) found.push_back({step, stay});
                continue;
            }
            // When a base comes out of a solid is no matter, and slow to find.
            for (const Convex& piece : zone.pieces) {
                if (sweep.overlaps(piece, depth))
                    found.push_back({step, {sweep.first_overlap(piece, depth).value_or(1), 1}});
            }
        }
        return found;
    }

    Parted parts_;
    Size size_;
    double brush_;
    std::vector<Sweep> sweeps_;
};

Breach breach_of(const Zone& zone, const Lapse& lapse, Size size, ElementId mover) {
    const Corners corners = Footprint{lapse.pose, size}.corners();
    return {.rule = zone.rule,
            .how = zone.how,
            .when = Breach::When::on_the_way,
            .element = mover,
            .pose = lapse.pose,
            .where = zone.thing ? middle_of_overlap(Convex(corners), zone.pieces.front()) : lapse.pose.at,
            .other = zone.thing,
            .patch = zone.patch ? std::optional(*zone.patch) : std::nullopt,
            .amount = lapse.amount};
}

}  // namespace

Passage pass(std::span<const Zone* const> zones, const Path& path, Size size, ElementId mover,
             const std::optional<Leeway>& leeway) {
    const Walk walk(path, size, leeway);
    Passage passage;
    std::vector<std::pair<const Zone*, Lapse>> earliest;
    for (const Zone* zone : zones) {
        const Walk::Visit visit = walk.visit(*zone);
        if (visit.noticed && zone->patch) passage.met.emplace_back(*zone->patch).started_in = !visit.bound;
        if (!visit.lapse) continue;
        const auto held = std::find_if(earliest.begin(), earliest.end(),
                                       [&](const auto& other) { return other.first->rule == zone->rule; });
        if (held == earliest.end()) {
            earliest.emplace_back(zone, *visit.lapse);
        } else if (visit.lapse->when < held->second.when - same_instant) {
            *held = {zone, *visit.lapse};
        }
    }
    for (const auto& [zone, lapse] : earliest) passage.breaches.push_back(breach_of(*zone, lapse, size, mover));
    std::stable_partition(passage.met.begin(), passage.met.end(), [](const Patch& patch) { return patch.started_in; });
    return passage;
}

}  // namespace sponno
