#include "solver/search/polish.h"

#include "model/tolerance.h"
#include "solver/search/dice.h"
#include "solver/search/links.h"

namespace sponno::search {
namespace {

/// What a path is judged by, besides its distance. All in mm.
struct Taste {
    double step_price;
    double oddness_price;  ///< For a step that both slides and turns, which a player has no one word for.
    double least_gain;     ///< A change must gain this, or it would only spoil round figures.
};

constexpr Taste shortest{0.01, 0, 0.002};
constexpr Taste plainest{2.0, 1.0, 0.25};
constexpr std::size_t most_steps = 14;

bool is_odd(const Step& step) { return step.kind == StepKind::direct && std::abs(step.motion.by) > rounding; }

class Polisher {
public:
    Polisher(Space& space, Steps steps, Taste taste, double limit)
        : space_(space), taste_(taste), limit_(limit), steps_(std::move(steps)) {
        for (const Step& step : steps_) legs_.push_back(space_.try_step(step).value_or(Leg{cost_of(step)}));
        price_ = price_of(steps_);
    }

    void cut_corners() {
        for (std::size_t span = steps_.size(); span >= 1; span = std::min(span - 1, steps_.size())) {
            for (std::size_t first = 0; first + span <= steps_.size(); ++first) reroute(first, first + span, {});
        }
        for (std::size_t first = 0; first + 3 <= steps_.size(); ++first) square_off(first);
    }

    void try_a_change() {
        if (steps_.size() < 2) return;
        const double kind = dice_.fraction();
        if (kind < 0.3) {
            cut_across();
        } else {
            nudge(kind < 0.55 && steps_.size() > 2 ? 2 : 1);
        }
    }

    [[nodiscard]] double distance() const { return travel_of(steps_, space_.size().width).distance(); }
    Steps take() { return std::move(steps_); }

private:
    [[nodiscard]] Travel cost_of(const Step& step) const {
        return sponno::ruler(space_.size().width, step.motion.from, step.motion.to);
    }

    [[nodiscard]] double price_of(const Steps& steps) const {
        const Travel travel = travel_of(steps, space_.size().width);
        return travel.distance() + (travel.left + travel.right) / 50 +
               taste_.step_price * static_cast<double>(steps.size()) +
               taste_.oddness_price * static_cast<double>(std::count_if(steps.begin(), steps.end(), is_odd));
    }

    [[nodiscard]] Leg leg_of(std::size_t first, std::size_t last) const {
        Leg whole;
        for (std::size_t i = first; i < last; ++i) whole = whole.then(legs_[i]);
        return whole;
    }

    /// Replaces steps [first, last) with the cheapest links by way of some poses, if that improves the path.
    void reroute(std::size_t first, std::size_t last, std::initializer_list<Pose> via) {
        std::vector<Stance> stances{space_.stance(steps_[first].motion.from)};
        for (const Pose& pose : via) stances.push_back(space_.stance(pose));
        stances.push_back(space_.stance(steps_[last - 1].motion.to));
        const double slack = (taste_.step_price + taste_.oddness_price) * static_cast<double>(last - first) + 0.2;
        Setting setting{leg_of(0, first),
                        {},
                        std::min(limit_, leg_of(0, legs_.size()).travel.distance() + slack),
                        taste_.step_price - taste_.oddness_price};
        const Leg tail = leg_of(last, legs_.size());

        Steps steps(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(first));
        for (std::size_t i = 0; i + 1 < stances.size(); ++i) {
            if (ruler(stances[i], stances[i + 1]).distance() < rounding) continue;
            setting.after = i + 2 == stances.size() ? tail : Leg{tail.travel};
            for (std::size_t j = i + 1; j + 1 < stances.size(); ++j) {
                setting.after.travel = setting.after.travel + ruler(stances[j], stances[j + 1]);
            }
            const auto link = cheapest_link(space_, stances[i], stances[i + 1], setting);
            if (!link) return;
            setting.before = setting.before.then(link->leg);
            steps.insert(steps.end(), link->steps().begin(), link->steps().end());
        }
        const std::size_t changed_end = steps.size();
        steps.insert(steps.end(), steps_.begin() + static_cast<std::ptrdiff_t>(last), steps_.end());
        if (steps.size() > std::max(most_steps, steps_.size()) || price_of(steps) > price_ - taste_.least_gain) return;
        if (!setting.before.may_precede(tail)) return;

        std::vector<Leg> legs(legs_.begin(), legs_.begin() + static_cast<std::ptrdiff_t>(first));
        for (std::size_t i = first; i < changed_end; ++i) legs.push_back(space_.try_step(steps[i]).value_or(Leg{}));
        legs.insert(legs.end(), legs_.begin() + static_cast<std::ptrdiff_t>(last), legs_.end());
        steps_ = std::move(steps);
        legs_ = std::move(legs);
        price_ = price_of(steps_);
    }

