#include "scene/fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "yaml/characters.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

constexpr std::size_t keys_in_a_hint = 8;

std::size_t index_of(std::string_view key, Words keys) {
    return static_cast<std::size_t>(std::find(keys.begin(), keys.end(), key) - keys.begin());
}

std::string_view kind_in_words(const YamlNode& node) {
    return node.is_map() ? "a map of keys" : node.is_list() ? "a list" : node.is_null() ? "nothing" : "plain text";
}

std::string choices_in_words(Words words) { return list_of_choices({words.begin(), words.end()}); }

/// Whether two nodes are the halves of something like 12,5, which YAML has cut at the comma.
bool split_decimal(const YamlNode& whole, const YamlNode& fraction) {
    return whole.is_scalar() && fraction.is_scalar() && whole.span.end + 1 == fraction.span.begin &&
           fraction.style == YamlNode::Style::plain && !whole.text.empty() && !fraction.text.empty() &&
           is_digit(whole.text.back()) && is_digit(fraction.text.front());
}

std::string decimal_hint(const YamlNode& whole, const YamlNode& fraction) {
    return fmt::format("for a decimal write {}.{}", whole.text, fraction.text);
}

std::optional<double> reported(Quantity quantity, const YamlNode& node, Problems& problems) {
    if (!quantity.value) problems.error(node.span, std::move(quantity.problem), std::move(quantity.hint));
    return quantity.value;
}

/// Letters and digits only, in lower case and British spelling.
std::string bare(std::string_view word) {
    std::string letters = folded(word);
    std::erase_if(letters, [](char c) { return c == ' ' || c == '-' || c == '_'; });
    return letters == "center" ? "centre" : letters;
}

}  // namespace

Fields::Fields(const YamlNode& node, std::string_view what, Words keys, Problems& problems, Level level)
    : node_(node), what_(what), keys_(keys), problems_(problems), entries_(keys.size()), excused_(keys.size()) {
    if (!node.is_map()) {
        const bool cramped = node.is_scalar() && node.text.find(':') != std::string::npos;
        problems.error(node.span, fmt::format("expected {}, but found {}", what, kind_in_words(node)),
                       cramped ? "put a space after each \":\""
                               : "write \"key: value\", with a key such as " +
                                     choices_in_words(keys.first(std::min(keys.size(), keys_in_a_hint))));
        sound_ = false;
    }
    const YamlEntry* before = nullptr;
    for (const YamlEntry& entry : node.entries) {
        const std::string_view key = entry.key->text;
        const auto known = std::find_if(keys.begin(), keys.end(), [&](auto each) { return same_word(each, key); });
        const auto index = static_cast<std::size_t>(known - keys.begin());
        if (known == keys.end()) {
            if (level == Level::inner || !same_word(key.substr(0, 2), "x-")) report_unknown(entry, before);
        } else if (entries_[index] == nullptr || (entries_[index]->merged && !entry.merged)) {
            entries_[index] = &entry;
        } else if (!entry.merged) {
            report_repeat(*entry.key, *entries_[index]->key, problems);
        }
        before = &entry;
    }
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const YamlEntry* entry = entries_[i];
        if (entry == nullptr || !entry->value->is_null() || entry->value->text.size() > 1) continue;
        entries_[i] = nullptr;
        if (level == Level::top) continue;
        const bool commented =
            std::string_view(problems.source().text()).substr(entry->key->span.end).starts_with(": #");
        problems.error(entry->key->span, fmt::format("\"{}\" has no value", keys[i]),
                       commented ? "\"#\" starts a comment; if it starts the value, put the value in double quotes"
                                 : "give it one, indented further if it is on the next line; or remove the key");
        excused_[i] = true;
        sound_ = false;
    }
}

void Fields::report_unknown(const YamlEntry& entry, const YamlEntry* before) {
    sound_ = false;
    const YamlNode& key = *entry.key;
    if (problems_.full()) return problems_.error(key.span, "unknown key");
    const bool stray = entry.value->is_null() && node_.style == YamlNode::Style::flow;
    if (stray && before != nullptr && report_decimal_comma(*before->value, key, problems_)) return;
    const std::string_view word = std::string_view(key.text).substr(0, key.text.find_first_of(":="));
    const auto nearest = nearest_word(word, {keys_.begin(), keys_.end()});
    if (nearest) excused_[index_of(*nearest, keys_)] = true;
    std::string hint = "it takes " + choices_in_words(keys_);
    if (word.size() < key.text.size()) {
        hint = "put \":\" and a space between a key and its value";
    } else if (stray && before != nullptr && before->value->is_scalar() && !nearest) {
        hint = "each key needs \": \" and a value, and text with a comma in it needs quotes";
    } else if (nearest) {
        hint = fmt::format("did you mean \"{}\"?", *nearest);
    }
    problems_.error(key.span, fmt::format("unknown key {} in {}", in_quotes(key.text), what_), std::move(hint));
}

const YamlEntry* Fields::entry(std::string_view key) const {
    const std::size_t index = index_of(key, keys_);
    return index < entries_.size() ? entries_[index] : nullptr;
}

const YamlNode* Fields::operator[](std::string_view key) const {
    const YamlEntry* found = entry(key);
    return found != nullptr ? found->value : nullptr;
}

const YamlNode* Fields::required(std::string_view key, std::string_view hint) const {
    const YamlNode* value = (*this)[key];
    if (value == nullptr && node_.is_map() && !excused_[index_of(key, keys_)]) {
        problems_.error(node_.span, fmt::format("{} needs \"{}\"", what_, key), std::string(hint));
    }
    return value;
}

bool Fields::refuse(std::string_view key, std::string_view why, std::string_view hint) const {
    const YamlEntry* found = entry(key);
    if (found != nullptr) problems_.error(found->key->span, fmt::format("\"{}\" {}", key, why), std::string(hint));
    return found != nullptr;
}

