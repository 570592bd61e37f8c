#include "geometry/sweep.h"

namespace sponno {
namespace {

/// mm. Halving stops when the doubt left about a depth is below this.
constexpr double depth_precision = 1e-5;
/// Radians. A motion that turns less than this is a translation.
constexpr double no_spin = 1e-10;
/// The least fraction of a motion by which a search for the end of an overlap goes on.
constexpr double least_advance = 1e-4;

inline double depth_past(const Convex::Face& face, const Box& box) {
    return face.offset - dot(face.normal, box.centre) + box.reach(face.normal);
}

/// How far `other` reaches in past the box's front, right, rear and left edges.
inline std::array<double, 4> depths_into(const Box& box, const Convex& other) {
    Bounds own;
    for (const Point point : other.points) {
        const Point from_centre = point - box.centre;
        own.add(Point{cross(from_centre, box.forward), dot(from_centre, box.forward)});
    }
    return {box.half_depth - own.low.y, box.half_width - own.low.x, box.half_depth + own.high.y,
            box.half_width + own.high.x};
}

/// Whether one face, of either shape, keeps both boxes within `depth` of being clear.
bool one_face_parts(const Box& a, const Box& b, const Convex& other, double depth) {
    for (const Convex::Face& face : other.faces) {
        if (depth_past(face, a) <= depth && depth_past(face, b) <= depth) return true;
    }
    const auto first = depths_into(a, other);
    const auto second = depths_into(b, other);
    for (std::size_t i = 0; i < 4; ++i) {
        if (first[i] <= depth && second[i] <= depth) return true;
    }
    return false;
}

}  // namespace

Convex::Convex(Outline outline) : points(outline.begin(), outline.end()), bounds(bounds_of(outline)) {
    if (signed_area(points) < 0) std::reverse(points.begin(), points.end());
    faces.reserve(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point normal = rightward(unit(points[(i + 1) % points.size()] - points[i]));
        if (normal != Point{}) faces.push_back({normal, extent_along(points, normal).second});
    }
}

std::vector<Point> clipped(Outline shape, const Convex& window) {
    // Sutherland and Hodgman's method.
    std::vector<Point> shared(shape.begin(), shape.end());
    for (const Convex::Face& face : window.faces) {
        std::vector<Point> kept;
        for (std::size_t i = 0; i < shared.size(); ++i) {
            const Point a = shared[i];
            const Point b = shared[(i + 1) % shared.size()];
            const double a_out = dot(face.normal, a) - face.offset;
            const double b_out = dot(face.normal, b) - face.offset;
            if (a_out <= 0) kept.push_back(a);
            if ((a_out <= 0) != (b_out <= 0)) kept.push_back(lerp(a, b, a_out / (a_out - b_out)));
        }
        shared = std::move(kept);
    }
    return shared;
}

Point middle_of_overlap(const Convex& window, const Convex& shape) {
    std::vector<Point> shared = clipped(shape.points, window);
    if (shared.empty()) shared = window.points;
    Point sum;
    for (const Point point : shared) sum = sum + point;
    return sum * (1.0 / static_cast<double>(shared.size()));
}

double Box::penetration(const Convex& other) const {
    const auto depths = depths_into(*this, other);
    double least = *std::min_element(depths.begin(), depths.end());
    for (const Convex::Face& face : other.faces) least = std::min(least, depth_past(face, *this));
    return least;
}

bool Box::overlaps(const Convex& other, double depth) const {
    for (const Convex::Face& face : other.faces) {
        if (depth_past(face, *this) <= depth) return false;
    }
    const auto depths = depths_into(*this, other);
    return *std::min_element(depths.begin(), depths.end()) > depth;
}

Sweep::Sweep(const Motion& motion, Size size)
    : motion_(motion),
      size_(size),
      first_(motion.from, size),
      last_(motion.to, size),
      spin_(std::abs(radians(motion.by))),
      travel_(motion.about ? 0 : distance(motion.from.at, motion.to.at)),
      bounds_(first_.bounds()) {
    const Point from_centre = motion.about.value_or(motion.from.at) - first_.centre;
    radius_ = length({std::abs(cross(from_centre, first_.forward)) + first_.half_width,
                      std::abs(dot(from_centre, first_.forward)) + first_.half_depth});
    bounds_.add(last_.bounds());
    bounds_ = bounds_.grown(radius_ * spin_ * spin_ / 8);
}

double Sweep::furthest_reach(const Convex& other) const {
    const Point centre = motion_.about.value_or(motion_.from.at);
    double square = 0;
    for (const Point point : other.points) square = std::max(square, dot(point - centre, point - centre));
    return std::max(radius_, std::sqrt(square) + travel_);
}

std::optional<Interval> Sweep::translation_interval(const Convex& other, double depth) const {
    Interval inside{0, 1};
    const auto keep_deeper = [&](double at_first, double at_last) {
        if (at_first <= depth && at_last <= depth) return false;
        if (at_first <= depth) inside.begin = std::max(inside.begin, (depth - at_first) / (at_last - at_first));
        if (at_last <= depth) inside.end = std::min(inside.end, (depth - at_first) / (at_last - at_first));
        return inside.begin < inside.end;
    };
    for (const Convex::Face& face : other.faces) {
        if (!keep_deeper(depth_past(face, first_), depth_past(face, last_))) return std::nullopt;
    }
    const auto at_first = depths_into(first_, other);
    const auto at_last = depths_into(last_, other);
    for (std::size_t i = 0; i < 4; ++i) {
        if (!keep_deeper(at_first[i], at_last[i])) return std::nullopt;
    }
    return inside;
}

// Between two samples, a depth exceeds the greater of its two values by at most curvature * span^2 / 8.
std::optional<double> Sweep::bisect(const Probe& probe, const Sample& a, const Sample& b) const {
    const double span = b.t - a.t;
    const double doubt = probe.curvature * span * span / 8;
    if (one_face_parts(a.box, b.box, probe.other, probe.depth - doubt)) return std::nullopt;
    if (doubt < depth_precision && span * (travel_ + spin_ * radius_) < depth_precision) {
        return b.box.overlaps(probe.other, probe.depth) ? std::optional(b.t) : std::nullopt;
    }
    if (doubt < depth_precision && one_face_parts(a.box, b.box, probe.other, probe.depth)) return std::nullopt;
    const Sample middle = sample(a.t + span / 2);
    const bool hit = middle.box.overlaps(probe.other, probe.depth);
    if (hit && !probe.earliest) return middle.t;
    if (const auto earlier = bisect(probe, a, middle)) return earlier;
    return hit ? middle.t : bisect(probe, middle, b);
}

std::optional<double> Sweep::turning_overlap(const Convex& other, double depth, const Sample& from,
                                             bool earliest) const {
    const Probe probe{other, depth, spin_ * (furthest_reach(other) * spin_ + 2 * travel_), earliest};
    if (one_face_parts(from.box, last_, other, depth - probe.curvature / 8)) return std::nullopt;
    if (from.box.overlaps(other, depth)) return from.t;
    if (!earliest && last_.overlaps(other, depth)) return 1;
    return bisect(probe, from, {1, last_});
}

double Sweep::turning_exit(const Convex& other, double depth, double from) const {
    const double speed = travel_ + spin_ * furthest_reach(other);
    double t = from;
    while (t < 1) {
        const double excess = sample(t).box.penetration(other) - depth;
        if (excess <= 0 && t > from) return t;
        t += std::max(excess / speed, least_advance);
    }
    return 1;
}

bool Sweep::overlaps(const Convex& other, double depth) const {
    if (!bounds_.meets(other.bounds)) return false;
    if (spin_ < no_spin) return translation_interval(other, depth).has_value();
    return turning_overlap(other, depth, {0, first_}, false).has_value();
}

std::optional<double> Sweep::first_overlap(const Convex& other, double depth) const {
    if (!bounds_.meets(other.bounds)) return std::nullopt;
    if (spin_ >= no_spin) return turning_overlap(other, depth, {0, first_}, true);
    const auto inside = translation_interval(other, depth);
    return inside ? std::optional(inside->begin) : std::nullopt;
}

std::vector<Interval> Sweep::overlap_intervals(const Convex& other, double depth) const {
    std::vector<Interval> intervals;
    if (!bounds_.meets(other.bounds)) return intervals;
    if (spin_ < no_spin) {
        if (const auto inside = translation_interval(other, depth)) intervals.push_back(*inside);
        return intervals;
    }
    while (intervals.empty() || intervals.back().end < 1) {
        const auto begin = turning_overlap(other, depth, sample(intervals.empty() ? 0 : intervals.back().end), true);
        if (!begin) break;
        intervals.push_back({*begin, turning_exit(other, depth, *begin)});
    }
    return intervals;
}

std::vector<Interval> Sweep::overlap_intervals(std::span<const Convex> pieces, double depth) const {
    std::vector<Interval> all;
    for (const Convex& piece : pieces) {
        const auto found = overlap_intervals(piece, depth);
        all.insert(all.end(), found.begin(), found.end());
    }
    std::sort(all.begin(), all.end(), [](const Interval& a, const Interval& b) { return a.begin < b.begin; });
    std::vector<Interval> joined;
    for (const Interval& interval : all) {
        if (!joined.empty() && interval.begin <= joined.back().end) {
            joined.back().end = std::max(joined.back().end, interval.end);
        } else {
            joined.push_back(interval);
        }
    }
    return joined;
}

}  // namespace sponno
