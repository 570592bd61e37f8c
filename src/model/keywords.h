#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "geometry/pose.h"

namespace sponno {

enum class Side { own, enemy };
enum class Scale { mm15, mm25 };
enum class Measure { metric, imperial };
enum class TerrainKind { impassable, fortification, scenery, rough, difficult, road };
enum class Going { good, rough, difficult, road };
enum class StepKind { forward, back, shift, incline, wheel, pivot, turn, direct };
enum class Deviation { left, right, none };
enum class Verdict { legal, illegal, undecided, unjudged };
enum class CombatOutcome { recoil, follow_up, turn_to_face, destroyed };
enum class Proof { exact, search };

/// How each value of an enumeration is written in scenes and reports, in the enumeration's order.
template <typename Enum>
inline constexpr std::array<std::string_view, 0> keywords{};

template <typename... Words>
constexpr auto word_list(Words... words) {
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

template <>
inline constexpr auto keywords<Side> = word_list("own", "enemy");
template <>
inline constexpr auto keywords<Scale> = word_list("15mm", "25mm");
template <>
inline constexpr auto keywords<Measure> = word_list("metric", "imperial");
template <>
inline constexpr auto keywords<TerrainKind> = word_list("impassable", "fortification", "scenery", "rough", "difficult",
                                                        "road");
template <>
inline constexpr auto keywords<StepKind> = word_list("forward", "back", "shift", "incline", "wheel", "pivot", "turn",
                                                     "direct");
template <>
inline constexpr auto keywords<Deviation> = word_list("left", "right", "none");
template <>
inline constexpr auto keywords<Verdict> = word_list("legal", "illegal", "undecided", "unjudged");
template <>
inline constexpr auto keywords<Proof> = word_list("exact", "search");
template <>
inline constexpr auto keywords<Spot> = word_list("front-left", "front-right", "rear-right", "rear-left", "centre");
template <>
inline constexpr auto keywords<Edge> = word_list("front", "right", "rear", "left");
template <>
inline constexpr auto keywords<Hand> = word_list("left", "right");
template <>
inline constexpr auto keywords<Going> = word_list("good", "rough", "difficult", "road");
template <>
inline constexpr auto keywords<CombatOutcome> = word_list("recoil", "follow-up", "turn-to-face", "destroyed");

template <typename Enum>
constexpr std::string_view keyword(Enum value) {
    return keywords<Enum>[static_cast<std::size_t>(value)];
}

/// The value written exactly as `word`.
template <typename Enum>
constexpr std::optional<Enum> from_keyword(std::string_view word) {
    for (std::size_t i = 0; i < keywords<Enum>.size(); ++i) {
        if (keywords<Enum>[i] == word) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

/// Whether no base may cross or stand on terrain of this kind.
constexpr bool is_barrier(TerrainKind kind) {
    return kind == TerrainKind::impassable || kind == TerrainKind::fortification;
}

constexpr Side opponent(Side side) { return side == Side::own ? Side::enemy : Side::own; }

}  // namespace sponno
