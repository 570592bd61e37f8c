#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "scene/keys.h"
#include "scene/scene_reader.h"

namespace sponno {
namespace {

std::string roman(std::size_t number) {
    constexpr std::array<std::pair<std::size_t, std::string_view>, 13> numerals{{{1000, "M"},
                                                                                 {900, "CM"},
                                                                                 {500, "D"},
                                                                                 {400, "CD"},
                                                                                 {100, "C"},
                                                                                 {90, "XC"},
                                                                                 {50, "L"},
                                                                                 {40, "XL"},
                                                                                 {10, "X"},
                                                                                 {9, "IX"},
                                                                                 {5, "V"},
                                                                                 {4, "IV"},
                                                                                 {1, "I"}}};
    std::string text;
    for (const auto& [value, letters] : numerals) {
        for (; number >= value; number -= value) text += letters;
    }
    return text;
}

void take_caption_of_move(Figure& figure, const Scene& scene) {
    if (figure.after == 0) return;
    const Move& move = scene.moves[figure.after - 1];
    if (figure.after_element && (move.movers.empty() || figure.after_element != move.movers.back())) return;
    figure.caption = move.caption;
    figure.caption_place = move.caption_place;
}

/// With more moves than this, a panel for each makes a page too heavy to load and too long to read.
constexpr std::size_t most_moves_for_a_panel_each = 20;
constexpr std::size_t panels_for_many_moves = 4;
constexpr std::size_t most_trials_shown = 3;

/// The moments to show of many moves: a few that are evenly spaced, and the first few moves that are not to be played.
/// Such a move has its panel to itself, so the moment before it is shown too.
std::set<std::size_t> few_moments(const Scene& scene) {
    std::set<std::size_t> moments{0};
    const auto is_trial = [&](std::size_t entry) {
        const Verdict expected = scene.moves[entry].expect.verdict;
        return scene.moves[entry].what_if || expected == Verdict::illegal || expected == Verdict::undecided;
    };
    for (std::size_t i = 1; i <= panels_for_many_moves; ++i) {
        std::size_t after = scene.moves.size() * i / panels_for_many_moves;
        while (after > 0 && is_trial(after - 1)) --after;
        moments.insert(after);
    }
    for (std::size_t entry = 0, shown = 0; entry < scene.moves.size() && shown < most_trials_shown; ++entry) {
        if (!is_trial(entry)) continue;
        moments.insert({entry, entry + 1});
        ++shown;
    }
    return moments;
}

void add_default_figures(Scene& scene) {
    const bool many = scene.moves.size() > most_moves_for_a_panel_each;
    const std::optional<std::set<std::size_t>> few =
        many && scene.format > 1 ? std::optional(few_moments(scene)) : std::nullopt;
    for (std::size_t after = 0; after <= scene.moves.size(); ++after) {
        if (few && !few->contains(after)) continue;
        // The start of a bound looks just like the end of the one before.
        const bool new_bound = after > 0 && scene.moves[after - 1].as<NewBound>() != nullptr;
        if (new_bound && scene.moves[after - 1].caption.empty() && (!few || few->contains(after - 1))) continue;
        Figure figure{.label = roman(scene.figures.size() + 1),
                      .after = after,
                      .place = after == 0 ? TextPlace{1, 1} : scene.moves[after - 1].place};
        take_caption_of_move(figure, scene);
        scene.figures.push_back(std::move(figure));
    }
}

/// The entry of `moves`, from 1, that is meant to move an element; or else its last attempt; or else 0.
std::size_t entry_that_moves(const Scene& scene, ElementId id) {
    std::size_t last = 0;
    for (std::size_t i = 0; i < scene.moves.size(); ++i) {
        const Move& move = scene.moves[i];
        if (std::find(move.movers.begin(), move.movers.end(), id) == move.movers.end()) continue;
        last = i + 1;
        const auto own = move.expect_each.find(id);
        if (!move.what_if && (own != move.expect_each.end() ? own->second : move.expect).verdict == Verdict::legal)
            break;
    }
    return last;
}

void read_after(SceneReader& reader, const YamlNode* node, Figure& figure) {
    const auto text = read_word(node, "a number of moves or an element's name", reader.problems);
    if (!text) return;
    const std::size_t moves = reader.scene.moves.size();
    const bool is_name = reader.element_names.find(*text).has_value();
    const auto number = parse_number(*text).value;
    const bool in_range =
        number && *number >= 0 && *number <= static_cast<double>(moves) && *number == std::floor(*number);
    if (in_range && !(is_name && node->style == YamlNode::Style::quoted)) {
        figure.after = static_cast<std::size_t>(*number);
    } else if (number && !is_name) {
        reader.problems.error(node->span, fmt::format("there is no move {}: the scene has {}", *text, moves),
                              fmt::format("write a whole number from 0 to {}", moves));
    } else if (const auto id = reader.element(node)) {
        figure.after = entry_that_moves(reader.scene, *id);
        figure.after_element = id;
        if (figure.after == 0)
            reader.problems.error(node->span, as_name(*text) + " has no move, so there is no moment after it");
    }
}

Figure read_figure(SceneReader& reader, const YamlNode& node) {
    const Fields fields(node, "a figure", keys::figure, reader.problems);
    Figure figure{.place = reader.place(node)};
    figure.label = read_text(fields["label"], reader.problems).value_or("");
    if (figure.label.empty()) figure.label = roman(reader.scene.figures.size() + 1);
    read_after(reader, fields["after"], figure);
    if (const YamlNode* caption = fields["caption"]) {
        figure.caption = read_text(caption, reader.problems).value_or("");
        figure.caption_place = reader.place(*caption);
    } else {
        take_caption_of_move(figure, reader.scene);
    }
    figure.presentation = read_presentation(reader, fields);
    if (const YamlNode* items = fields["show"]) {
        std::vector<Show>& show = figure.show.emplace();
        for (const YamlNode* item : items_of(items)) show.push_back(read_show(reader, *item));
    }
    for (const Figure& other : reader.scene.figures) {
        if (other.label != figure.label) continue;
        reader.problems.error(
            (fields["label"] != nullptr ? *fields["label"] : node).span,
            fmt::format("the label {} is already used on line {}", in_quotes(figure.label), other.place.line),
            "give each figure its own");
        break;
    }
    return figure;
}

}  // namespace

void read_figures(SceneReader& reader, const Fields& top) {
    const std::vector<const YamlNode*> items = items_of(top["figures"]);
    if (items.size() > max_figures) {
        reader.problems.error(items[max_figures]->span, "too many figures: the limit is 500");
        return;
    }
    if (items.empty()) add_default_figures(reader.scene);
    const bool heavy = reader.scene.format == 1 && reader.scene.moves.size() > most_moves_for_a_panel_each;
    if (items.empty() && heavy && !reader.problems.failed()) {
        reader.problems.warning(
            top.entry("moves")->key->span,
            fmt::format("each of these {} moves gets a panel, which makes a heavy page", reader.scene.moves.size()),
            "list the panels that you want under \"figures\", or write format: 2 to get a few");
    }
    for (const YamlNode* item : items) reader.scene.figures.push_back(read_figure(reader, *item));
}

}  // namespace sponno
