#include "solver/group/body.h"

#include <algorithm>

#include "rules/distance.h"
#include "rules/groups/shape.h"
#include "rules/groups/shift.h"
#include "rules/room.h"

namespace sponno {

Body::Body(const Position& position, const Rulebook& rules, const std::vector<ElementId>& members)
    : position_(position),
      rules_(rules),
      members_(members),
      column_(rules.judges(rule::group_column) ? column_of(position, members) : std::nullopt),
      guide_(column_ ? column_->head() : outer_element(position, members, Hand::left)),
      points_(WheelPoints::of(position[guide_].size)) {
    const auto index_of = [&](ElementId id) {
        return static_cast<std::size_t>(std::find(members.begin(), members.end(), id) - members.begin());
    };
    guide_index_ = index_of(guide_);
    if (column_) {
        for (const ElementId id : column_->order) places_.push_back(index_of(id));
        return;
    }
    const auto corner = [&](Hand hand, Spot spot) {
        return start().to_own(position[outer_element(position, members, hand)].footprint().spot(spot));
    };
    points_ = {corner(Hand::left, Spot::front_left), corner(Hand::right, Spot::front_right)};
}

/// A straight column that does not wheel keeps its shape; and so does any that takes a step which no group may.
bool Body::follows(const Path& guide) const {
    if (!column_) return false;
    bool bends = column_->is_bent();
    for (const Step& step : guide.steps) {
        const StepKind kind =
            step.kind == StepKind::turn ? step.kind : named_step(step.motion, position_[guide_].size).kind;
        if (kind != StepKind::forward && kind != StepKind::wheel && kind != StepKind::shift) return false;
        bends = bends || kind == StepKind::wheel;
    }
    return bends;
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
    std::vector<Path> all(members_.size());
    if (follows(guide)) {
        std::vector<Following> parts = follow(position_, *column_, guide);
        for (std::size_t i = 0; i < parts.size(); ++i) all[places_[i]] = std::move(parts[i].path);
    } else {
        for (std::size_t i = 0; i < members_.size(); ++i) all[i] = rigid_path(members_[i], guide);
    }
    return all;
}

std::vector<std::shared_ptr<const Path>> Body::tracks_left(const Path& guide) const {
    std::vector<std::shared_ptr<const Path>> all(members_.size());
    if (!follows(guide)) return all;
    std::vector<Following> parts = follow(position_, *column_, guide);
    for (std::size_t i = 1; i < parts.size(); ++i)
        all[places_[i]] = std::make_shared<const Path>(std::move(parts[i].track_left));
    return all;
}

Mover Body::mover(ElementId id, std::span<const Member> party) const {
    return {position_, rules_, id, column_ ? Manner::in_column : Manner::in_formation, party};
}

std::vector<Member> Body::ends(const std::vector<Path>& paths) const {
    std::vector<Member> all;
    all.reserve(members_.size());
    for (std::size_t i = 0; i < members_.size(); ++i) all.push_back({members_[i], paths[i].end()});
    return all;
}

double Body::distance(const std::vector<Path>& paths) const {
    if (column_) return travel_of(paths[guide_index_], rules_.base_width()).distance();
    double most = 0;
    for (const Path& path : paths) most = std::max(most, travel_of(path, rules_.base_width()).distance());
    return most;
}

Allowance Body::allowance(const std::vector<Allowance>& own) const {
    const Allowance& heads = own[guide_index_];
    const bool on_a_road =
        column_ && heads.cause && position_.terrain()[heads.cause->ground.index].kind == TerrainKind::road;
    Allowance slowest{infinity};
    for (std::size_t i = 0; i < own.size(); ++i) {
        Allowance each = own[i];
        if (on_a_road) {
            // The whole column has the road's figures, though its tail be yet to reach it.
            const Mover member = mover(members_[i], {});
            each = member.allowance(Going::road);
            if (each.source == Allowance::Source::missing) each = member.allowance();
            each.cause = heads.cause;
        }
        slowest = slower(slowest, each);
    }
    return slowest;
}

std::vector<Judged> Body::judge(const Path& guide) const {
    const std::vector<Path> own = paths(guide);
    const std::vector<Member> party = ends(own);
    std::vector<Judged> judged;
    std::vector<Allowance> allowances;
    for (std::size_t i = 0; i < members_.size(); ++i) {
        judged.push_back(judge_path(mover(members_[i], party), own[i]));
        allowances.push_back(judged.back().judgement.allowance);
    }

    const Allowance slowest = allowance(allowances);
    const bool following = follows(guide);
    const auto shifts = [](const Step& step) { return step.kind == StepKind::shift; };
    const std::size_t first = following ? guide_index_ : 0;
    const std::size_t count = following ? 1 : party.size();
    const auto wrong_shift =
        check_shifts(position_, rules_, std::span(party).subspan(first, count), std::span(own).subspan(first, count));
    for (std::size_t i = 0; i < members_.size(); ++i) {
        Judgement& judgement = judged[i].judgement;
        judgement.allowance = slowest;
        if (!following || i == guide_index_) check_length(mover(members_[i], party), own[i], judgement);
        if (following) judgement.applied.push_back(rule::group_column);
        if (std::any_of(guide.steps.begin(), guide.steps.end(), shifts)) judgement.applied.push_back(rule::group_shift);
    }
    judged.front().judgement.add(rules_, wrong_shift);
    if (following) judged.front().judgement.add(rules_, check_own_room(position_, party));
    return judged;
}

}  // namespace sponno
