#include "figure/labels.h"

#include <array>

#include "geometry/spatial_index.h"

namespace sponno {
namespace {

constexpr double cost_of_leader = 5;
constexpr double cost_per_mm_of_leader = 0.25;
constexpr double cost_per_mm_outside = 0.35;
constexpr double cost_per_later_anchor = 0.3;
constexpr double clearance = 0.3;

std::array<Point, 4> corners_of(const Bounds& box) {
    return {box.low, Point{box.high.x, box.low.y}, box.high, Point{box.low.x, box.high.y}};
}

Point nearest_in(const Bounds& box, Point point) {
    return {std::clamp(point.x, box.low.x, box.high.x), std::clamp(point.y, box.low.y, box.high.y)};
}

Point padding_of(const Label& label) { return label.boxed ? Point{1.1, 0.7} : Point{0.5, 0.15}; }

struct Site {
    Bounds box;
    std::optional<Point> leader_from;
    double cost = infinity;
};

class LabelPlacer {
public:
    LabelPlacer(Sketch& sketch, const Bounds& frame) : sketch_(sketch), frame_(frame) { catch_up(); }

    std::optional<PlacedLabel> place(Label label) {
        home_ = label.home;
        if (label.fit == Label::Fit::corner)
            label.anchors = {{frame_.low.x, frame_.high.y}, frame_.high, frame_.low, {frame_.high.x, frame_.low.y}};
        const Site site = best_site(label);
        if (site.cost == infinity) return std::nullopt;
        if (site.leader_from) {
            const Point to = nearest_in(site.box, *site.leader_from);
            const Point from = *site.leader_from + unit(to - *site.leader_from) * label.stand_off;
            sketch_.stroke({from, to}, {label.colour, 0.18});
            if (label.stand_off == 0) sketch_.over.fill(circle(from, 0.4), label.colour);
        }
        sketch_.reserve(corners_of(site.box), cover::never);
        catch_up();

        Drawing drawing{site.box.width(), site.box.height()};
        if (label.backed) {
            drawing.fill(rectangle({}, drawing.width, drawing.height), style::paper,
                         label.boxed ? std::optional(Pen{label.colour, 0.2}) : std::nullopt);
        }
        drawing.place(std::move(label.words), padding_of(label));
        return PlacedLabel{std::move(drawing), {site.box.low.x, site.box.high.y}};
    }

private:
    void catch_up() {
        for (; indexed_ < sketch_.keep_clear.size(); ++indexed_) {
            index_.insert(indexed_, bounds_of(sketch_.keep_clear[indexed_].outline));
        }
    }

    /// Each stroke is paid for once, however many of its pieces are covered. Gives up at `limit`.
    [[nodiscard]] double cost_of_covering(const Bounds& box, int own_line, double limit) const {
        const Bounds room = box.grown(clearance);
        const auto corners = corners_of(room);
        double cost = 0;
        int last_line = 0;
        for (const std::size_t id : index_.within(room)) {
            const KeepClear& thing = sketch_.keep_clear[id];
            if (thing.line != 0 && (thing.line == own_line || thing.line == last_line)) continue;
            if ((thing.base && thing.base == home_) || penetration(corners, thing.outline) <= 0) continue;
            last_line = thing.line;
            cost += thing.cost;
            if (cost >= limit) break;
        }
        return cost;
    }

    [[nodiscard]] double cost_of_crossing(const Segment& leader, double stand_off) const {
        // Out of the middle of a crowd every way is as bad, and counting would be slow.
        if (leader.length() > 80) return 0;
        const std::array line{leader.a + unit(leader.b - leader.a) * (stand_off + 0.8), leader.b};
        double cost = 0;
        for (const std::size_t id : index_.within(bounds_of(line))) {
            const KeepClear& thing = sketch_.keep_clear[id];
            if (thing.cost >= cover::line && penetration(line, thing.outline) > 0) {
                cost += thing.cost == cover::never && !thing.base ? 8 : 1.5;
            }
        }
        return cost;
    }

