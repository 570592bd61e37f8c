#include "scene/troop_type.h"

#include <fmt/format.h>

#include "scene/quantities.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }

struct Parts {
    std::string_view troops;
    std::optional<char> grade;  ///< Absent if what is in the brackets is no grade at all.
};

Parts parts_of(std::string_view text) {
    text = trimmed(text);
    // Army lists say whether troops are regular, which makes no difference to anything judged here.
    for (const std::string_view prefix : {"irr ", "irr.", "irreg ", "irregular ", "reg ", "reg.", "regular "}) {
        if (same_word(text.substr(0, prefix.size()), prefix)) text = trimmed(text.substr(prefix.size()));
    }
    const std::size_t open = text.find('(');
    if (open == std::string_view::npos) return {text, 'O'};
    Parts parts{trimmed(text.substr(0, open))};
    if (parts.troops.ends_with("\u00A0")) parts.troops.remove_suffix(2);
    if (!text.ends_with(')')) return parts;
    const std::string_view grade = trimmed(text.substr(open + 1, text.size() - open - 2));
    if (grade.size() == 1) parts.grade = upper(grade[0]);
    for (const std::string_view word : {"superior", "ordinary", "inferior", "fast"}) {
        if (same_word(grade, word)) parts.grade = upper(word[0]);
    }
    return parts;
}

const Troop* find_troop(std::string_view word, const Edition& edition) {
    if (const Troop* exact = edition.troop(word)) return exact;
    const std::string singular = folded(word);
    for (const Troop& troop : edition.troops) {
        const std::string name = folded(troop.name);
        if (folded(troop.code) == singular || same_word(name, singular) || same_word(name, singular + "s") ||
            same_word(name + "s", singular)) {
            return &troop;
        }
    }
    return nullptr;
}

const Troop* nearest_troop(std::string_view word, const Edition& edition) {
    std::vector<std::string_view> known;
    // A slip seldom hits the first letter, and two-letter codes give little else to go on.
    for (const bool same_start : {true, false}) {
        for (const Troop& troop : edition.troops) {
            if (same_word(word.substr(0, 1), troop.code.substr(0, 1)) != same_start) continue;
            known.emplace_back(troop.code);
            known.emplace_back(troop.name);
        }
    }
    const auto nearest = nearest_word(word, known);
    return nearest ? find_troop(*nearest, edition) : nullptr;
}

}  // namespace

std::optional<TroopType> parse_troop_type(std::string_view text, const Edition& edition) {
    const Parts parts = parts_of(text);
    const Troop* troop = find_troop(parts.troops, edition);
    if (troop == nullptr || !parts.grade || !edition.grade_bonus.contains(*parts.grade)) return std::nullopt;
    return TroopType{troop->code, *parts.grade};
}

std::string troop_type_hint(std::string_view text, const Edition& edition) {
    const Parts parts = parts_of(text);
    const auto suggest = [](const Troop& troop, char grade) {
        return fmt::format("did you mean \"{}({})\"?", troop.code, grade);
    };
    const bool good_grade = parts.grade && edition.grade_bonus.contains(*parts.grade);
    if (const Troop* troop = find_troop(parts.troops, edition)) {
        if (text.find("(0)") != std::string_view::npos) return suggest(*troop, 'O');
        std::vector<std::string_view> grades;
        for (const auto& [grade, bonus] : edition.grade_bonus) grades.emplace_back(&grade, 1);
        return "the grade goes in brackets, and is " + list_of_choices(grades);
    }
    if (parts.troops.size() > 2 && edition.grade_bonus.contains(upper(parts.troops.back()))) {
        const Troop* troop = find_troop(trimmed(parts.troops.substr(0, parts.troops.size() - 1)), edition);
        if (troop != nullptr) return suggest(*troop, upper(parts.troops.back()));
    }
    if (const Troop* troop = nearest_troop(parts.troops, edition))
        return suggest(*troop, good_grade ? *parts.grade : 'O');
    std::vector<std::string_view> codes;
    codes.reserve(edition.troops.size());
    for (const Troop& troop : edition.troops) codes.emplace_back(troop.code);
    return "write " + list_of_choices(codes) + ", with a grade like (F)";
}

Size base_size(const TroopType& type, const Edition& edition, Scale scale) {
    const auto index = static_cast<std::size_t>(scale);
    const Troop& troop = *edition.troop(type.code);
    const auto special = troop.depth_by_grade.find(type.grade);
    return {edition.base_width[index], (special != troop.depth_by_grade.end() ? special->second : troop.depth)[index]};
}

}  // namespace sponno
