#include "solver/formation.h"

#include "model/tolerance.h"
#include "rules/contact.h"
#include "rules/distance.h"
#include "rules/group_shape.h"
#include "solver/group_ways.h"
#include "solver/written_path.h"

namespace sponno {
namespace {

constexpr RuleSwitches member_rules{.contact = false};

/// A group as one rigid body. Its front left element, the guide, stands for it: a path of the guide's gives the rest.
class Formation {
public:
    Formation(const Position& position, const Move& move, const Allowance& slowest)
        : position_(position),
          move_(move),
          slowest_(slowest),
          guide_(outer_element(position, move.movers, Hand::left)),
          start_(position[guide_].pose) {
        const auto corner = [&](Hand hand, Spot spot) {
            return start_.to_own(position[outer_element(position, move.movers, hand)].footprint().spot(spot));
        };
        points_ = {corner(Hand::left, Spot::front_left), corner(Hand::right, Spot::front_right)};
    }

    [[nodiscard]] std::vector<Judged> solve() const {
        std::optional<Pose> end;
        if (move_.to) end = pose_for(position_, guide_, start_, *move_.to);
        if (!move_.path) return find(end.value_or(start_));

        Path path{start_};
        std::optional<Pose> stray_step;
        for (const WrittenStep& step : *move_.path) {
            if (!stray_step && !is_group_step(step)) stray_step = path.end();
            path.steps.push_back(guide_step(path.end(), step));
        }
        std::vector<Judged> judged = judge(path);
        if (stray_step) judged.front().findings.breaches.push_back(shape_breach(*stray_step));
        if (const auto breach = end ? check_end(position_, guide_, path.end(), *end) : std::nullopt) {
            judged.front().findings.breaches.push_back(*breach);
        }
        return judged;
    }

private:
    [[nodiscard]] Breach shape_breach(const Pose& pose) const {
        return {.rule = RuleId::group_shape,
                .fault = Fault::not_a_group_step,
                .element = guide_,
                .pose = pose,
                .where = pose.at};
    }

    [[nodiscard]] Step guide_step(const Pose& from, const WrittenStep& step) const {
        if (step.kind != StepKind::wheel && step.kind != StepKind::pivot)
            return placed_step(position_, guide_, from, step);
        Point about = points_.for_angle(step.angle);
        if (!is_group_step(step)) {
            Bounds all;
            for (const ElementId id : move_.movers) {
                for (const Point corner : position_[id].footprint().corners()) all.add(start_.to_own(corner));
            }
            about = Point{(all.low.x + all.high.x) / 2, all.high.y} + own_spot({all.width(), all.height()}, step.about);
        }
        return {step.kind, Motion::rotation(from, from.to_table(about), step.angle)};
    }