    void consider(Site& best, Point centre, Point half, double cost, int own_line, std::optional<Point> leader_from,
                  double stand_off = 0) const {
        const Bounds box{centre - half, centre + half};
        const Point over = box.high - nearest_in(frame_, box.high);
        const Point under = nearest_in(frame_, box.low) - box.low;
        for (const double mm : {over.x, over.y, under.x, under.y}) cost += cost_per_mm_outside * std::max(mm, 0.0);
        if (cost >= best.cost) return;
        cost += cost_of_covering(box, own_line, best.cost - cost);
        if (cost >= best.cost) return;
        if (leader_from) cost += cost_of_crossing({*leader_from, nearest_in(box, *leader_from)}, stand_off);
        if (cost < best.cost) best = {box, leader_from, cost};
    }

    /// The centre of a box whose nearest edge or corner is about `gap` from the anchor.
    static Point centre_beside(Point anchor, double bearing, double gap, Point half) {
        const Point way = heading(bearing);
        const auto share = [](double part) { return std::clamp(part * std::numbers::sqrt2, -1.0, 1.0); };
        return anchor + way * gap + Point{half.x * share(way.x), half.y * share(way.y)};
    }

    Site best_site(const Label& label) {
        const Point half = Point{label.words.width, label.words.height} * 0.5 + padding_of(label);
        Site best;
        for (std::size_t i = 0; i < label.inside.size(); ++i)
            consider(best, label.inside[i], half, cost_per_later_anchor * static_cast<double>(i) / 10, 0, std::nullopt);
        if (label.anchors.empty()) return best;
        for (std::size_t i = 0; i < label.anchors.size() && label.fit != Label::Fit::pointing; ++i) {
            const Point anchor = label.anchors[i];
            const double cost = cost_per_later_anchor * static_cast<double>(i);
            if (label.fit == Label::Fit::across) consider(best, anchor, half, cost, label.line, std::nullopt);
            for (const double bearing : {90, 270, 0, 180, 45, 135, 315, 225}) {
                const double extra =
                    (label.fit == Label::Fit::across ? 2.5 : 0) + (std::fmod(bearing, 90) > 0 ? 0.5 : 0);
                consider(best, centre_beside(anchor, bearing, 1.1, half), half, cost + extra, 0, std::nullopt);
            }
        }

        // Ever wider rings, which must end in open ground. Each label's far rings differ, or a crowd would use them up.
        const double variety = std::fmod(++count_ * std::numbers::phi, 1.0);
        for (int ring = 0;; ++ring) {
            const bool far = ring > 5;
            const double gap = 5 * std::pow(1.4, ring + (far ? variety : 0));
            const double cost = cost_of_leader + cost_per_mm_of_leader * gap;
            if (cost >= best.cost || (far && best.cost < infinity)) return best;
            const std::size_t anchors =
                std::min<std::size_t>(label.anchors.size(), far                                 ? 1
                                                            : label.fit == Label::Fit::pointing ? 4
                                                                                                : 3);
            for (std::size_t i = 0; i < anchors; ++i) {
                for (int step = 0; step < 12; ++step) {
                    const double bearing = 60 + 30 * (step + (far ? std::fmod(count_ * std::numbers::sqrt2, 1.0) : 0));
                    consider(best, centre_beside(label.anchors[i], bearing, gap + label.stand_off / 2, half), half,
                             cost + cost_per_later_anchor * static_cast<double>(i), 0, label.anchors[i],
                             label.stand_off);
                }
            }
        }
    }

    Sketch& sketch_;
    Bounds frame_;
    SpatialIndex index_;
    std::size_t indexed_ = 0;
    std::optional<std::size_t> home_;
    int count_ = 0;
};

}  // namespace

std::vector<PlacedLabel> place_labels(Sketch& sketch, const Bounds& frame) {
    const double enlargement = sketch.enlargement;
    std::vector<PlacedLabel> placed;
    if (sketch.labels.empty()) return placed;
    LabelPlacer placer(sketch, frame);
    // Those with the least choice go first.
    std::stable_partition(sketch.labels.begin(), sketch.labels.end(),
                          [](const Label& label) { return label.home || label.fit == Label::Fit::within; });
    for (Label& label : sketch.labels) {
        if (enlargement != 1) {
            Drawing large{label.words.width * enlargement, label.words.height * enlargement};
            large.place(std::move(label.words), {}, enlargement);
            label.words = std::move(large);
        }
        if (label.words.height <= 0) continue;
        if (auto found = placer.place(std::move(label))) placed.push_back(std::move(*found));
    }
    sketch.labels.clear();
    return placed;
}

}  // namespace sponno
