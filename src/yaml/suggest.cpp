#include "yaml/suggest.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace sponno {
namespace {

/// Bytes. Nobody mistypes a longer word by a letter, and comparing two takes the square of their length.
constexpr std::size_t longest_compared = 64;

char ironed(char c) { return c == '-' || c == ' ' ? '_' : c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

/// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::array<std::array<std::size_t, longest_compared + 1>, 3> rows;
    for (std::size_t j = 0; j <= b.size(); ++j) rows[0][j] = j;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = ironed(a[i - 1]) == ironed(b[j - 1]) ? 0 : 1;
            row[j] = std::min({row[j - 1] + 1, above[j] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && ironed(a[i - 1]) == ironed(b[j - 2]) && ironed(a[i - 2]) == ironed(b[j - 1])) {
                row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a.size() % 3][b.size()];
}

/// Whether one word is the other cut short, as "forw" is of "forward".
bool abbreviates(std::string_view a, std::string_view b) {
    const std::size_t shorter = std::min(a.size(), b.size());
    return shorter >= 4 && same_word(a.substr(0, shorter), b.substr(0, shorter));
}

/// As utf8proc's `options` have it. What is not UTF-8 stays as it is.
std::string normalised(std::string_view name, int options) {
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), static_cast<utf8proc_ssize_t>(name.size()),
                     &bytes, static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    if (size < 0) return std::string(name);
    return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

}  // namespace

std::optional<std::string> nearest_word(std::string_view word, const std::vector<std::string_view>& known) {
    if (word.empty() || word.size() > longest_compared) return std::nullopt;
    // One letter differs from every other by one slip, so that is no guide.
    const std::size_t allowed = word.size() == 1 ? 0 : std::min<std::size_t>((word.size() + 2) / 4, 3);
    std::size_t fewest = allowed + 2;
    std::string_view nearest;
    for (const std::string_view each : known) {
        if (each.size() > longest_compared) continue;
        const bool comparable = each.size() <= word.size() + allowed && word.size() <= each.size() + allowed;
        std::size_t slips = comparable ? slips_between(word, each) : allowed + 1;
        if (slips > allowed) slips = abbreviates(word, each) ? allowed + 1 : fewest;
        if (slips < fewest) {
            fewest = slips;
            nearest = each;
        }
    }
    return nearest.empty() ? std::nullopt : std::optional<std::string>(nearest);
}

std::string list_of_choices(const std::vector<std::string_view>& words) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) text += i + 1 == words.size() ? " or " : ", ";
        text += words[i];
    }
    return text;
}

bool same_word(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](char x, char y) { return ironed(x) == ironed(y); });
}

std::string folded(std::string_view name) { return normalised(name, UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE); }

std::string composed(std::string_view name) { return normalised(name, UTF8PROC_COMPOSE); }

std::string decomposed(std::string_view name) { return normalised(name, UTF8PROC_DECOMPOSE); }

}  // namespace sponno
