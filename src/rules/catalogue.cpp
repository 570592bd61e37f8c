#include "rules/catalogue.h"

#include <array>

namespace sponno {

/// Each of these is in a file of its own in movement/.
namespace movement {
Listed once(), collision(), gap_straight(), gap_entry(), contact(), square_up();
}  // namespace movement

std::span<const Listed> catalogue() {
    static const std::array all{
        movement::once(),
        Listed{rule::group_shape},
        movement::collision(),
        movement::gap_straight(),
        movement::gap_entry(),
        Listed{rule::move_distance},
        movement::contact(),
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
    };
    return all;
}

}  // namespace sponno
