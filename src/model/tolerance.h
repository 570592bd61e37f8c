#pragma once

namespace sponno {

/// mm. Bases this near touch, deeper than this they overlap, and a distance may pass its limit by this much.
inline constexpr double tolerance = 0.1;

/// mm. A drawn end position matches a solved one if every corner is this near: about what a hand can place.
inline constexpr double drawing_tolerance = 1.0;

/// mm. How near an `expect`ed distance must be, so that an author may round it.
inline constexpr double expected_distance_tolerance = 0.5;

/// mm or degrees. Anything smaller is rounding error in the arithmetic, not a fact about the table.
inline constexpr double rounding = 1e-6;

/// mm or degrees. A step smaller than this is only the rounding of an author's figures.
inline constexpr double negligible = 1e-4;

/// What is compared with a length, so that exactly 0.1 mm is within the tolerance however the table is turned.
inline constexpr double beyond_tolerance = tolerance + rounding;

/// mm. A search keeps this much inside each limit, so that its path stays legal when written down and read back.
inline constexpr double safety = 0.002;

}  // namespace sponno
