#pragma once

#include <array>
#include <optional>

#include "model/keywords.h"

namespace sponno {

/// A length of move for each kind of going, where there is one.
struct ByGoing {
    std::array<std::optional<double>, keywords<Going>.size()> figures;

    std::optional<double>& operator[](Going going) { return figures[static_cast<std::size_t>(going)]; }
    const std::optional<double>& operator[](Going going) const { return figures[static_cast<std::size_t>(going)]; }
    friend bool operator==(const ByGoing& a, const ByGoing& b) { return a.figures == b.figures; }

    /// One figure that holds in any going.
    static ByGoing all(double figure) { return {{figure, figure, figure, figure}}; }
};

}  // namespace sponno
