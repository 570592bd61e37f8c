#include "scene/read_edition.h"

#include <fmt/format.h>

#include <algorithm>

#include "scene/fields.h"
#include "scene/read_rules.h"
#include "scene/read_wording.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

constexpr auto edition_keys =
    word_list("format", "extends", "id", "title", "note", "scales", "grades", "troops", "interpenetration", "gaps",
              "baggage_corridor", "corner_reduction", "not_judged", "rules", "language", "colours", "words");
constexpr auto scale_keys = word_list("base_width", "fifty_paces");
constexpr auto grade_keys = word_list("bonus", "verified");
constexpr auto troop_keys = word_list("name", "depth", "depth_by_grade", "move", "move_by_grade", "skirmisher",
                                      "baggage", "never_turns", "never_pushed", "passes_through", "verified");
constexpr auto interpenetration_keys = word_list("verified");
constexpr auto verifiable = word_list("depth-15mm", "depth-25mm", "move");
constexpr std::size_t most_troops = 200;
/// mm. Outside this a base is lost in the tolerance, or larger than a table.
constexpr double least_size = 1;
constexpr double greatest_size = 1000;

bool is_letter(char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; }

template <typename Value, typename Found>
bool update(Value& value, const std::optional<Found>& found) {
    if (found) value = *found;
    return found.has_value();
}

class EditionReader {
public:
    EditionReader(const Edition* base, const Edition* builtin, Problems& problems)
        : edition_(base != nullptr ? *base : Edition{}),
          builtin_(builtin),
          alone_(base == nullptr),
          problems_(problems) {}

    Edition read(const YamlNode& root) {
        const Fields top(root, "an edition", edition_keys, problems_, Fields::Level::top);
        edition_.id = read_text(top["id"], problems_).value_or("");
        edition_.title = read_text(top["title"], problems_).value_or("");
        update(edition_.note, read_text(top["note"], problems_));
        read_wording(top, edition_, problems_);
        read_scales(get(top, "scales", alone_));
        read_grades(get(top, "grades", alone_));
        read_troops(get(top, "troops", alone_));
        if (const YamlNode* node = top["interpenetration"]) {
            const Fields fields(*node, "\"interpenetration\"", interpenetration_keys, problems_);
            read_flag(fields["verified"], problems_);  // Format 1 allows it, and nothing depends on it.
        }
        if (const YamlNode* list = top["not_judged"]) {
            edition_.not_judged.clear();
            for (const YamlNode* item : items_of(list))
                edition_.not_judged.push_back(read_text(item, problems_).value_or(""));
        }
        if (alone_) edition_.rules = default_rules(builtin_);
        read_rules(top, alone_ && builtin_ == nullptr, edition_.rules, problems_);
        return std::move(edition_);
    }

private:
    [[nodiscard]] const YamlNode* get(const Fields& fields, std::string_view key, bool needed) const {
        if (!needed) return fields[key];
        return fields.required(
            key, alone_ ? "give it, or start the file with extends: dbm-3.0" : "a new kind of troops has no default");
    }

    std::optional<double> paces(const YamlNode* node) {
        const auto value = read_quantity(node, "a number of paces", parse_paces, problems_);
        if (value && *value < 0) problems_.error(node->span, "this is at least 0p");
        return value;
    }

    /// A size on the table. Paces and base widths are what these define, so they are not units here.
    std::optional<double> size(const YamlNode* node) {
        const auto value = read_length(node, Units{}, problems_);
        if (value && (*value < least_size || *value > greatest_size)) {
            problems_.error(node->span, "this is a size from 1 to 1,000 mm", "write it in mm, cm or in");
        }
        return value;
    }

    void read_scales(const YamlNode* node) {
        if (node == nullptr) return;
        const Fields scales(*node, "\"scales\"", keywords<Scale>, problems_);
        for (std::size_t scale = 0; scale < keywords<Scale>.size(); ++scale) {
            const YamlNode* entry = get(scales, keywords<Scale>[scale], alone_);
            if (entry == nullptr) continue;
            const Fields fields(*entry, "a scale", scale_keys, problems_);
            update(edition_.base_width[scale], size(get(fields, "base_width", alone_)));
            read_pair(get(fields, "fifty_paces", alone_), "\"fifty_paces\"", keywords<Measure>, alone_,
                      edition_.fifty_paces[scale]);
        }
    }

