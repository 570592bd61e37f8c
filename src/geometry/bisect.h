#pragma once

namespace sponno {

/// The greatest fraction from 0 to 1 for which a test holds, given that it holds up to some point and not beyond.
/// Forty halvings leave less doubt than a millionth of a mm on any table.
template <typename Test>
double greatest_fraction(const Test& holds, int halvings = 40) {
    double enough = 0;
    double too_much = 1;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (enough + too_much) / 2;
        (holds(middle) ? enough : too_much) = middle;
    }
    return enough;
}

}  // namespace sponno
