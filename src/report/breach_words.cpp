#include <fmt/core.h>

#include "report/words.h"

namespace sponno {
namespace {

class BreachTeller {
public:
    BreachTeller(const Scene& scene, const MoveOutcome& move, const Breach& breach)
        : scene_(scene),
          move_(move),
          breach_(breach),
          who_(scene.elements[breach.element].name),
          other_(breach.other ? thing_words(scene, *breach.other) : ""),
          target_(move.target() ? scene.elements[*move.target()].name : "its target"),
          amount_(figure_text(breach.amount)),
          found_(!scene.moves[move.entry].path && !move.choice) {}

    [[nodiscard]] std::string tell() const {
        switch (breach_.rule) {
            case RuleId::move_once: return fmt::format("{} has already moved in this bound.", who_);
            case RuleId::group_shape: return shape();
            case RuleId::move_collision: return collision();
            case RuleId::gap_straight:
            case RuleId::gap_entry: return gap();
            case RuleId::move_distance: return distance();
            case RuleId::move_contact:
                return fmt::format("{}'s front edge ends against {} without being lined up with it.", who_, other_);
            case RuleId::move_end:
                return fmt::format("{}'s path ends {} mm from where the move says that it does.", who_, amount_);
            case RuleId::spontaneous_target: return fmt::format("{} may not go for {}.", who_, other_);
            case RuleId::spontaneous_corner_contact:
                return fmt::format("{} may not end front corner to front corner with {}, and must go {}p less.", who_,
                                   other_, figure_text(move_.edition->corner_reduction));
            case RuleId::spontaneous_align:
                return fmt::format(
                    "{} may pivot back only to face the same way as a friend within a base width "
                    "that touches the enemy or has already advanced, and must spend the rest of its move.",
                    who_);
            default: return course();
        }
    }

private:
    [[nodiscard]] std::string shape() const {
        if (breach_.fault == Fault::not_a_group) {
            return fmt::format("{} is not in edge and corner contact with the rest of the group, facing the same way.",
                               who_);
        }
        if (breach_.fault == Fault::head_not_leading) {
            return fmt::format("{} cannot lead the column, because {} is directly ahead of it.", who_, other_);
        }
        return found_ ? "The group cannot get there within its move by going straight ahead and wheeling."
                      : "A group may only go straight ahead, wheel about an outer front corner, or contract into a "
                        "column.";
    }

    [[nodiscard]] std::string collision() const {
        if (breach_.fault == Fault::ends_overlapping) return fmt::format("{} would end overlapping {}.", who_, other_);
        if (breach_.fault == Fault::walled_off) {
            return fmt::format("{} is blocked by {}, and no way round was found.", who_, other_);
        }
        return fmt::format("{} runs into {}.", who_, other_);
    }

    [[nodiscard]] std::string gap() const {
        const std::string where = gap_words(scene_, *breach_.gap);
        if (breach_.rule == RuleId::gap_entry) {
            return fmt::format("{} {} {}. Under {} no element may enter a gap narrower than a base.", who_,
                               found_ ? "would have to enter" : "enters", where, move_.edition->title);
        }
        return fmt::format("{} {} its line while in {}, where it may only go straight ahead or back.", who_,
                           found_ ? "would have to leave" : "leaves", where);
    }

    [[nodiscard]] std::string distance() const {
        const bool own = breach_.element == move_.element || move_.allowance.of != move_.element;
        const std::string measure =
            own ? fmt::format(" {} mm, which is", figure_text(move_.allowance.mm + breach_.amount)) : "";
        if (found_ && move_.proof == Proof::search && !scene_.moves[move_.entry].group) {
            return fmt::format("The shortest way found for {} is{} {} mm more than its move.", who_, measure, amount_);
        }
        return fmt::format("{} goes{} {} mm more than its move.", who_, measure, amount_);
    }

    [[nodiscard]] std::string course() const {
        switch (breach_.fault) {
            case Fault::stopped_short:
                return breach_.rule == RuleId::spontaneous_deviate
                           ? fmt::format("{} stops at a friend with {} mm to go, when it must go round.", who_, amount_)
                           : fmt::format("{} stops {} mm short of the advance that it must make.", who_, amount_);
            case Fault::needless_shift:
                return fmt::format("{} may shift, incline or pivot only if that brings it into contact with {}.", who_,
                                   target_);
            case Fault::missed_contact:
                return fmt::format("{} can reach lined-up contact with {}, so it must.", who_, target_);
            case Fault::leaves_contact:
                return fmt::format("{}'s front edge is already in contact with an enemy, so it stays.", who_);
            default: break;
        }
        if (breach_.rule == RuleId::spontaneous_deviate) {
            return fmt::format("{} must go round a friend by the least shift that clears it, then straight ahead.",
                               who_);
        }
        return fmt::format("{} does not make its full move directly towards the centre of {}.", who_, target_);
    }

    const Scene& scene_;
    const MoveOutcome& move_;
    const Breach& breach_;
    std::string who_;
    std::string other_;
    std::string target_;
    std::string amount_;
    bool found_;  ///< Whether the solver chose the path, not the author.
};

}  // namespace

std::string breach_words(const Scene& scene, const MoveOutcome& move, const Breach& breach) {
    return BreachTeller(scene, move, breach).tell();
}

}  // namespace sponno
