#pragma once

#include <array>

#include "solver/search/space.h"

namespace sponno::search {

/// One or two steps that join two stances.
struct Link {
    std::array<Step, 2> held;
    std::size_t count = 0;
    Leg leg;

    [[nodiscard]] std::span<const Step> steps() const { return {held.data(), count}; }
};

/// The rest of the path that a link is to be part of.
struct Setting {
    Leg before;
    Leg after;
    double limit = infinity;  ///< On the distance of the whole.
    double step_price = 0;    ///< mm that a second step counts for when links are compared.
};

/// The link that is the one step given, if that is legal and fits.
std::optional<Link> single_link(Space& space, const Step& step, const Setting& setting);

/// The cheapest legal link that fits: a direct step; a pivot about a corner or the centre, before or after a slide; a
/// turn before or after a direct step; or a shift before or after going straight. At most `tries` are tested.
std::optional<Link> cheapest_link(Space& space, const Stance& from, const Stance& to, const Setting& setting,
                                  std::size_t tries = 16);

}  // namespace sponno::search
