#include "solver/spontaneous/wrong_advance.h"

#include "model/tolerance.h"
#include "model/wheeling.h"
#include "rules/advance/corner_contact.h"
#include "rules/contact.h"
#include "rules/distance.h"
#include "solver/spontaneous/advance.h"
#include "solver/spontaneous/aim.h"

namespace sponno {
namespace {

bool near(Size size, const Pose& a, const Pose& b) { return corner_error(size, a, b) <= drawing_tolerance + rounding; }

/// The path cut short where it passes `pose`, or carried on straight ahead to it.
std::optional<Path> as_far_as(const Path& path, Size size, const Pose& pose) {
    Path part{path.start};
    if (near(size, path.start, pose)) return part;
    for (const Step& step : path.steps) {
        const Motion& motion = step.motion;
        const Point run = motion.to.at - motion.from.at;
        double t = 1;
        if (step.kind != StepKind::turn && std::abs(motion.by) > rounding) {
            t = turn_between(motion.from.facing, pose.facing) / motion.by;
        } else if (step.kind != StepKind::turn && dot(run, run) > 0) {
            t = dot(pose.at - motion.from.at, run) / dot(run, run);
        }
        const Motion cut = t >= 1 ? motion : motion.first_part(std::max(0.0, t));
        const bool arrives = near(size, cut.to, pose);
        part.steps.push_back({step.kind, arrives ? cut : motion});
        if (arrives) return part;
    }
    const double further = part.end().to_own(pose.at).y;
    if (further <= 0 || !near(size, part.end().moved({0, further}), pose)) return std::nullopt;
    const bool goes_on = !part.steps.empty() && part.steps.back().kind == StepKind::forward;
    if (goes_on) part.steps.back().motion.to = part.end().moved({0, further});
    if (!goes_on) add_forward(part, further);
    return part;
}

class Diagnosis {
public:
    Diagnosis(const Ground& ground, const Move& move, const TargetChoice& choice, const Charge& charge, const Pose& end)
        : ground_(ground), size_(ground.size()), choice_(choice), charge_(charge), end_(end) {
        if (!held_in_place(ground.situation())) {
            advances_ = permitted_advances(ground, *choice.target, choices_of(move).deviate);
        }
    }

    [[nodiscard]] WrongAdvance make() const {
        const Mover& mover = ground_.situation();
        if (is_fighting(mover.position, mover.id)) return {breach(rule::spontaneous_full_distance, "in-contact")};
        if (advances_.empty() ||
            (!charge_.path && advances_.front().path.steps.empty() && advances_.front().supports)) {
            return {breach(rule::spontaneous_full_distance, "in-support")};
        }
        for (const auto clause : {&Diagnosis::on_course, &Diagnosis::at_another_enemy, &Diagnosis::at_a_friends_corner,
                                  &Diagnosis::pivoted_back}) {
            if (auto wrong = (this->*clause)()) return *wrong;
        }
        if (!charge_.path && advances_.front().went_round) return {breach(rule::spontaneous_deviate, "off-course")};
        if (auto path = by_one_wheel()) return {breach(rule::spontaneous_full_distance, "off-course"), path};
        return {breach(rule::spontaneous_contact, "needless-shift")};
    }

private:
    [[nodiscard]] Breach breach(RuleId rule, std::string_view how, double amount = 0) const {
        return {.rule = rule,
                .how = how,
                .element = ground_.situation().id,
                .pose = end_,
                .where = end_.at,
                .amount = amount};
    }

    [[nodiscard]] double distance_of(const Path& path) const { return travel_of(path, size_.width).distance(); }

    /// It follows a right path, but to the wrong place along it.
    [[nodiscard]] std::optional<WrongAdvance> on_course() const {
        if (auto part = charge_.path ? as_far_as(*charge_.path, size_, end_) : std::nullopt) {
            const double shortfall = distance_of(*charge_.path) - distance_of(*part);
            return WrongAdvance{breach(rule::spontaneous_full_distance, "short", shortfall), part, shortfall < 0};
        }
        for (const Advance& advance : advances_) {
            if (auto part = as_far_as(advance.unreduced.value_or(advance.path), size_, end_))
                return along(advance, *part);
        }
        // A friend or an enemy may have hidden the rest of the course from every permitted advance.
        if (auto part = as_far_as(aimed_at(ground_, *choice_.target).path(), size_, end_)) {
            return WrongAdvance{breach(rule::spontaneous_full_distance, "off-course"), part, true};
        }
        return std::nullopt;
    }

