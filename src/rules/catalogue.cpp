#include "rules/catalogue.h"

#include <array>

namespace sponno {

/// Each of these is in a file of its own in movement/.
namespace movement {
Listed once(), collision(), gap_straight(), gap_entry(), contact(), square_up(), going(), threat_zone();
}  // namespace movement

std::span<const Listed> catalogue() {
    static const std::array all{
        movement::once(),
        Listed{rule::group_shape},
        Listed{rule::group_column},
        Listed{rule::group_expand},
        Listed{rule::group_shift},
        movement::collision(),
        movement::gap_straight(),
        movement::gap_entry(),
        movement::going(),
        Listed{rule::move_distance},
        movement::contact(),
        movement::threat_zone(),
        Listed{rule::contact_conform},
        movement::square_up(),
        Listed{rule::move_end},
        Listed{rule::spontaneous_no_target},
        Listed{rule::spontaneous_target},
        Listed{rule::spontaneous_baggage},
        Listed{rule::spontaneous_closest},
        Listed{rule::spontaneous_skirmishers},
        Listed{rule::spontaneous_corner_contact},
        Listed{rule::spontaneous_contact},
        Listed{rule::spontaneous_align},
        Listed{rule::spontaneous_deviate},
        Listed{rule::spontaneous_full_distance},
        Listed{rule::outcome_recoil},
        Listed{rule::outcome_follow_up},
        Listed{rule::outcome_turn_to_face},
        Listed{rule::outcome_destroyed},
    };
    return all;
}

}  // namespace sponno
