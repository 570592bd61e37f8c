#include "solver/spontaneous/advance.h"

#include <algorithm>

#include "model/tolerance.h"
#include "rules/advance/align.h"
#include "rules/advance/corner_contact.h"
#include "rules/advance/support.h"
#include "rules/checker.h"
#include "rules/contact.h"
#include "solver/spontaneous/aim.h"
#include "solver/spontaneous/detours.h"
#include "solver/spontaneous/squaring.h"

namespace sponno {
namespace {

/// mm left between an advance and an enemy that it cannot line up with.
constexpr double stand_off = 1.0;
/// An advance that has been stopped this often is going nowhere.
constexpr int most_stops = 32;
constexpr std::size_t most_advances = 256;
/// Degrees. Friends whose facings differ by less than this face one way.
constexpr double same_facing = 0.01;

/// The owner's choices in one advance, as a counter that runs through every combination. Option 0 is the solver's own.
class Choices {
public:
    std::size_t among(std::size_t options) {
        if (options < 2) return 0;
        if (next_ == made_.size()) made_.emplace_back(0, options);
        return made_[next_++].first;
    }

    /// Returns false when every combination has been tried.
    bool go_to_next() {
        next_ = 0;
        while (!made_.empty() && ++made_.back().first == made_.back().second) made_.pop_back();
        return !made_.empty();
    }

private:
    std::vector<std::pair<std::size_t, std::size_t>> made_;
    std::size_t next_ = 0;
};

double reduction_of(const Rulebook& rules) {
    return rules.judges(rule::spontaneous_corner_contact) ? rules.setting(rule::spontaneous_corner_contact, "reduction")
                                                          : 0;
}

class Advancer {
public:
    Advancer(const Ground& ground, ElementId target, std::optional<Deviation> deviate, Choices& choices, Course aimed)
        : ground_(ground),
          mover_(ground.situation()),
          position_(mover_.position),
          target_(target),
          aim_(position_[target].footprint().centre()),
          choices_(choices),
          course_(std::move(aimed)),
          may_go_round_(deviate != Deviation::none && mover_.rules.judges(rule::spontaneous_deviate)) {
        if (deviate) held_side_ = *deviate == Deviation::left ? Hand::left : Hand::right;
    }

    Advance play() {
        for (int stops = 0; stops < most_stops; ++stops) {
            const std::optional<Thing> blocker = go_straight();
            if (blocker && get_past(*blocker)) continue;
            if (!blocker || !blocker->is_element()) align_at_the_end();
            break;
        }
        settle();
        advance_.path = course_.path();
        // Drawing back and squaring up may have undone the last steps.
        if (!has_step(StepKind::pivot)) advance_.aligned_with.reset();
        advance_.went_round = has_step(StepKind::shift) && advance_.went_round;
        return std::move(advance_);
    }

private:
    [[nodiscard]] bool has_step(StepKind kind) const {
        const std::vector<Step>& steps = course_.path().steps;
        return std::any_of(steps.begin(), steps.end(), [&](const Step& step) { return step.kind == kind; });
    }

    void note_stop(Thing thing) {
        if (advance_.stopped_by.empty() || advance_.stopped_by.back() != thing) advance_.stopped_by.push_back(thing);
    }

    /// How far ahead it comes level with a fighting friend that it has gone round, if that is within a run.
    [[nodiscard]] std::optional<double> level_within(double run) const {
        if (!passing_) return std::nullopt;
        const Pose now = course_.path().end();
        const double level = now.to_own(position_[*passing_].pose.at).y;
        if (level < -tolerance || level > run + tolerance) return std::nullopt;
        const double ahead = std::clamp(level, 0.0, run);
        return overlap_for(position_, mover_.id, now.moved({0, ahead})) ? std::optional(ahead) : std::nullopt;
    }

    /// The enemy that a run ends against, if there is one.
    [[nodiscard]] std::optional<Thing> enemy_met(const Ground::Run& run, const Pose& end) const {
        for (const Thing thing : run.blockers) {
            if (thing.is_element() && position_[thing.index].side != mover_.element().side) return thing;
        }
        const Member self{mover_.id, end};
        const std::vector<Breach> touches = check_body(position_, mover_.rules, {&self, 1});
        return touches.empty() ? std::nullopt : touches.front().other;
    }