    [[nodiscard]] WrongAdvance along(const Advance& advance, const Path& part) const {
        const double shortfall = distance_of(advance.path) - distance_of(part);
        if (charge_.path && shortfall <= drawing_tolerance) {
            const std::vector<Step>& steps = charge_.path->steps;
            const bool by_wheeling =
                std::all_of(steps.begin(), steps.end(), [](const Step& s) { return s.is_plain(); });
            return {breach(by_wheeling ? rule::spontaneous_full_distance : rule::spontaneous_contact, "missed-contact"),
                    part, shortfall < -drawing_tolerance};
        }
        if (shortfall < 0 && advance.unreduced) {
            const double beyond = distance_of(part) - distance_of(*advance.unreduced);
            const auto corner =
                check_corner_contact(ground_.situation().position, ground_.situation().id, advance.unreduced->end());
            return {*corner, part, beyond > drawing_tolerance};
        }
        if (shortfall < 0) return {breach(rule::spontaneous_full_distance, "off-course"), part, true};
        const std::size_t next = part.steps.size();
        const bool at_a_friend = advance.went_round && next < advance.path.steps.size() &&
                                 advance.path.steps[next].kind == StepKind::shift &&
                                 near(size_, advance.path.steps[next].motion.from, end_);
        return {breach(at_a_friend ? rule::spontaneous_deviate : rule::spontaneous_full_distance, "short", shortfall),
                part};
    }

    [[nodiscard]] std::optional<WrongAdvance> at_another_enemy() const {
        const Position& position = ground_.situation().position;
        std::vector<ElementId> others;
        for (const Candidate& candidate : choice_.candidates) others.push_back(candidate.element);
        if (choice_.baggage) others.push_back(choice_.baggage->baggage);
        std::erase_if(others, [&](ElementId id) {
            return std::find(choice_.closest.begin(), choice_.closest.end(), id) != choice_.closest.end();
        });
        const auto wrong = [&](ElementId other, std::optional<Path> attempt) {
            WrongAdvance found{breach(rule::spontaneous_target, "broken"), std::move(attempt)};
            found.breach.other = Thing{Thing::Kind::element, other};
            return found;
        };
        for (const ElementId other : others) {
            for (const Edge edge : charge_edges) {
                if (near(size_, contact_pose(position[other].footprint(), edge), end_))
                    return wrong(other, std::nullopt);
            }
        }
        for (const ElementId other : others) {
            if (auto part = as_far_as(plain_advance(ground_, other, std::nullopt).path, size_, end_)) {
                // Going straight on shows no choice of target unless that enemy is straight ahead.
                const Point aim = end_.to_own(position[other].footprint().centre());
                if (std::abs(aim.x) < size_.width / 4 && aim.y > 0) return wrong(other, part);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<WrongAdvance> at_a_friends_corner() const {
        const auto corner = check_corner_contact(ground_.situation().position, ground_.situation().id, end_);
        return corner ? std::optional(WrongAdvance{*corner}) : std::nullopt;
    }

    /// It follows a right path and then pivots backwards, though not as the rule allows.
    [[nodiscard]] std::optional<WrongAdvance> pivoted_back() const {
        for (const Advance& advance : advances_) {
            for (const Step& step : advance.path.steps) {
                const double angle = turn_between(step.motion.to.facing, end_.facing);
                if (step.kind != StepKind::forward || std::abs(angle) < 1) continue;
                const Point about = Footprint{end_, size_}.spot(angle > 0 ? Spot::front_left : Spot::front_right);
                auto part = as_far_as(advance.path, size_, end_.pivoted(about, -angle));
                if (!part) continue;
                part->steps.push_back(
                    pivot_step({part->end(), size_}, angle > 0 ? Spot::front_left : Spot::front_right, angle));
                return WrongAdvance{breach(rule::spontaneous_align, "broken"), part};
            }
        }
        return std::nullopt;
    }

    /// The way there by a wheel and a step straight ahead, perhaps after a turn.
    [[nodiscard]] std::optional<Path> by_one_wheel() const {
        const Footprint start = ground_.situation().element().footprint();
        for (Path path : {Path{start.pose}, Path{start.pose, {turn_step(start)}}}) {
            add_wheel(path, WheelPoints::of(size_), turn_between(path.end().facing, end_.facing));
            if (auto whole = as_far_as(path, size_, end_)) return whole;
        }
        return std::nullopt;
    }

    const Ground& ground_;
    Size size_;
    const TargetChoice& choice_;
    const Charge& charge_;
    Pose end_;
    std::vector<Advance> advances_;
};

}  // namespace

WrongAdvance diagnose_advance(const Ground& ground, const Move& move, const TargetChoice& choice, const Charge& charge,
                              const Pose& end) {
    return Diagnosis(ground, move, choice, charge, end).make();
}

}  // namespace sponno
