#pragma once

namespace sponno {

inline constexpr double mm_per_point = 25.4 / 72;

/// Liberation Sans, or Liberation Mono for code.
struct Font {
    double points = 8;
    bool bold = false;
    bool italic = false;
    bool mono = false;

    /// The em, in mm.
    [[nodiscard]] constexpr double em() const { return points * mm_per_point; }
    friend bool operator==(const Font&, const Font&) = default;
};

}  // namespace sponno