std::vector<const YamlNode*> items_of(const YamlNode* node) {
    if (node == nullptr || node->is_null()) return {};
    return node->is_list() ? node->items : std::vector{node};
}

std::span<const YamlEntry> named_entries(const YamlNode* node, std::string_view example, Problems& problems) {
    if (node == nullptr || node->is_null() || (node->is_list() && node->items.empty())) return {};
    if (!node->is_map()) {
        problems.error(node->span,
                       fmt::format("expected names, each with its details, but found {}", kind_in_words(*node)),
                       fmt::format("write each with no dash before it, like {}", example));
    }
    return node->entries;
}

std::optional<std::string_view> read_word(const YamlNode* node, std::string_view what, Problems& problems) {
    if (node == nullptr) return std::nullopt;
    // "Null" is a word like any other here.
    if (node->is_scalar() || node->text.size() > 1) return trimmed(node->text);
    problems.error(node->span, fmt::format("expected {}, but found {}", what, kind_in_words(*node)),
                   what == "text" && !node->is_null() ? "put the whole text in double quotes" : "");
    return std::nullopt;
}

std::optional<std::string> read_text(const YamlNode* node, Problems& problems) {
    const auto word = read_word(node, "text", problems);
    if (!word) return std::nullopt;
    const std::string_view after = std::string_view(problems.source().text()).substr(node->span.end);
    if (node->style == YamlNode::Style::plain && after.starts_with(" #") && after.size() > 2 &&
        (is_digit(after[2]) || after.substr(2).starts_with('I'))) {
        problems.warning({node->span.end + 1, node->span.end + 3}, "\"#\" starts a comment, so the text ends before it",
                         "to keep it, put the whole text in double quotes");
    }
    return std::string(*word);
}

std::optional<bool> read_flag(const YamlNode* node, Problems& problems) {
    const auto word = read_word(node, "true or false", problems);
    if (!word) return std::nullopt;
    constexpr auto words = word_list("true", "false", "yes", "no", "on", "off", "y", "n");
    if (const auto index = find_choice(*word, words)) return *index % 2 == 0;
    problems.error(node->span, "expected true or false, but found " + in_quotes(*word),
                   did_you_mean(*word, word_list("true", "false")));
    return std::nullopt;
}

std::optional<double> read_quantity(const YamlNode* node, std::string_view what, Quantity (*parse)(std::string_view),
                                    Problems& problems) {
    const auto word = read_word(node, what, problems);
    return word ? reported(parse(*word), *node, problems) : std::nullopt;
}

std::optional<double> read_length(const YamlNode* node, Units units, Problems& problems) {
    const auto word = read_word(node, "a length", problems);
    return word ? reported(parse_length(*word, units), *node, problems) : std::nullopt;
}

std::optional<double> read_distance(const YamlNode* node, Units units, Problems& problems) {
    const auto length = read_length(node, units, problems);
    if (!length || *length >= 0) return length;
    problems.error(node->span, "this length cannot be negative");
    return std::nullopt;
}

std::optional<Point> read_point(const YamlNode* node, Units units, Problems& problems) {
    if (node == nullptr) return std::nullopt;
    const auto& items = node->items;
    if (items.size() == 2) {
        const auto x = read_length(items[0], units, problems);
        const auto y = read_length(items[1], units, problems);
        return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
    }
    const auto halves = std::adjacent_find(items.begin(), items.end(),
                                           [](const YamlNode* a, const YamlNode* b) { return split_decimal(*a, *b); });
    if (halves != items.end()) {
        problems.error(
            node->span,
            fmt::format("a position has two numbers, not {}: a comma in a number is ambiguous", items.size()),
            decimal_hint(**halves, **(halves + 1)));
    } else {
        problems.error(node->span, "a position has two numbers", "write x and y in square brackets, like [40, 0]");
    }
    return std::nullopt;
}

bool report_decimal_comma(const YamlNode& whole, const YamlNode& fraction, Problems& problems) {
    if (!split_decimal(whole, fraction)) return false;
    problems.error({whole.span.begin, fraction.span.end}, in_quotes(whole.text + "," + fraction.text) + " is ambiguous",
                   decimal_hint(whole, fraction));
    return true;
}

std::optional<std::size_t> find_choice(std::string_view word, Words choices) {
    if (const std::size_t exact = index_of(word, choices); exact < choices.size()) return exact;
    const std::string letters = bare(word);
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (bare(choices[i]) == letters) return i;
    }
    return std::nullopt;
}

std::optional<std::size_t> read_choice(const YamlNode* node, std::string_view what, Words choices, Problems& problems) {
    const auto word = read_word(node, "one word", problems);
    if (!word) return std::nullopt;
    if (const auto index = find_choice(*word, choices)) return index;
    const std::string near = did_you_mean(*word, choices);
    problems.error(node->span, fmt::format("unknown {} {}", what, in_quotes(*word)),
                   near.empty() ? "write " + choices_in_words(choices) : near);
    return std::nullopt;
}

bool format_is_readable(const YamlNode& root, Problems& problems, int newest) {
    const YamlNode* node = root.find("format");
    if (node == nullptr || node->is_null()) return true;
    const double format = read_quantity(node, "a number", parse_number, problems).value_or(1);
    if (format > newest) {
        problems.error(node->span, fmt::format("this file is in format {}, and needs a newer sponno", format),
                       fmt::format("this one reads up to format {}", newest));
    } else if (format < 1 || format != std::floor(format)) {
        problems.error(node->span, fmt::format("there is no format {}", format),
                       fmt::format("write format: {}", newest));
    }
    return format <= newest;
}

}  // namespace sponno
