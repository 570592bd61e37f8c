#include "figure/stages.h"

#include <utility>

#include "figure/sketch.h"

namespace sponno {
namespace {

/// With its start.
std::vector<Point> track_of(const Step& step, Size size) {
    const Motion& motion = step.motion;
    std::vector<Point> track{motion.from.at};
    if (step.kind == StepKind::turn) {
        // The base turns where it stands. A bow from its old front to its new one says so.
        const double bow = std::min(size.depth / 4, 4.0);
        for (int i = 1; i <= 18; ++i) {
            const Point round = heading(10.0 * i);
            track.push_back(motion.from.to_table({round.x * bow, (round.y - 1) * size.depth / 2}));
        }
    } else if (motion.about) {
        add_arc(track, motion, *motion.about, {});
    } else {
        track.push_back(motion.to.at);
    }
    return track;
}

std::string_view kind_of(const Step& step) {
    const Point own = step.motion.from.to_own(step.motion.to.at);
    switch (step.kind) {
        case StepKind::forward:
        case StepKind::wheel: return "ahead";
        case StepKind::back: return "back";
        case StepKind::shift: return own.x > 0 ? "right" : "left";
        case StepKind::pivot: return own.y < 0 ? "pivot-back" : "pivot";
        case StepKind::turn: return "turn";
        case StepKind::incline:
        case StepKind::direct: break;
    }
    return "aslant";
}

Point way_of(const Stage& stage) { return unit(stage.track.back() - stage.track.front()); }

/// Bends a track evenly along its length, so that it ends at `end`.
void lead_to(std::vector<Point>& track, Point end) {
    const Point error = end - track.back();
    const double total = length_along(track);
    double gone = 0;
    for (Point before = track.front(); Point & point : track) {
        gone += distance(std::exchange(before, point), point);
        point = point + error * (total > 0 ? gone / total : 0);
    }
}

}  // namespace

std::vector<Stage> stages_of(const Path& path, Size size, double least) {
    std::vector<Stage> stages;
    for (const Step& step : path.steps) {
        std::vector<Point> track = track_of(step, size);
        if (length_along(track) < least) continue;
        const std::string_view kind = kind_of(step);
        // It takes up from where the last one that is drawn left off.
        const Point from = stages.empty() ? path.start.at : stages.back().track.back();
        if (stages.empty() || stages.back().kind != kind) stages.push_back({kind, {from}});
        Stage& stage = stages.back();
        stage.track.insert(stage.track.end(), track.begin() + 1, track.end());
        stage.end = step.motion.to;
    }
    // A last little sidle would only twist the arrow's head.
    if (stages.size() > 1 && length_along(stages.back().track) < 2 * least) {
        stages.pop_back();
        stages.back().end = path.end();
    }
    if (stages.empty() && !path.steps.empty()) stages.push_back({"aslant", {path.start.at, path.end().at}, path.end()});
    if (!stages.empty()) lead_to(stages.back().track, path.end().at);
    return stages;
}

std::vector<Point> whole_track(const Path& path, const std::vector<Stage>& stages) {
    std::vector<Point> whole{path.start.at};
    for (const Stage& stage : stages) whole.insert(whole.end(), stage.track.begin() + 1, stage.track.end());
    return whole;
}

void draw_apart(std::vector<Stage>& stages, double apart) {
    for (std::size_t i = 1; i < stages.size(); ++i) {
        std::vector<Point>& track = stages[i].track;
        const Point before = way_of(stages[i - 1]);
        if (dot(before, way_of(stages[i])) > -0.8) continue;
        const Point aside = rightward(before) * (dot(rightward(before), way_of(stages[i])) < 0 ? -apart : apart);
        for (Point& point : track) point = point + aside;
        if (i + 1 < stages.size()) stages[i + 1].track.front() = track.back();
    }
}

std::size_t doubling_back(const std::vector<Stage>& stages) {
    // Up to about 110 degrees, a bend in one arrow is easy to follow.
    constexpr double sharpest_bend = -0.35;
    for (std::size_t i = 1; i < stages.size(); ++i) {
        for (std::size_t earlier = i > 2 ? i - 2 : 0; earlier < i; ++earlier) {
            if (dot(way_of(stages[earlier]), way_of(stages[i])) < sharpest_bend) return i;
        }
    }
    return 0;
}

}  // namespace sponno
