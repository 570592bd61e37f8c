#pragma once

#include <string_view>

namespace sponno {

/// A rule's name in scenes and reports, such as "move.distance". The text is a literal, and outlives every use.
struct RuleId {
    std::string_view text;

    friend constexpr bool operator==(RuleId a, RuleId b) { return a.text == b.text; }
    friend constexpr bool operator<(RuleId a, RuleId b) { return a.text < b.text; }
};

constexpr std::string_view keyword(RuleId rule) { return rule.text; }

/// The rules that the solver plays out itself. One that only restricts a move is named in its own file alone.
namespace rule {
inline constexpr RuleId move_once{"move.once"};
inline constexpr RuleId move_collision{"move.collision"};
inline constexpr RuleId move_distance{"move.distance"};
inline constexpr RuleId move_contact{"move.contact"};
inline constexpr RuleId move_end{"move.end"};
inline constexpr RuleId move_square_up{"move.square-up"};
inline constexpr RuleId contact_conform{"contact.conform"};
inline constexpr RuleId group_shape{"group.shape"};
inline constexpr RuleId group_column{"group.column"};
inline constexpr RuleId group_expand{"group.expand"};
inline constexpr RuleId group_shift{"group.shift"};
inline constexpr RuleId spontaneous_no_target{"spontaneous.no-target"};
inline constexpr RuleId spontaneous_target{"spontaneous.target"};
inline constexpr RuleId spontaneous_baggage{"spontaneous.baggage"};
inline constexpr RuleId spontaneous_closest{"spontaneous.closest"};
inline constexpr RuleId spontaneous_skirmishers{"spontaneous.skirmishers"};
inline constexpr RuleId spontaneous_corner_contact{"spontaneous.corner-contact"};
inline constexpr RuleId spontaneous_contact{"spontaneous.contact"};
inline constexpr RuleId spontaneous_align{"spontaneous.align"};
inline constexpr RuleId spontaneous_deviate{"spontaneous.deviate"};
inline constexpr RuleId spontaneous_full_distance{"spontaneous.full-distance"};
inline constexpr RuleId outcome_recoil{"outcome.recoil"};
inline constexpr RuleId outcome_follow_up{"outcome.follow-up"};
inline constexpr RuleId outcome_turn_to_face{"outcome.turn-to-face"};
inline constexpr RuleId outcome_destroyed{"outcome.destroyed"};
}  // namespace rule

}  // namespace sponno
