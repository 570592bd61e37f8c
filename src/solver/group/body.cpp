#include "solver/group/body.h"

#include <algorithm>

#include "rules/distance.h"
#include "rules/groups/shape.h"

namespace sponno {

Body::Body(const Position& position, const Rulebook& rules, const std::vector<ElementId>& members)
    : position_(position), rules_(rules), members_(members), guide_(outer_element(position, members, Hand::left)) {
    const auto corner = [&](Hand hand, Spot spot) {
        return start().to_own(position[outer_element(position, members, hand)].footprint().spot(spot));
    };
    points_ = {corner(Hand::left, Spot::front_left), corner(Hand::right, Spot::front_right)};
}

Path Body::rigid_path(ElementId id, const Path& guide) const {
    Path path{position_[id].pose};
    for (const Step& step : guide.steps) {
        const Motion& motion = step.motion;
        const Pose from = path.end();
        const Pose to{motion.to.to_table(motion.from.to_own(from.at)), normal_bearing(from.facing + motion.by)};
        path.steps.push_back(step.kind == StepKind::turn ? turn_step(position_[id].footprint_at(from))
                                                         : Step{step.kind, {from, to, motion.by, motion.about}});
    }
    return path;
}

std::vector<Path> Body::paths(const Path& guide) const {
    std::vector<Path> all;
    all.reserve(members_.size());
    for (const ElementId id : members_) all.push_back(rigid_path(id, guide));
    return all;
}

std::vector<Member> Body::ends(const std::vector<Path>& paths) const {
    std::vector<Member> all;
    all.reserve(members_.size());
    for (std::size_t i = 0; i < members_.size(); ++i) all.push_back({members_[i], paths[i].end()});
    return all;
}

double Body::distance(const std::vector<Path>& paths) const {
    double most = 0;
    for (const Path& path : paths) most = std::max(most, travel_of(path, rules_.base_width()).distance());
    return most;
}

std::vector<Judged> Body::judge(const Path& guide) const {
    std::vector<Path> own = paths(guide);
    const std::vector<Member> party = ends(own);
    const auto mover = [&](std::size_t i) {
        return Mover{position_, rules_, members_[i], Manner::in_formation, party};
    };

    std::vector<Judged> judged;
    Allowance slowest{infinity};
    for (std::size_t i = 0; i < members_.size(); ++i) {
        judged.push_back(judge_path(mover(i), std::move(own[i])));
        slowest = slower(slowest, judged.back().judgement.allowance);
    }
    for (std::size_t i = 0; i < members_.size(); ++i) {
        judged[i].judgement.allowance = slowest;
        check_length(mover(i), judged[i].path, judged[i].judgement);
    }
    return judged;
}

}  // namespace sponno
