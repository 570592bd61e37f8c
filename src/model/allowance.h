#pragma once

#include <algorithm>
#include <optional>

#include "model/element.h"
#include "model/rule_id.h"

namespace sponno {

/// How far an element may go in one move.
struct Allowance {
    enum class Source {
        edition,
        scene,
        outcome,  ///< The set distance of a recoil or the like.
        missing,  ///< Nobody gives a figure for this going, and `mm` is that for good going.
    };
    /// The ground that made it other than it is in the open.
    struct Cause {
        RuleId rule;
        Thing ground;
        double in_the_open = 0;  ///< mm
    };

    double mm = 0;
    Source source = Source::edition;
    ElementId of = 0;       ///< Whose it is: in a group, the slowest element's.
    bool verified = false;  ///< Whether the edition's figure has been checked against a published source.
    Going going = Going::good;
    std::optional<Cause> cause;
    double extra = 0;  ///< The part of `mm` that the kind of move adds.

    [[nodiscard]] double in_the_open() const { return cause ? cause->in_the_open : mm; }
};

template <>
inline constexpr auto keywords<Allowance::Source> = word_list("edition", "scene", "outcome", "missing");

/// The allowance of two elements that move as one. If a figure is missing for either, it is for both.
inline Allowance slower(const Allowance& first, const Allowance& second) {
    Allowance both = second.mm < first.mm ? second : first;
    const double least = both.mm;
    for (const Allowance* each : {&second, &first}) {
        if (each->source == Allowance::Source::missing) both = *each;
    }
    both.mm = least;
    if (both.cause) both.cause->in_the_open = std::min(first.in_the_open(), second.in_the_open());
    return both;
}

}  // namespace sponno
