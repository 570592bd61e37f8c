#include "rules/gaps.h"

#include "model/tolerance.h"

namespace sponno {
namespace {

/// Part of one step.
struct Stretch {
    std::size_t step = 0;
    Interval during;
};

/// One unbroken stay in a gap.
using Passage = std::vector<Stretch>;

std::vector<Passage> passages_through(const GapGround& ground, const std::vector<Sweep>& sweeps) {
    std::vector<Passage> passages;
    for (std::size_t step = 0; step < sweeps.size(); ++step) {
        for (const Interval& interval : sweeps[step].overlap_intervals(ground.pieces, beyond_tolerance)) {
            const bool goes_on = !passages.empty() && interval.begin == 0 && passages.back().back().step + 1 == step &&
                                 passages.back().back().during.end == 1;
            if (!goes_on) passages.emplace_back();
            passages.back().push_back({step, interval});
        }
    }
    return passages;
}

/// An instant at which a rule is broken.
struct Lapse {
    double when = infinity;  ///< In steps from the start of the path.
    Pose pose;
    double amount = 0;
};

std::optional<Lapse> first_deviation(const Passage& passage, const Path& path, Size size) {
    const Pose entry = path.steps[passage.front().step].swept().at(passage.front().during.begin);
    std::optional<Lapse> lapse;
    for (const auto& [index, during] : passage) {
        const Step& step = path.steps[index];
        const double off = stray(size, entry, step.motion.at(during.end));
        if (off <= beyond_tolerance) continue;
        if (!lapse) lapse = Lapse{static_cast<double>(index) + during.begin, step.swept().at(during.begin)};
        lapse->amount = std::max(lapse->amount, off);
    }
    return lapse;
}

/// Whether a gap is no gap for this step, because the mover could interpenetrate one of its sides in that direction.
bool is_open_to(const GapGround& ground, const Step& step, Size size) {
    return std::any_of(ground.passable_along.begin(), ground.passable_along.end(), [&](double facing) {
        return in_line_with(size, step.motion.from.facing, facing) && is_straight(step, size);
    });
}

std::optional<Lapse> first_entry(const GapGround& ground, const Passage& passage, const Path& path, Size size) {
    for (const auto& [index, during] : passage) {
        const Step& step = path.steps[index];
        if (!is_open_to(ground, step, size)) {
            return Lapse{static_cast<double>(index) + during.begin, step.swept().at(during.begin)};
        }
    }
    return std::nullopt;
}

}  // namespace

RuleId gap_rule(const Edition& edition) {
    return edition.gaps == GapRule::straight ? RuleId::gap_straight : RuleId::gap_entry;
}

GapFinding check_gaps(const Situation& situation, const Path& path) {
    GapFinding finding;
    if (situation.gaps.empty()) return finding;
    const Size size = situation.size();
    const RuleId rule = gap_rule(situation.edition);
    std::vector<Sweep> sweeps;
    sweeps.reserve(path.steps.size());
    for (const Step& step : path.steps) sweeps.emplace_back(step.swept(), size);

    double earliest = infinity;
    for (const GapGround& ground : situation.gaps) {
        bool met = false;
        bool entered = false;
        for (const Passage& passage : passages_through(ground, sweeps)) {
            const auto entry = first_entry(ground, passage, path, size);
            if (!entry) continue;
            met = true;
            const bool started_there = passage.front().step == 0 && passage.front().during.begin == 0;
            if (started_there) continue;
            entered = true;
            const auto lapse = rule == RuleId::gap_entry ? entry : first_deviation(passage, path, size);
            if (!lapse || lapse->when >= earliest) continue;
            earliest = lapse->when;
            finding.breach = {.rule = rule,
                              .element = situation.id,
                              .pose = lapse->pose,
                              .where = lapse->pose.at,
                              .gap = ground.gap,
                              .amount = lapse->amount};
        }
        if (met) finding.met.emplace_back(ground.gap).started_in = !entered;
    }
    std::stable_partition(finding.met.begin(), finding.met.end(), [](const Gap& gap) { return gap.started_in; });
    return finding;
}

}  // namespace sponno