    /// Two sizes: by their keys, or as a list in that order. Says which were given.
    std::array<bool, 2> read_pair(const YamlNode* node, std::string_view what, Words keys, bool needed,
                                  std::array<double, 2>& pair) {
        if (node == nullptr) return {};
        if (node->items.size() == 2)
            return {update(pair[0], size(node->items[0])), update(pair[1], size(node->items[1]))};
        const Fields fields(*node, what, keys, problems_);
        return {update(pair[0], size(get(fields, keys[0], needed))),
                update(pair[1], size(get(fields, keys[1], needed)))};
    }

    std::optional<char> grade(const YamlNode& key) {
        if (key.text.size() == 1 && is_letter(key.text[0])) return static_cast<char>(key.text[0] & ~32);
        problems_.error(key.span, "a grade is one letter, not " + in_quotes(key.text));
        return std::nullopt;
    }

    std::optional<char> known_grade(const YamlNode& key) {
        const auto letter = grade(key);
        if (letter && !edition_.grade_bonus.contains(*letter))
            problems_.error(key.span, "there is no grade " + in_quotes(key.text), "add it under \"grades\"");
        return letter;
    }

    /// One figure, for good going; or one for each going that is named. Says whether there was any.
    bool read_move(const YamlNode* node, bool needed, ByGoing& move) {
        if (node == nullptr) return false;
        if (!node->is_map()) return update(move[Going::good], paces(node));
        const Fields fields(*node, "a move for each going", keywords<Going>, problems_);
        for (std::size_t i = 0; i < move.figures.size(); ++i) {
            update(move.figures[i], paces(get(fields, keywords<Going>[i], needed && i == 0)));
        }
        return true;
    }

    void read_grades(const YamlNode* node) {
        if (node == nullptr) return;
        const Fields fields(*node, "\"grades\"", grade_keys, problems_);
        edition_.grade_bonus.try_emplace('O', 0);
        for (const YamlEntry& entry : named_entries(get(fields, "bonus", alone_), "F: 50p", problems_)) {
            if (const auto letter = grade(*entry.key)) update(edition_.grade_bonus[*letter], paces(entry.value));
            edition_.grade_bonus_verified = false;
        }
        update(edition_.grade_bonus_verified, read_flag(fields["verified"], problems_));
    }

    Troop* find_troop(std::string_view code) {
        for (Troop& troop : edition_.troops) {
            if (same_word(troop.code, code)) return &troop;
        }
        return nullptr;
    }

    [[nodiscard]] std::vector<std::string> codes() const {
        std::vector<std::string> all;
        all.reserve(edition_.troops.size());
        for (const Troop& troop : edition_.troops) all.push_back(troop.code);
        return all;
    }

    void read_troops(const YamlNode* node) {
        const std::vector<std::string> inherited = codes();
        const auto entries = named_entries(node, "Wb: {name: warband, depth: [15, 20], move: 100p}", problems_);
        std::vector<const YamlNode*> written(most_troops);
        for (const YamlEntry& entry : entries) {
            const std::string& code = entry.key->text;
            if (code.empty() || code.size() > 12 ||
                !std::all_of(code.begin(), code.end(), [](char c) { return is_letter(c) || (c >= '0' && c <= '9'); })) {
                problems_.error(entry.key->span, "a troop code is up to 12 letters and digits, with no grade",
                                "write it like Wb; a grade's own depth goes in depth_by_grade");
                continue;
            }
            if (find_troop(code) == nullptr && edition_.troops.size() == most_troops) {
                problems_.error(entry.key->span, fmt::format("too many kinds of troops: the limit is {}", most_troops));
                return;
            }
            if (find_troop(code) == nullptr) edition_.troops.push_back({.code = code, .name = code});
            const YamlNode*& first = written[static_cast<std::size_t>(find_troop(code) - edition_.troops.data())];
            if (first != nullptr) report_repeat(*entry.key, *first, problems_);
            first = entry.key;
        }
        if (node != nullptr && edition_.troops.empty()) problems_.error(node->span, "an edition needs some troops");
        // Troops that passed through all friends pass through the new ones too.
        for (Troop& troop : edition_.troops) {
            if (!inherited.empty() && troop.passes_through == inherited) troop.passes_through = codes();
        }
        for (const YamlEntry& entry : entries) {
            Troop* troop = find_troop(entry.key->text);
            if (troop == nullptr) continue;
            read_troop(*entry.value, *troop,
                       static_cast<std::size_t>(troop - edition_.troops.data()) >= inherited.size());
        }
    }

