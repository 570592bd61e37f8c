#include "scene/quantities.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <cmath>
#include <initializer_list>

#include "yaml/characters.h"
#include "yaml/diagnostic.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

struct Unit {
    std::string_view word;
    double size;
};

/// What is being read, for messages.
struct Dimension {
    std::string_view noun;
    std::string_view examples;
    std::string_view limit;
};

bool take_prefix(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
    for (const std::string_view prefix : prefixes) {
        if (!text.starts_with(prefix)) continue;
        text.remove_prefix(prefix.size());
        return true;
    }
    return false;
}

Quantity not_finite(std::string_view text) { return {.problem = in_quotes(text) + " is not a finite number"}; }

Quantity parse(std::string_view text, const Dimension& kind, std::initializer_list<Unit> units) {
    const auto not_one = [&] {
        return Quantity{.problem = fmt::format("{} is not {}", in_quotes(text), kind.noun),
                        .hint = fmt::format("write it like {}", kind.examples)};
    };
    std::string_view rest = trimmed(text);
    // Word processors turn a hyphen into a minus sign or a dash.
    const bool negative = take_prefix(rest, {"-", "\u2212", "\u2013"});
    if (!negative) take_prefix(rest, {"+"});
    for (const std::string_view word : {".nan", ".inf", "nan", "inf", "infinity"}) {
        if (same_word(rest, word)) return not_finite(text);
    }
    if (rest.empty() || !(is_digit(rest[0]) || rest[0] == '.')) return not_one();

    double value = 0;
    const auto [end, failure] = fast_float::from_chars(rest.data(), rest.data() + rest.size(), value);
    if (failure == std::errc::result_out_of_range || std::isinf(value)) return not_finite(text);
    if (failure != std::errc()) return not_one();
    rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    if (rest.size() > 1 && rest[0] == ',' && is_digit(rest[1])) {
        return {.problem = in_quotes(text) + " is ambiguous",
                .hint = "write a decimal with a point, like 12.5, and thousands with no comma"};
    }

    take_prefix(rest, {"\u00A0", "\u202F", "\u2009"});
    rest = trimmed(rest);
    const auto* unit = std::find_if(units.begin(), units.end(), [&](Unit each) { return same_word(each.word, rest); });
    if (unit == units.end()) return not_one();
    value *= unit->size;
    if (!(value <= max_length)) {
        return {.problem = fmt::format("{} is too large: {}", in_quotes(text), kind.limit)};
    }
    return {negative && value > 0 ? -value : value};
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

Quantity parse_number(std::string_view text) {
    return parse(text, {"a number", "2", "the limit is 100,000"}, {{"", 1}});
}

Quantity parse_length(std::string_view text, Units units) {
    constexpr double inch = 25.4;
    return parse(
        text, {"a length", "30, 30mm, 3cm, 2in, 60p or 1.5bw", "the limit for coordinates and lengths is 100,000 mm"},
        {{"", 1},
         {"mm", 1},
         {"cm", 10},
         {"p", units.pace},
         {"pace", units.pace},
         {"paces", units.pace},
         {"bw", units.base_width},
         {"in", inch},
         {"inch", inch},
         {"inches", inch},
         {"\"", inch},
         {"\u201D", inch},
         {"\u2033", inch}});
}

Quantity parse_paces(std::string_view text) {
    return parse(text, {"a number of paces", "200p", "the limit is 100,000 paces"}, {{"", 1}, {"p", 1}, {"paces", 1}});
}

Quantity parse_angle(std::string_view text) {
    // U+00BA, the ordinal sign, is what many keyboards give for a degree sign.
    return parse(text, {"an angle", "45, in degrees", "the limit is 100,000 degrees"},
                 {{"", 1}, {"\u00B0", 1}, {"\u00BA", 1}, {"deg", 1}, {"degree", 1}, {"degrees", 1}});
}

Quantity parse_facing(std::string_view text) {
    constexpr auto words = word_list("up", "right", "down", "left");
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (same_word(trimmed(text), words[i])) return {90.0 * static_cast<double>(i)};
    }
    Quantity angle = parse_angle(text);
    if (angle.value) return {normal_bearing(*angle.value)};
    if (angle.hint.starts_with("write it like")) {
        const std::string near = did_you_mean(text, words);
        return {.problem = in_quotes(text) + " is not a facing",
                .hint = near.empty() ? "write degrees, or up, right, down or left" : near};
    }
    return angle;
}

}  // namespace sponno
