#include "editor/caption_words.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "model/keywords.h"
#include "report/placeholders.h"
#include "yaml/characters.h"

namespace sponno::editor {
namespace {

bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }

/// Accented and other letters count. The dashes, quotes and spaces of General Punctuation and Latin-1 do not.
bool begins_with_letter(std::string_view text) {
    if (text.empty()) return false;
    const char32_t c = take_character(text);
    if (c >= 0x80) return c >= 0xC0 && (c < 0x2000 || c > 0x206F);
    const auto ascii = static_cast<char>(c);
    return is_digit(ascii) || is_small_letter(ascii) || (ascii >= 'A' && ascii <= 'Z');
}

bool ends_with_letter(std::string_view text) {
    std::size_t start = text.size();
    while (start > 0 && (static_cast<unsigned char>(text[--start]) & 0xC0U) == 0x80U) {
    }
    return begins_with_letter(text.substr(start));
}

/// Whether "A" may be the English article: it begins a sentence, and what follows is not plainly a verb.
bool may_be_article(std::string_view before, std::string_view after) {
    const std::size_t last = before.find_last_not_of(" \n");
    if (last != std::string_view::npos && std::string_view(".!?:\"").find(before[last]) == std::string_view::npos)
        return false;
    if (after.size() < 2 || after[0] != ' ' || !(is_small_letter(after[1]) || is_digit(after[1]))) return false;
    const std::string_view next = after.substr(1, after.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) - 1);
    constexpr auto after_a_name = word_list("and", "or", "can", "cannot", "could", "may", "might", "must", "should",
                                            "will", "would", "had", "did", "went", "now", "then", "also", "still",
                                            "only", "first", "in", "on", "at", "to", "with", "alone", "too", "instead");
    const bool verb = next.ends_with('s') && !next.ends_with("ous") && (!next.ends_with("ss"));
    return !verb && std::find(after_a_name.begin(), after_a_name.end(), next) == after_a_name.end();
}

}  // namespace

Reworded rename_in_prose(const std::string& text, const std::string& name, const std::string& new_name) {
    const std::vector<Placeholder> placeholders = find_placeholders(text);
    const std::string_view all = text;
    const bool like_any_word =
        std::all_of(name.begin(), name.end(), is_digit) || (name.size() == 1 && is_small_letter(name[0]));
    Reworded result;
    std::size_t copied = 0;
    for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + name.size())) {
        const std::string_view before = all.substr(0, at);
        const std::string_view after = all.substr(at + name.size());
        const auto holds_it = [&](const Placeholder& each) {
            return each.offset <= at && at < each.offset + each.size;
        };
        // "Wb(F)" and "Kn(X)" are troop types.
        const bool grade =
            before.ends_with('(') && after.starts_with(')') && ends_with_letter(before.substr(0, at - 1));
        if (grade || ends_with_letter(before) || begins_with_letter(after) ||
            std::any_of(placeholders.begin(), placeholders.end(), holds_it))
            continue;
        if (like_any_word || (name == "A" && may_be_article(before, after))) {
            result.doubtful = true;
            continue;
        }
        result.text.append(all.substr(copied, at - copied)).append(new_name);
        copied = at + name.size();
    }
    result.text.append(all.substr(copied));
    return result;
}

}  // namespace sponno::editor