    /// Returns the friend or the terrain that stops it, if one does.
    std::optional<Thing> go_straight() {
        const Ground::Run run = course_.run_to_a_halt();
        const Pose end = course_.path().end().moved({0, run.distance});
        if (const auto contact = front_contact(position_, mover_.id, end).lined_up) {
            if (!run.blockers.empty()) note_stop({Thing::Kind::element, contact->first});
            course_.go_ahead(run.distance);
            return std::nullopt;
        }
        const auto enemy = enemy_met(run, end);
        if (const auto level = level_within(run.distance); level && (!enemy || *level < run.distance - stand_off)) {
            course_.go_ahead(*level);
            advance_.supports = passing_;
            return std::nullopt;
        }
        if (enemy) {
            note_stop(*enemy);
            course_.go_ahead(std::max(0.0, run.distance - stand_off));
            advance_.squared_up_on = square_up_on_an_enemy(ground_, course_, target_);
            return std::nullopt;
        }
        course_.go_ahead(run.distance);
        if (run.blockers.empty()) return std::nullopt;
        const Thing blocker = main_blocker(position_, course_.footprint(), run.blockers);
        note_stop(blocker);
        return blocker;
    }

    /// One friend for each other facing that it may take, `first` first.
    [[nodiscard]] std::vector<ElementId> alignments(std::optional<ElementId> first) const {
        if (!mover_.rules.judges(rule::spontaneous_align)) return {};
        std::vector<ElementId> friends = friends_to_align_with(position_, mover_.id, course_.path().end());
        std::stable_partition(friends.begin(), friends.end(), [&](ElementId id) { return id == first; });
        std::vector<ElementId> distinct;
        for (const ElementId id : friends) {
            if (std::none_of(distinct.begin(), distinct.end(), [&](ElementId other) {
                    return std::abs(turn_between(position_[id].pose.facing, position_[other].pose.facing)) <
                           same_facing;
                })) {
                distinct.push_back(id);
            }
        }
        return distinct;
    }

    void pivot_to(ElementId other) {
        const std::size_t steps = course_.path().steps.size();
        course_.take(backward_pivot(course_.footprint(), position_[other].pose.facing));
        if (course_.path().steps.size() > steps) advance_.aligned_with = other;
    }

    /// Faces as a friend does without the wheel that a pivot would undo. Returns whether there was such a wheel.
    bool spare_the_wheel(ElementId other) {
        const double facing = position_[other].pose.facing;
        const auto kept = before_idle_wheel(course_, facing);
        if (!kept) return false;
        const double wheeled = course_.path().steps[*kept].motion.by;
        Course spared = course_;
        spared.keep(*kept);
        const double net = turn_between(spared.path().end().facing, facing);
        const bool pivots = net * wheeled < 0;
        if (!spared.take(pivots ? backward_pivot(spared.footprint(), facing) : wheel_step(spared.footprint(), net)))
            return false;
        course_ = spared;
        if (pivots) advance_.aligned_with = other;
        advance_.stopped_by.pop_back();
        return true;
    }

    /// The owner may keep back enough of the allowance to align where the advance ends.
    void align_at_the_end() {
        if (front_contact(position_, mover_.id, course_.path().end()).any() || advance_.supports) return;
        const std::vector<ElementId> friends = alignments(std::nullopt);
        const std::size_t choice = choices_.among(friends.size() + 1);
        if (choice == 0) return;
        Path pivoted = course_.path();
        pivoted.steps.push_back(backward_pivot(course_.footprint(), position_[friends[choice - 1]].pose.facing));
        const double excess = travel_of(pivoted, ground_.size().width).distance() - ground_.allowance_for(pivoted).mm;
        const Course before = course_;
        if (excess > 0) course_.shorten(excess);
        pivot_to(friends[choice - 1]);
        if (advance_.aligned_with != friends[choice - 1]) course_ = before;
    }

    /// Returns whether it is to go straight ahead again.
    bool get_past(Thing blocker) {
        // The owner may stop at terrain.
        if (!blocker.is_element()) return choices_.among(2) == 0 && go_round(blocker, false);

        const std::vector<ElementId> friends = alignments(blocker.index);
        const std::size_t choice = choices_.among(friends.size() + 1);
        const bool aligns = choice < friends.size();
        if (aligns && spare_the_wheel(friends[choice])) return true;
        if (aligns) pivot_to(friends[choice]);

        const Behind behind = place_behind(position_, course_.footprint(), blocker.index);
        if (behind == Behind::an_advanced_column) {
            go_straight();
            return false;
        }
        // An owner who declines to align declines to square up.
        const bool may_square = aligns || friends.empty();
        const auto squares_up_in_file = [&](bool or_behind_one) {
            if (may_square) advance_.squared_up_on = square_up_in_file(ground_, course_, or_behind_one);
            return advance_.squared_up_on.has_value();
        };
        // It may have caught only the corner of the next file.
        if (behind == Behind::neither && squares_up_in_file(false)) return false;
        const bool at_a_fight = is_fighting(position_, head_of_column(position_, blocker.index));
        if (behind == Behind::neither && go_round(blocker, at_a_fight)) return true;
        if (behind == Behind::neither && squares_up_in_file(true)) return false;
        if (at_a_fight && may_square && square_up_behind(course_, position_[blocker.index].footprint())) {
            advance_.squared_up_on = blocker.index;
        }
        return false;
    }

