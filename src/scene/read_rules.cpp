#include "scene/read_rules.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/has.h"
#include "rules/catalogue.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

constexpr auto rule_keys = word_list("in_force", "from_format", "settings", "source", "page", "section", "title",
                                     "summary", "ruling", "topic", "words");
/// The released key `gaps` chooses one of two rules.
constexpr auto gap_choices = word_list("straight", "no-entry");
constexpr auto gap_rule_ids = word_list("gap.straight", "gap.entry");
/// What any of a rule's phrases may quote, besides its settings.
constexpr auto phrase_fillers =
    word_list("who", "other", "target", "amount", "distance", "allowance", "ground", "width", "first", "second",
              "edition", "type", "going", "scene_line", "edition_line", "slowest");

EditionRule& entry_for(std::vector<EditionRule>& rules, std::string_view id) {
    return *std::find_if(rules.begin(), rules.end(), [&](const EditionRule& each) { return each.id.text == id; });
}

template <typename Map>
bool is_known(const Map& map, const YamlNode& key, std::string_view what, Problems& problems) {
    if (map.contains(key.text)) return true;
    std::vector<std::string_view> known;
    known.reserve(map.size());
    for (const auto& [name, value] : map) known.emplace_back(name);
    const std::string near = did_you_mean(key.text, known);
    problems.error(key.span, fmt::format("this rule has no {} {}", what, in_quotes(key.text)),
                   near.empty() && !known.empty() ? "it has " + list_of_choices(known) : near);
    return false;
}

/// A length is a multiple of one unit, so reading it at three scales shows which.
std::optional<Length> read_setting(const YamlNode* node, Problems& problems) {
    const auto plain = read_distance(node, {1, 1}, problems);
    if (!plain) return std::nullopt;
    const double widths = parse_length(node->text, {2, 1}).value.value_or(*plain) - *plain;
    const double paces = parse_length(node->text, {1, 2}).value.value_or(*plain) - *plain;
    return Length{*plain - widths - paces, paces, widths};
}

void check_fillers(const EditionRule& rule, const YamlNode& phrase, Problems& problems) {
    for (const std::string_view name : placeholders_in(phrase.text)) {
        if (has(phrase_fillers, name) || rule.settings.contains(name)) continue;
        problems.error(phrase.span, "unknown placeholder " + in_quotes(name), did_you_mean(name, phrase_fillers));
    }
}

void read_rule(const YamlNode& node, bool is_builtin, EditionRule& rule, Problems& problems) {
    if (!node.is_map() && !node.is_null() && !node.is_list()) {
        rule.in_force = read_flag(&node, problems).value_or(true);
        return;
    }
    const Fields fields(node, "a rule", rule_keys, problems);
    rule.in_force = read_flag(fields["in_force"], problems).value_or(rule.in_force);
    if (const auto format = read_choice(fields["from_format"], "format", word_list("1", "2"), problems)) {
        rule.from_format = static_cast<int>(*format) + 1;
    }
    for (auto [key, text] :
         {std::pair("section", &rule.section), std::pair("title", &rule.title), std::pair("summary", &rule.summary),
          std::pair("ruling", &rule.ruling), std::pair("topic", &rule.topic), std::pair("page", &rule.page)}) {
        *text = read_text(fields[key], problems).value_or(*text);
    }
    if (rule.title.empty()) rule.title = rule.id.text;
    if (fields["page"] != nullptr) rule.source = rule.page.empty() ? RuleSource::ruling : RuleSource::page;
    rule.source = read_keyword<RuleSource>(fields["source"], "source", problems).value_or(rule.source);

    for (const YamlEntry& entry : named_entries(fields["settings"], "reach: 1bw", problems)) {
        if (!is_builtin && !is_known(rule.settings, *entry.key, "setting", problems)) continue;
        if (const auto length = read_setting(entry.value, problems)) rule.settings[entry.key->text] = *length;
    }
    for (const YamlEntry& entry : named_entries(fields["words"], "broken.verdict: too far", problems)) {
        if (!is_builtin && !is_known(rule.words, *entry.key, "phrase", problems)) continue;
        const auto phrase = read_text(entry.value, problems);
        if (!phrase) continue;
        if (!is_builtin) check_fillers(rule, *entry.value, problems);
        rule.words[entry.key->text] = *phrase;
    }
}

void read_paces(const YamlNode* node, double least, Length& setting, Problems& problems) {
    const auto paces = read_quantity(node, "a number of paces", parse_paces, problems);
    if (paces && *paces < least) problems.error(node->span, fmt::format("this is at least {}p", least));
    if (paces) setting = {.paces = *paces};
}

}  // namespace

std::vector<EditionRule> default_rules(const Edition* builtin) {
    std::vector<EditionRule> rules;
    if (builtin == nullptr) {
        for (const Listed& listed : catalogue()) rules.push_back({listed.id, listed.restriction});
        return rules;
    }
    // Its account of each rule is of DBM, which this may not be.
    rules = builtin->rules;
    for (EditionRule& rule : rules) {
        rule.summary = rule.ruling = rule.page = "";
        if (rule.source == RuleSource::page) rule.source = RuleSource::ruling;
    }
    return rules;
}

void read_rules(const Fields& top, bool is_builtin, std::vector<EditionRule>& rules, Problems& problems) {
    if (const auto chosen = read_choice(top["gaps"], "rule for gaps", gap_choices, problems)) {
        for (std::size_t i = 0; i < gap_rule_ids.size(); ++i) entry_for(rules, gap_rule_ids[i]).in_force = i == *chosen;
    }
    read_paces(top["baggage_corridor"], 0, entry_for(rules, rule::spontaneous_baggage.text).settings["corridor"],
               problems);
    read_paces(top["corner_reduction"], 1,
               entry_for(rules, rule::spontaneous_corner_contact.text).settings["reduction"], problems);
    for (const YamlEntry& entry : named_entries(top["rules"], "gap.straight: {ruling: Our own reading.}", problems)) {
        if (const auto id = read_rule_id(entry.key, problems)) {
            read_rule(*entry.value, is_builtin, entry_for(rules, id->text), problems);
        }
    }
}

std::optional<RuleId> read_rule_id(const YamlNode* node, Problems& problems) {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all;
        for (const Listed& listed : catalogue()) all.push_back(listed.id.text);
        return all;
    }();
    const auto index = read_choice(node, "rule", names, problems);
    return index ? std::optional(catalogue()[*index].id) : std::nullopt;
}

std::vector<RuleId> read_rule_ids(const YamlNode* node, Problems& problems) {
    std::vector<RuleId> ids;
    for (const YamlNode* item : items_of(node)) {
        const auto id = read_rule_id(item, problems);
        if (id && !has(ids, *id)) ids.push_back(*id);
    }
    return ids;
}

}  // namespace sponno
