#pragma once

#include "model/keywords.h"

/// The keys of each kind of map in a scene. A test holds the schema to these lists.
namespace sponno::keys {

template <std::size_t A, std::size_t B>
constexpr auto joined(const std::array<std::string_view, A>& a, const std::array<std::string_view, B>& b) {
    std::array<std::string_view, A + B> both;
    std::copy(b.begin(), b.end(), std::copy(a.begin(), a.end(), both.begin()));
    return both;
}

inline constexpr auto scene =
    word_list("format", "title", "description", "rules", "scale", "measure", "elements", "groups", "terrain", "moves",
              "figures", "crop", "legend", "columns", "units", "waive");
/// In the order of `Placement::Kind`, after `here`.
inline constexpr auto placement_kinds =
    word_list("at", "left_of", "right_of", "behind", "ahead_of", "opposite", "contact", "overlap");
inline constexpr auto placement = joined(placement_kinds, word_list("facing", "gap", "edge", "offset", "rotate"));
inline constexpr auto element = joined(word_list("side", "type", "depth", "allowance", "hidden", "label",
                                                 "passes_through", "moved", "advanced", "general", "colour"),
                                       placement);
inline constexpr auto group = joined(element, word_list("ranks"));
inline constexpr auto directions = word_list("forward", "back", "left", "right");
inline constexpr auto terrain = word_list("kind", "outline", "line", "blocks_sight", "look", "label");
inline constexpr auto move =
    word_list("element", "group", "to", "path", "spontaneous", "order", "contract", "target", "ignore", "deviate",
              "what_if", "caption", "rules", "expect", "expand", "outcome", "next", "waive", "ruling");
inline constexpr auto ruling = word_list("verdict", "because", "page");
inline constexpr auto pivot = word_list("left", "right", "about");
inline constexpr auto expectation =
    word_list("verdict", "rule", "target", "stopped_by", "applied", "distance", "end", "others");
inline constexpr auto expect = joined(expectation, word_list("each"));
inline constexpr auto figure = word_list("label", "after", "caption", "show", "crop", "legend", "columns", "units");
inline constexpr auto show =
    word_list("targets", "baggage", "skirmishers", "measure", "intent", "note", "on", "arrow", "line", "area", "text",
              "at", "highlight", "extend", "zone", "range", "from", "options", "label", "colour");
inline constexpr auto point = joined(word_list("from"), directions);

}  // namespace sponno::keys