    void read_troop(const YamlNode& node, Troop& troop, bool is_new) {
        const Fields fields(node, "a kind of troops", troop_keys, problems_);
        update(troop.name, read_text(fields["name"], problems_));
        update(troop.skirmisher, read_flag(fields["skirmisher"], problems_));
        update(troop.baggage, read_flag(fields["baggage"], problems_));

        update(troop.never_turns, read_flag(fields["never_turns"], problems_));
        update(troop.never_pushed, read_flag(fields["never_pushed"], problems_));
        // A figure that a file changes is no longer the one that was checked.
        const auto note_changes = [&](std::array<bool, 2> given) {
            troop.depth_verified = {troop.depth_verified[0] && !given[0], troop.depth_verified[1] && !given[1]};
        };
        if (read_move(get(fields, "move", is_new), is_new, troop.move)) troop.move_verified = false;
        for (const YamlEntry& entry : named_entries(fields["move_by_grade"], "F: {rough: 150p}", problems_)) {
            const auto letter = known_grade(*entry.key);
            if (letter && read_move(entry.value, false, troop.move_by_grade[*letter])) troop.move_verified = false;
        }
        note_changes(
            read_pair(get(fields, "depth", is_new), "a depth for each scale", keywords<Scale>, is_new, troop.depth));
        if (const YamlNode* by_grade = fields["depth_by_grade"]; by_grade != nullptr && by_grade->entries.empty())
            troop.depth_by_grade.clear();
        for (const YamlEntry& entry : named_entries(fields["depth_by_grade"], "F: [20, 30]", problems_)) {
            const auto letter = known_grade(*entry.key);
            if (!letter) continue;
            auto& depth = troop.depth_by_grade.try_emplace(*letter, troop.depth).first->second;
            note_changes(read_pair(entry.value, "a depth for each scale", keywords<Scale>, false, depth));
        }
        if (const YamlNode* list = fields["passes_through"]) read_passes_through(*list, troop);
        if (const YamlNode* verified = fields["verified"]) read_verified(*verified, troop);
    }

    void read_passes_through(const YamlNode& list, Troop& troop) {
        const bool all = same_word(list.text, "all");
        troop.passes_through = all ? codes() : std::vector<std::string>();
        for (const YamlNode* item : items_of(all ? nullptr : &list)) {
            const auto code = read_word(item, "a troop code", problems_);
            if (!code) continue;
            if (const Troop* other = find_troop(*code)) {
                troop.passes_through.push_back(other->code);
            } else {
                problems_.error(item->span, "unknown troop code " + in_quotes(*code),
                                problems_.many() ? "" : did_you_mean(*code, codes()));
            }
        }
    }

    /// True, false, or a list of the figures that have been checked.
    void read_verified(const YamlNode& node, Troop& troop) {
        std::array<bool, verifiable.size()> checked{};
        if (!node.is_list()) checked.fill(read_flag(&node, problems_).value_or(false));
        for (const YamlNode* item : node.items) {
            if (const auto index = read_choice(item, "figure", verifiable, problems_)) checked[*index] = true;
        }
        troop.depth_verified = {checked[0], checked[1]};
        troop.move_verified = checked[2];
    }

    Edition edition_;
    const Edition* builtin_;
    bool alone_;
    Problems& problems_;
};

}  // namespace

Edition read_edition(const YamlNode& root, const Edition* base, const Edition* builtin, Problems& problems) {
    return EditionReader(base, builtin, problems).read(root);
}

}  // namespace sponno
