// Changing bytes at random seldom leaves a scene that loads, so the solver and the drawing would hardly be reached.
// This mostly swaps one number or word for another of its kind.

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace {

using Random = std::minstd_rand;

/// Words that can take each other's place, with a space on both sides of each.
constexpr std::array<std::string_view, 16> kinds{" A B C X Y _ ",
                                                 " arrow line area ",
                                                 " highlight zone options ",
                                                 " wood hill marsh brush water village road ",
                                                 " mm paces inches ",
                                                 " full verdict none ",
                                                 " recoil destroyed ",
                                                 " own enemy ",
                                                 " left right both widest ",
                                                 " front rear left right ",
                                                 " forward back ",
                                                 " true false ",
                                                 " Wb Kn Ps LH Sp Bg WWg El ",
                                                 " left_of right_of behind ahead_of opposite contact ",
                                                 " impassable fortification scenery rough difficult ",
                                                 " targets baggage skirmishers intent "};
/// Numbers at which bases touch, tolerances tip over, or arithmetic runs out.
constexpr std::array<std::string_view, 16> edges{"0",         "0.0000001", "0.05", "0.1",  "0.11", "1",
                                                 "15",        "20",        "39.9", "40",   "45",   "90",
                                                 "179.99999", "180",       "2000", "99999"};

bool is_word(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool is_number(char c) { return (c >= '0' && c <= '9') || c == '.'; }

std::string another(const std::string& token, Random& random) {
    if (is_number(token[0])) {
        return random() % 2 == 0 ? std::string(edges[random() % edges.size()]) : std::to_string(random() % 120);
    }
    for (const std::string_view kind : kinds) {
        if (kind.find(' ' + token + ' ') == std::string_view::npos) continue;
        const std::size_t begin = kind.rfind(' ', random() % (kind.size() - 1)) + 1;
        return std::string(kind.substr(begin, kind.find(' ', begin) - begin));
    }
    return token;
}

bool swap_token(std::string& text, Random& random) {
    std::size_t begin = random() % text.size();
    const auto belongs = is_number(text[begin]) ? is_number : is_word;
    if (!belongs(text[begin])) return false;
    std::size_t end = begin;
    while (begin > 0 && belongs(text[begin - 1])) --begin;
    while (end < text.size() && belongs(text[end])) ++end;
    const std::string token = text.substr(begin, end - begin);
    const std::string other = another(token, random);
    text.replace(begin, token.size(), other);
    return other != token;
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    Random random(seed);
    if (size == 0 || random() % 8 == 0) return LLVMFuzzerMutate(data, size, max_size);
    std::string text(data, data + size);
    for (int tries = 0; tries < 100 && !swap_token(text, random);) ++tries;
    const std::size_t kept = std::min(text.size(), max_size);
    std::copy_n(text.begin(), kept, data);
    return kept;
}