    [[nodiscard]] Path path_of(ElementId id, const Path& guide) const {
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

    [[nodiscard]] double distance_of(const Path& guide) const {
        double most = 0;
        for (const ElementId id : move_.movers) {
            most = std::max(most, travel_of(path_of(id, guide), position_[id].size.width).distance());
        }
        return most;
    }

    [[nodiscard]] Situation situation_of(ElementId id, const Bounds& area) const {
        Situation situation(position_, id, *move_.edition, area, move_.movers);
        situation.allowance = slowest_;
        return situation;
    }

    [[nodiscard]] std::vector<Judged> judge(const Path& guide) const {
        std::vector<Judged> judged;
        for (const ElementId id : move_.movers) {
            Path path = path_of(id, guide);
            Judgement findings = check_path(situation_of(id, area_of(path, position_[id].size)), path, member_rules);
            judged.push_back({std::move(path), std::move(findings)});
        }
        return judged;
    }

    [[nodiscard]] double range() const { return slowest_.mm + beyond_tolerance; }

    [[nodiscard]] bool breaks_contact(const Path& guide) const {
        std::vector<Pose> ends;
        ends.reserve(move_.movers.size());
        for (const ElementId id : move_.movers) ends.push_back(path_of(id, guide).end());
        return check_group_contact(position_, move_.movers, ends).has_value();
    }

    /// The furthest that any element ends from where another way leaves it.
    [[nodiscard]] double end_error(const Path& way, const Path& other) const {
        double worst = 0;
        for (const ElementId id : move_.movers) {
            worst = std::max(worst, corner_error(position_[id].size, path_of(id, way).end(), path_of(id, other).end()));
        }
        return worst;
    }

    /// The first of the ways that is legal. Unless `contact_binds`, how it ends against the enemy is left aside.
    [[nodiscard]] const Path* first_legal(const std::vector<Path>& ways, bool contact_binds) const {
        if (ways.empty()) return nullptr;
        std::vector<Situation> situations;
        std::vector<const Situation*> order;
        situations.reserve(move_.movers.size());
        order.reserve(move_.movers.size());
        for (const ElementId id : move_.movers) {
            order.push_back(&situations.emplace_back(situation_of(id, area_within_reach(position_[id], range()))));
        }
        for (const Path& way : ways) {
            const auto stopped = std::find_if(order.begin(), order.end(), [&](const Situation* situation) {
                return !check_path(*situation, path_of(situation->id, way), member_rules).legal();
            });
            if (stopped == order.end() && !(contact_binds && breaks_contact(way))) return &way;
            // The element that could not take this way most likely cannot take the next.
            if (stopped != order.end()) std::rotate(order.begin(), stopped, stopped + 1);
        }
        return nullptr;
    }

    [[nodiscard]] const Path* first_affordable(const std::vector<Path>& ways) const {
        const auto way =
            std::find_if(ways.begin(), ways.end(), [&](const Path& each) { return distance_of(each) <= range(); });
        return way == ways.end() ? nullptr : &*way;
    }

    /// Tries one wheel, then two, then one that a hand could not tell apart, then three.
    [[nodiscard]] std::vector<Judged> find(const Pose& end) const {
        const Path direct{start_, {named_step(Motion::direct(start_, end), position_[guide_].size)}};
        // A way that ends only near to a sound end may touch an enemy that the end does not.
        const bool contact_binds = !breaks_contact(direct);
        std::vector<Path> exact;
        std::vector<Path> near_enough;
        for (Path& way : ways_with_one_wheel(start_, end, points_)) {
            const double off = end_error(way, direct);
            if (off <= drawing_tolerance) (off <= tolerance / 2 ? exact : near_enough).push_back(std::move(way));
        }
        if (const Path* way = first_legal(exact, contact_binds)) return judge(*way);
        const std::vector<Path> two_wheels = ways_with_two_wheels(start_, end, points_, range());
        if (const Path* way = first_legal(two_wheels, contact_binds)) return judge(*way);
        if (const Path* way = first_legal(near_enough, contact_binds)) return judge(*way);
        const std::vector<Path> three_wheels = ways_with_three_wheels(start_, end, points_, range());
        if (const Path* way = first_legal(three_wheels, contact_binds)) return judge(*way);

        const bool too_far = distance_of(direct) > range();
        const Path* attempt = exact.empty() ? first_affordable(two_wheels) : &exact.front();
        if (attempt == nullptr) attempt = near_enough.empty() ? first_affordable(three_wheels) : &near_enough.front();
        std::vector<Judged> judged = attempt != nullptr ? judge(*attempt) : with_no_way(direct, too_far);
        if (!too_far) judged.front().proof = Proof::search;
        return judged;
    }

    /// An end that a group's steps cannot reach breaks its shape, unless they lead there plainly and it is only too
    /// far.
    [[nodiscard]] std::vector<Judged> with_no_way(const Path& direct, bool too_far) const {
        const auto is_gentle = [](const Step& step) { return std::abs(step.motion.by) <= 90; };
        for (const Path& way : wheel_straight_wheel(start_, direct.end(), points_)) {
            if (too_far && std::all_of(way.steps.begin(), way.steps.end(), is_gentle)) return judge(way);
        }
        std::vector<Judged> judged = judge(direct);
        judged.front().findings.breaches.push_back(shape_breach(start_));
        return judged;
    }

    const Position& position_;
    const Move& move_;
    Allowance slowest_;
    ElementId guide_;
    Pose start_;
    WheelPoints points_;
};

}  // namespace

std::vector<Judged> move_in_formation(const Position& position, const Move& move, const Allowance& slowest) {
    return Formation(position, move, slowest).solve();
}

}  // namespace sponno