    /// Makes three slides into two, by carrying the first and the last on until they meet.
    void square_off(std::size_t first) {
        const Motion in = steps_[first].motion;
        const Motion out = steps_[first + 2].motion;
        if (std::abs(in.by) + std::abs(steps_[first + 1].motion.by) + std::abs(out.by) > rounding) return;
        const Point along = unit(in.to.at - in.from.at);
        const Point onward = unit(out.to.at - out.from.at);
        if (std::abs(cross(along, onward)) < 0.01) return;
        const Point corner = in.to.at + along * (cross(out.from.at - in.to.at, onward) / cross(along, onward));
        reroute(first, first + 3, {Pose{corner, in.to.facing}});
    }

    Pose somewhere_on(const Step& step) {
        const double t = dice_.fraction();
        return step.kind == StepKind::turn ? step.motion.from : step.motion.at(t);
    }

    void cut_across() {
        const std::size_t first = dice_.below(steps_.size() - 1);
        const std::size_t last = first + 1 + dice_.below(std::min<std::size_t>(2, steps_.size() - first - 1));
        const Pose leave = somewhere_on(steps_[first]);
        const Pose rejoin = somewhere_on(steps_[last]);
        switch (dice_.below(3)) {
            case 0: reroute(first, last + 1, {leave}); break;
            case 1: reroute(first, last + 1, {rejoin}); break;
            default: reroute(first, last + 1, {leave, rejoin});
        }
    }

    /// Moves one pose between steps, or two that follow each other, a little way.
    void nudge(std::size_t count) {
        const std::size_t first = dice_.below(steps_.size() - count);
        const Pose one = steps_[first].motion.to;
        const Pose two = steps_[first + count - 1].motion.to;
        const double size = 8 * std::pow(0.02, dice_.fraction());
        const double kind = dice_.fraction();
        Point shift;
        if (kind < 0.2) {
            shift = one.forward();
        } else if (kind < 0.35) {
            shift = one.right();
        } else if (kind < 0.5) {
            const Motion& along = steps_[dice_.chance(0.5) ? first : first + count].motion;
            shift = unit(along.to.at - along.from.at);
        } else if (kind < 0.75) {
            shift = heading(dice_.between(0, 360));
        }
        shift = shift * (size * dice_.sign());
        const double angle = kind < 0.62 ? 0 : degrees(size / space_.size().width) * dice_.between(-1, 1);
        const Point about = Footprint{one, space_.size()}.spot(static_cast<Spot>(dice_.below(5)));
        const auto moved = [&](const Pose& pose) {
            const Pose pivoted = pose.pivoted(about, angle);
            return Pose{pivoted.at + shift, pivoted.facing};
        };
        if (space_.is_free(moved(one))) reroute(first, first + count + 1, {moved(one), moved(two)});
    }

    Space& space_;
    Taste taste_;
    double limit_;
    Steps steps_;
    std::vector<Leg> legs_;
    double price_ = 0;
    Dice dice_;
};

}  // namespace

Steps shortened(Space& space, Steps steps, double goal, std::size_t trials) {
    Polisher polisher(space, std::move(steps), shortest, infinity);
    constexpr std::size_t round = 50;
    for (std::size_t made = 0; made < trials && polisher.distance() > goal; made += round) {
        polisher.cut_corners();
        for (std::size_t i = 0; i < round; ++i) polisher.try_a_change();
    }
    return polisher.take();
}

Steps simplified(Space& space, Steps steps, double limit, std::size_t trials) {
    Polisher polisher(space, std::move(steps), plainest, limit);
    polisher.cut_corners();
    for (std::size_t i = 0; i < trials; ++i) polisher.try_a_change();
    polisher.cut_corners();
    return polisher.take();
}

}  // namespace sponno::search
