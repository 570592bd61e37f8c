#pragma once

#include "rules/distance.h"
#include "rules/situation.h"

namespace sponno {

/// A path being built a step at a time. Each step is paid from the allowance and goes as far as that lasts.
class March {
public:
    /// How far a step straight ahead can go, and what stops it there.
    struct Run {
        double distance = 0;
        std::vector<Thing> blockers;  ///< All that it would meet at once.
    };

    explicit March(const Situation& situation) : situation_(&situation), path_{situation.mover.pose} {}

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] Footprint footprint() const { return {path_.end(), situation_->size()}; }
    [[nodiscard]] double distance() const { return travel_of(path_, situation_->size().width).distance(); }
    [[nodiscard]] double left() const { return std::max(0.0, situation_->allowance.mm - distance()); }

    /// Takes as much of a step as can be paid for. If another rule forbids that, takes none and returns false.
    bool take(const Step& step);
    void go_ahead(double distance);
    /// Goes so much less far.
    void shorten(double by);

    /// To the first thing that it may not pass through.
    [[nodiscard]] Run clear_run() const;
    /// The same, but never ending on a friend that it could only pass through.
    [[nodiscard]] Run run_to_a_halt() const;

private:
    [[nodiscard]] double touch_distance(const Obstacle& obstacle, double range) const;
    [[nodiscard]] double short_of_gaps(double run) const;

    const Situation* situation_;
    Path path_;
};

}  // namespace sponno
