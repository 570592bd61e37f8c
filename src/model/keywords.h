#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "geometry/pose.h"

namespace sponno {

enum class Side { own, enemy };
enum class Scale { mm15, mm25 };
enum class Measure { metric, imperial };
enum class TerrainKind { impassable, fortification, scenery };
enum class StepKind { forward, back, shift, incline, wheel, pivot, turn, direct };
enum class Deviation { left, right, none };
enum class Verdict { legal, illegal, undecided };
enum class Proof { exact, search };

/// In the order in which a report leads with them.
enum class RuleId {
    move_once,
    group_shape,
    move_collision,
    gap_straight,
    gap_entry,
    move_distance,
    move_contact,
    move_end,
    spontaneous_no_target,
    spontaneous_target,
    spontaneous_baggage,
    spontaneous_closest,
    spontaneous_skirmishers,
    spontaneous_corner_contact,
    spontaneous_contact,
    spontaneous_align,
    spontaneous_deviate,
    spontaneous_full_distance,
};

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
inline constexpr auto keywords<TerrainKind> = word_list("impassable", "fortification", "scenery");
template <>
inline constexpr auto keywords<StepKind> = word_list("forward", "back", "shift", "incline", "wheel", "pivot", "turn",
                                                     "direct");
template <>
inline constexpr auto keywords<Deviation> = word_list("left", "right", "none");
template <>
inline constexpr auto keywords<Verdict> = word_list("legal", "illegal", "undecided");
template <>
inline constexpr auto keywords<Proof> = word_list("exact", "search");
template <>
inline constexpr auto keywords<Spot> = word_list("front-left", "front-right", "rear-right", "rear-left", "centre");
template <>
inline constexpr auto keywords<Edge> = word_list("front", "right", "rear", "left");
template <>
inline constexpr auto keywords<Hand> = word_list("left", "right");
template <>
inline constexpr auto keywords<RuleId> = word_list("move.once", "group.shape", "move.collision", "gap.straight",
                                                   "gap.entry", "move.distance", "move.contact", "move.end",
                                                   "spontaneous.no-target", "spontaneous.target", "spontaneous.baggage",
                                                   "spontaneous.closest", "spontaneous.skirmishers",
                                                   "spontaneous.corner-contact", "spontaneous.contact",
                                                   "spontaneous.align", "spontaneous.deviate",
                                                   "spontaneous.full-distance");

inline constexpr std::size_t rule_count = keywords<RuleId>.size();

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

constexpr Side opponent(Side side) { return side == Side::own ? Side::enemy : Side::own; }

}  // namespace sponno
