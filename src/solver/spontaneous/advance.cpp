#include "solver/spontaneous/advance.h"

#include "model/tolerance.h"
#include "rules/advance/align.h"
#include "rules/advance/corner_contact.h"
#include "rules/checker.h"
#include "rules/contact.h"
#include "solver/spontaneous/aim.h"
#include "solver/spontaneous/friends.h"

namespace sponno {
namespace {

/// mm left between an advance and an enemy that it cannot line up with.
constexpr double stand_off = 1.0;
/// An advance that has been stopped this often is going nowhere.
constexpr int most_stops = 32;
constexpr std::size_t most_advances = 256;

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

class Advancer {
public:
    Advancer(const Ground& ground, ElementId target, std::optional<Deviation> deviate, Choices& choices, Course aimed)
        : ground_(ground),
          position_(ground.situation().position),
          aim_(position_[target].footprint().centre()),
          deviate_(deviate),
          choices_(choices),
          course_(std::move(aimed)) {}

    Advance play() {
        for (int stops = 0; stops < most_stops; ++stops) {
            const std::optional<ElementId> blocker = go_straight();
            if (!blocker) {
                align_at_the_end();
                break;
            }
            if (!get_past(*blocker)) break;
        }
        settle();
        advance_.path = course_.path();
        // Drawing back may have undone the last steps.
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

    [[nodiscard]] bool is_enemy(Thing thing) const {
        return thing.is_element() && position_[thing.index].side != ground_.situation().element().side;
    }

    /// Returns the friend that stops it, if one does.
    std::optional<ElementId> go_straight() {
        const Ground::Run run = course_.run_to_a_halt();
        const Pose end = course_.footprint().pose.moved({0, run.distance});
        if (run.distance > drawing_tolerance) held_side_.reset();
        const FrontContact contact = front_contact(position_, ground_.situation().id, end);
        const auto enemy = std::find_if(run.blockers.begin(), run.blockers.end(), [&](Thing t) { return is_enemy(t); });
        if (contact.lined_up) {
            if (!run.blockers.empty()) note_stop({Thing::Kind::element, contact.lined_up->first});
            course_.go_ahead(run.distance);
            return std::nullopt;
        }
        if (enemy != run.blockers.end() || contact.any()) {
            note_stop(enemy != run.blockers.end() ? *enemy : Thing{Thing::Kind::element, contact.enemies.front()});
            course_.go_ahead(std::max(0.0, run.distance - stand_off));
            return std::nullopt;
        }
        course_.go_ahead(run.distance);
        if (run.blockers.empty()) return std::nullopt;
        const Thing blocker = main_blocker(position_, course_.footprint(), run.blockers);
        note_stop(blocker);
        return blocker.is_element() ? std::optional(blocker.index) : std::nullopt;
    }

    /// One friend for each other facing that it may take, `first` first.
    [[nodiscard]] std::vector<ElementId> alignments(std::optional<ElementId> first) const {
        const Footprint now = course_.footprint();
        std::vector<ElementId> friends = friends_to_align_with(position_, ground_.situation().id, now.pose);
        std::stable_partition(friends.begin(), friends.end(), [&](ElementId id) { return id == first; });
        std::vector<ElementId> distinct;
        for (const ElementId id : friends) {
            if (std::none_of(distinct.begin(), distinct.end(), [&](ElementId other) {
                    return std::abs(turn_between(position_[id].pose.facing, position_[other].pose.facing)) < 0.01;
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

    /// The owner may keep back enough of the allowance to align where the advance ends.
    void align_at_the_end() {
        if (front_contact(position_, ground_.situation().id, course_.path().end()).any()) return;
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
    bool get_past(ElementId blocker) {
        const std::vector<ElementId> friends = alignments(blocker);
        const std::size_t choice = choices_.among(friends.size() + 1);
        if (choice < friends.size()) pivot_to(friends[choice]);

        switch (place_behind(position_, course_.footprint(), blocker)) {
            case Behind::a_fighter:
                if (choice < friends.size()) line_up_behind(course_, position_[blocker].footprint());
                return false;
            case Behind::an_advanced_column: go_straight(); return false;
            case Behind::neither: break;
        }
        return deviate_ != Deviation::none && go_round(blocker);
    }

    bool go_round(ElementId blocker) {
        std::vector<Hand> sides = ways_round(ground_, course_, blocker, aim_);
        if (deviate_) held_side_ = *deviate_ == Deviation::left ? Hand::left : Hand::right;
        if (held_side_) std::erase_if(sides, [&](Hand side) { return side != *held_side_; });
        if (sides.empty() || course_.left() <= rounding) return false;
        held_side_ = sides[choices_.among(sides.size())];
        const double before = course_.distance();
        course_.take(shift_to_clear(course_.footprint(), position_[blocker].footprint(), *held_side_));
        advance_.went_round = advance_.went_round || course_.distance() > before;
        return true;
    }

    /// Draws back from an end that the rules forbid: by 10p from a friend's front corner, and otherwise by the least.
    void settle() {
        const double reduction = ground_.situation().rules.setting(rule::spontaneous_corner_contact, "reduction");
        while (!course_.path().steps.empty()) {
            if (!check_path(ground_, course_.path()).breaches.empty()) {
                course_.shorten(stand_off);
            } else if (reduction > 0 && check_corner_contact(position_, ground_.situation().id, course_.path().end())) {
                if (!advance_.unreduced) advance_.unreduced = course_.path();
                course_.shorten(std::max(reduction, tolerance));
            } else {
                break;
            }
        }
    }

    const Ground& ground_;
    const Position& position_;
    Point aim_;
    std::optional<Deviation> deviate_;
    Choices& choices_;
    Course course_;
    Advance advance_;
    std::optional<Hand> held_side_;  ///< Along a line of friends it keeps going one way, until it gains ground.
};

}  // namespace

Advance plain_advance(const Ground& ground, ElementId target, std::optional<Deviation> deviate) {
    Choices choices;
    return Advancer(ground, target, deviate, choices, aimed_at(ground, target)).play();
}

std::vector<Advance> permitted_advances(const Ground& ground, ElementId target, std::optional<Deviation> deviate) {
    const Course aimed = aimed_at(ground, target);
    std::vector<Advance> advances;
    Choices choices;
    do {
        advances.push_back(Advancer(ground, target, deviate, choices, aimed).play());
    } while (advances.size() < most_advances && choices.go_to_next());
    return advances;
}

}  // namespace sponno
