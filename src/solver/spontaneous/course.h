#pragma once

#include "rules/distance.h"
#include "rules/ground.h"

namespace sponno {

/// A path being built a step at a time. Each step is paid from the allowance and goes as far as that lasts.
class Course {
public:
    explicit Course(const Ground& ground) : ground_(&ground), path_{ground.situation().element().pose} {}

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] Footprint footprint() const { return {path_.end(), ground_->size()}; }
    [[nodiscard]] double distance() const { return travel_of(path_, ground_->size().width).distance(); }
    [[nodiscard]] double left() const { return std::max(0.0, ground_->allowance_for(path_).mm - distance()); }

    /// Takes as much of a step as can be paid for. If another rule forbids that, takes none and returns false.
    bool take(const Step& step);
    void go_ahead(double distance);
    /// Goes back to where it was after so many steps.
    void keep(std::size_t steps) { path_.steps.resize(steps); }
    /// Takes a step in full, if it can be paid for and the move could end there.
    bool finish_with(const Step& step);
    /// Goes so much less far.
    void shorten(double by);

    /// To the first thing that it may not pass through.
    [[nodiscard]] Ground::Run clear_run() const { return ground_->clear_run(path_, range_ahead()); }
    /// The same, but never ending on a friend that it could only pass through.
    [[nodiscard]] Ground::Run run_to_a_halt() const { return ground_->run_to_a_halt(path_, range_ahead()); }

private:
    /// How far straight ahead it can pay for.
    [[nodiscard]] double range_ahead() const;

    const Ground* ground_;
    Path path_;
};

}  // namespace sponno