    /// It keeps to one side for the whole of its move. `must_gain` rules out a shift that only brings it nearer.
    bool go_round(Thing blocker, bool must_gain) {
        if (!may_go_round_ || course_.left() <= rounding) return false;
        std::vector<Detour> ways = ways_round(ground_, course_, blocker, aim_);
        std::erase_if(ways, [&](const Detour& way) {
            return (held_side_ && way.side != *held_side_) || (must_gain && !way.gains);
        });
        if (ways.empty()) return false;
        const Hand side = ways[choices_.among(ways.size())].side;
        const double before = course_.distance();
        course_.take(*shift_to_clear(position_, course_.footprint(), blocker, side, aim_));
        if (course_.distance() > before) {
            held_side_ = side;
            advance_.went_round = true;
        }
        if (blocker.is_element()) {
            const ElementId head = head_of_column(position_, blocker.index);
            if (is_fighting(position_, head)) passing_ = head;
        }
        return true;
    }

    /// Draws back from an end that the rules forbid: by 10p from a friend's front corner, and otherwise by the least.
    void settle() {
        const double reduction = reduction_of(mover_.rules);
        while (!course_.path().steps.empty()) {
            if (!check_path(ground_, course_.path()).breaches.empty()) {
                course_.shorten(stand_off);
            } else if (reduction > 0 && !advance_.squared_up_on &&
                       check_corner_contact(position_, mover_.id, course_.path().end())) {
                if (!advance_.unreduced) advance_.unreduced = course_.path();
                course_.shorten(std::max(reduction, tolerance));
            } else {
                break;
            }
            advance_.supports.reset();
        }
    }

    const Ground& ground_;
    const Mover& mover_;
    const Position& position_;
    ElementId target_;
    Point aim_;
    Choices& choices_;
    Course course_;
    bool may_go_round_;
    Advance advance_;
    std::optional<Hand> held_side_;
    std::optional<ElementId> passing_;  ///< The fighting friend whose column it last went round.
};

/// The solver's own advance, and after it up to `most` in all that follow from the owner's other choices.
std::vector<Advance> advances(const Ground& ground, ElementId target, std::optional<Deviation> deviate,
                              std::size_t most) {
    const Mover& mover = ground.situation();
    const Pose& start = mover.element().pose;
    if (const auto beside = overlap_for(mover.position, mover.id, start))
        return {{.path = {start}, .supports = beside}};

    const auto play_out = [&](const Course& aimed) {
        std::vector<Advance> all;
        Choices choices;
        do {
            all.push_back(Advancer(ground, target, deviate, choices, aimed).play());
        } while (all.size() < most && choices.go_to_next());
        return all;
    };
    const auto is_eaten = [&](const Advance& advance) {
        return advance.unreduced && corner_error(mover.size(), start, advance.path.end()) <= drawing_tolerance;
    };
    std::vector<Advance> all = play_out(aimed_at(ground, target));
    if (!is_eaten(all.front()) || Course(ground).run_to_a_halt().distance <= drawing_tolerance) return all;
    // It wheeled on a corner that it shares with a friend, and no reduction parts those. So it goes ahead first.
    all = play_out(aimed_at(ground, target, reduction_of(mover.rules)));
    return is_eaten(all.front()) ? play_out(Course(ground)) : all;
}

}  // namespace

std::optional<Advance> held_in_place(const Mover& mover) {
    const Pose& start = mover.element().pose;
    if (is_fighting(mover.position, mover.id)) return Advance{{start}};
    const auto ahead = rear_support_for(mover.position, mover.id, start);
    return ahead ? std::optional(Advance{.path = {start}, .supports = ahead}) : std::nullopt;
}

Advance plain_advance(const Ground& ground, ElementId target, std::optional<Deviation> deviate) {
    return std::move(advances(ground, target, deviate, 1).front());
}

std::vector<Advance> permitted_advances(const Ground& ground, ElementId target, std::optional<Deviation> deviate) {
    return advances(ground, target, deviate, most_advances);
}

}  // namespace sponno
