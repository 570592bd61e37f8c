#include "rules/catalogue.h"
#include "rules/movement/gap_finder.h"
#include "rules/rule.h"

namespace sponno::movement {
namespace {

constexpr RuleId straight_id{"gap.straight"};
constexpr RuleId entry_id{"gap.entry"};

/// Page 20: in a gap narrower than a base, an element goes only straight; or, in DBM 2.1, it may not enter.
class Gaps : public Rule {
public:
    explicit Gaps(RuleId id) : id_(id) {}

private:
    void mark(const Situation& situation, Markings& markings) const override {
        if (situation.manner == Manner::contracting || situation.manner == Manner::outcome) return;
        for (Gap& gap : find_gaps(situation)) {
            Patch patch{
                id_, gap.first == gap.second ? "within" : "between", {gap.first, gap.second}, {}, gap.narrowest};
            for (const Convex& piece : gap.pieces) patch.pieces.push_back(piece.points);
            Zone zone{.rule = id_,
                      .pieces = std::move(gap.pieces),
                      .straight_through = id_ == straight_id,
                      .free_until_left = true,
                      .yields = Zone::Yields::wholly,
                      .patch = std::make_shared<const Patch>(std::move(patch))};
            for (const double facing : gap.passable_along) {
                zone.admits.push_back(Way::through(facing, situation.size().width));
            }
            if (situation.keeps_formation() && situation.rules.judges(rule::group_shift)) {
                zone.admits.push_back({.course = Way::Course::sideways, .unnoticed = true});
            }
            markings.zones.push_back(std::move(zone));
        }
    }

    RuleId id_;
};

}  // namespace

Listed gap_straight() {
    static const Gaps restriction(straight_id);
    return {straight_id, &restriction};
}

Listed gap_entry() {
    static const Gaps restriction(entry_id);
    return {entry_id, &restriction};
}

}  // namespace sponno::movement
