#include "solver/advance.h"

#include "model/tolerance.h"
#include "rules/align.h"
#include "rules/checker.h"
#include "rules/contact.h"
#include "rules/corner_contact.h"
#include "solver/aim.h"
#include "solver/friends.h"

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
    Advancer(const Situation& situation, ElementId target, std::optional<Deviation> deviate, Choices& choices,
             March aimed)
        : situation_(situation),
          position_(situation.position),
          aim_(position_[target].footprint().centre()),
          deviate_(deviate),
          choices_(choices),
          march_(std::move(aimed)) {}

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
        advance_.path = march_.path();
        // Drawing back may have undone the last steps.
        if (!has_step(StepKind::pivot)) advance_.aligned_with.reset();
        advance_.went_round = has_step(StepKind::shift) && advance_.went_round;
        return std::move(advance_);
    }

private:
    [[nodiscard]] bool has_step(StepKind kind) const {
        const std::vector<Step>& steps = march_.path().steps;
        return std::any_of(steps.begin(), steps.end(), [&](const Step& step) { return step.kind == kind; });
    }

    void note_stop(Thing thing) {
        if (advance_.stopped_by.empty() || advance_.stopped_by.back() != thing) advance_.stopped_by.push_back(thing);
    }

    [[nodiscard]] bool is_enemy(Thing thing) const {
        return thing.is_element() && position_[thing.index].side != situation_.mover.side;
    }

    /// Returns the friend that stops it, if one does.
    std::optional<ElementId> go_straight() {
        const March::Run run = march_.run_to_a_halt();
        const Pose end = march_.footprint().pose.moved({0, run.distance});
        if (run.distance > drawing_tolerance) held_side_.reset();
        const FrontContact contact = front_contact(position_, situation_.id, end);
        const auto enemy = std::find_if(run.blockers.begin(), run.blockers.end(), [&](Thing t) { return is_enemy(t); });
        if (contact.lined_up) {
            if (!run.blockers.empty()) note_stop({Thing::Kind::element, contact.lined_up->first});
            march_.go_ahead(run.distance);
            return std::nullopt;
        }
        if (enemy != run.blockers.end() || contact.any()) {
            note_stop(enemy != run.blockers.end() ? *enemy : Thing{Thing::Kind::element, contact.enemies.front()});
            march_.go_ahead(std::max(0.0, run.distance - stand_off));
            return std::nullopt;
        }
        march_.go_ahead(run.distance);
        if (run.blockers.empty()) return std::nullopt;
        const Thing blocker = main_blocker(position_, march_.footprint(), run.blockers);
        note_stop(blocker);
        return blocker.is_element() ? std::optional(blocker.index) : std::nullopt;
    }

    /// One friend for each other facing that it may take, `first` first.
    [[nodiscard]] std::vector<ElementId> alignments(std::optional<ElementId> first) const {
        const Footprint now = march_.footprint();
        std::vector<ElementId> friends = friends_to_align_with(position_, situation_.id, now.pose);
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
        const std::size_t steps = march_.path().steps.size();
        march_.take(backward_pivot(march_.footprint(), position_[other].pose.facing));
        if (march_.path().steps.size() > steps) advance_.aligned_with = other;
    }

    /// The owner may keep back enough of the allowance to align where the advance ends.
    void align_at_the_end() {
        if (front_contact(position_, situation_.id, march_.path().end()).any()) return;
        const std::vector<ElementId> friends = alignments(std::nullopt);
        const std::size_t choice = choices_.among(friends.size() + 1);
        if (choice == 0) return;
        Path pivoted = march_.path();
        pivoted.steps.push_back(backward_pivot(march_.footprint(), position_[friends[choice - 1]].pose.facing));
        const double excess = travel_of(pivoted, situation_.size().width).distance() - situation_.allowance.mm;
        const March before = march_;
        if (excess > 0) march_.shorten(excess);
        pivot_to(friends[choice - 1]);
        if (advance_.aligned_with != friends[choice - 1]) march_ = before;
    }

    /// Returns whether it is to go straight ahead again.
    bool get_past(ElementId blocker) {
        const std::vector<ElementId> friends = alignments(blocker);
        const std::size_t choice = choices_.among(friends.size() + 1);
        if (choice < friends.size()) pivot_to(friends[choice]);

        switch (place_behind(position_, march_.footprint(), blocker)) {
            case Behind::a_fighter:
                if (choice < friends.size()) line_up_behind(march_, position_[blocker].footprint());
                return false;
            case Behind::an_advanced_column: go_straight(); return false;
            case Behind::neither: break;
        }
        return deviate_ != Deviation::none && go_round(blocker);
    }

    bool go_round(ElementId blocker) {
        std::vector<Hand> sides = ways_round(situation_, march_, blocker, aim_);
        if (deviate_) held_side_ = *deviate_ == Deviation::left ? Hand::left : Hand::right;
        if (held_side_) std::erase_if(sides, [&](Hand side) { return side != *held_side_; });
        if (sides.empty() || march_.left() <= rounding) return false;
        held_side_ = sides[choices_.among(sides.size())];
        const double before = march_.distance();
        march_.take(shift_to_clear(march_.footprint(), position_[blocker].footprint(), *held_side_));
        advance_.went_round = advance_.went_round || march_.distance() > before;
        return true;
    }

    /// Draws back from an end that the rules forbid: by 10p from a friend's front corner, and otherwise by the least.
    void settle() {
        const double reduction = situation_.edition.corner_reduction * situation_.units().pace;
        while (!march_.path().steps.empty()) {
            if (!check_path(situation_, march_.path()).legal()) {
                march_.shorten(stand_off);
            } else if (reduction > 0 && check_corner_contact(position_, situation_.id, march_.path().end())) {
                if (!advance_.unreduced) advance_.unreduced = march_.path();
                march_.shorten(std::max(reduction, tolerance));
            } else {
                break;
            }
        }
    }

    const Situation& situation_;
    const Position& position_;
    Point aim_;
    std::optional<Deviation> deviate_;
    Choices& choices_;
    March march_;
    Advance advance_;
    std::optional<Hand> held_side_;  ///< Along a line of friends it keeps going one way, until it gains ground.
};

}  // namespace

Advance plain_advance(const Situation& situation, ElementId target, std::optional<Deviation> deviate) {
    Choices choices;
    return Advancer(situation, target, deviate, choices, aimed_at(situation, target)).play();
}

std::vector<Advance> permitted_advances(const Situation& situation, ElementId target,
                                        std::optional<Deviation> deviate) {
    const March aimed = aimed_at(situation, target);
    std::vector<Advance> advances;
    Choices choices;
    do {
        advances.push_back(Advancer(situation, target, deviate, choices, aimed).play());
    } while (advances.size() < most_advances && choices.go_to_next());
    return advances;
}

}  // namespace sponno
