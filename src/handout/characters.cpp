#include "handout/characters.h"

#include <algorithm>
#include <utility>

#include "drawing/drawing_error.h"
#include "drawing/shaping.h"
#include "yaml/characters.h"

namespace sponno {
namespace {

/// DejaVu Sans has the second of each pair. U+FE0F only asks for colour.
constexpr std::pair<std::string_view, std::string_view> twins[] = {
    {"✅", "✔"}, {"❌", "✘"}, {"❎", "✘"}, {"❓", "?"}, {"❔", "?"}, {"❗", "!"}, {"❕", "!"}, {"⭐", "★"},
    {"⭕", "○"}, {"➕", "+"}, {"➖", "−"}, {"⛔", "⊘"}, {"🚫", "⊘"}, {"⬛", "■"}, {"⬜", "□"}, {"\uFE0F", ""}};

}  // namespace

std::string Characters::for_paper(std::string_view text) {
    std::string fit;
    while (!text.empty()) {
        const std::string_view rest = text;
        take_character(text);
        std::string character(rest.substr(0, rest.size() - text.size()));
        const auto* twin =
            std::find_if(std::begin(twins), std::end(twins), [&](const auto& each) { return each.first == character; });
        const std::string_view wanted = twin == std::end(twins) ? character : twin->second;
        try {
            if (wanted.size() > 1 && !missing.contains(character)) shape(wanted, {});
        } catch (const MissingCharacter& error) {
            missing[character] = error.what();
        }
        fit += missing.contains(character) ? "?" : wanted;
    }
    return fit;
}

}  // namespace sponno
