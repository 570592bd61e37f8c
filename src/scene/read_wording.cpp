#include "scene/read_wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <mutex>
#include <stdexcept>

#include "yaml/suggest.h"

namespace sponno {
namespace {

constexpr std::string_view words_folder = "src/scene/editions/words/";
constexpr std::string_view words_ending = ".yaml";
/// Bytes. A phrase may be said for each of thousands of moves.
constexpr std::size_t longest_phrase = 2000;

/// Those that print well as a line on white, and as a base.
constexpr auto colour_names = word_list("black", "grey", "gray", "white", "red", "orange", "yellow", "green", "teal",
                                        "blue", "purple", "pink", "brown");
constexpr std::array<Rgb, colour_names.size()> named_colours{0x1a1a1a, 0x707070, 0x707070, 0xffffff, 0xc0141c,
                                                             0xe07000, 0xf2c811, 0x1d7b34, 0x0b7c80, 0x1c5fbc,
                                                             0x6f35a5, 0xe2679f, 0x7b4a21};

/// One file of built-in phrases.
class Area {
public:
    using Phrases = std::map<std::string, std::string, std::less<>>;

    EmbeddedFile file;

    const Phrases& phrases() {
        std::call_once(parsed_, [this] { parse(); });
        return phrases_;
    }

private:
    void parse() {
        const SourceText source{std::string(file.path), std::string(file.bytes)};
        Problems problems(source);
        const YamlTree tree = parse_yaml(problems);
        if (problems.failed()) throw std::logic_error(format_diagnostics(problems.take()));
        for (const YamlEntry& entry : tree.root->entries) phrases_.emplace(entry.key->text, entry.value->text);
    }

    std::once_flag parsed_;
    Phrases phrases_;
};

using Areas = std::map<std::string_view, Area>;

Areas& areas() {
    static Areas all = [] {
        Areas found;
        for (const EmbeddedFile& file : builtin_word_files()) {
            const std::string_view name = file.path.substr(words_folder.size());
            found[name.substr(0, name.size() - words_ending.size())].file = file;
        }
        return found;
    }();
    return all;
}

void read_language(const YamlNode* node, Wording& wording, Problems& problems) {
    const auto word = read_word(node, "a language code", problems);
    if (!word) return;
    std::string tag(*word);
    std::replace(tag.begin(), tag.end(), '_', '-');
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    const auto is_allowed = [&](char c) { return is_letter(c) || (c >= '0' && c <= '9') || c == '-'; };
    const std::string_view first = std::string_view(tag).substr(0, tag.find('-'));
    if (first.size() < 2 || first.size() > 3 || !std::all_of(first.begin(), first.end(), is_letter) ||
        !std::all_of(tag.begin(), tag.end(), is_allowed) || tag.size() > 35 || tag.ends_with('-') ||
        tag.find("--") != std::string::npos) {
        problems.error(node->span, in_quotes(*word) + " is not a language code", "write it like fr, de or pt-BR");
    } else {
        wording.language = std::move(tag);
    }
}

void read_palette(const YamlNode* node, Palette& palette, Problems& problems) {
    if (node == nullptr) return;
    const Fields fields(*node, "\"colours\"", keywords<Tint>, problems);
    for (std::size_t i = 0; i < palette.colours.size(); ++i) {
        if (const auto colour = read_colour(fields[keywords<Tint>[i]], problems)) palette.colours[i] = *colour;
    }
}

void check_placeholders(const YamlEntry& entry, std::string_view builtin, Problems& problems) {
    std::vector<std::string_view> known = placeholders_in(builtin);
    const bool counted = entry.key->text.ends_with(".one") || entry.key->text.ends_with(".many");
    if (counted && std::find(known.begin(), known.end(), "count") == known.end()) known.emplace_back("count");
    const std::string_view phrase = entry.value->text;
    for (std::size_t open = phrase.find('{'); open != std::string_view::npos; open = phrase.find('{', open + 1)) {
        const std::size_t close = phrase.find('}', open);
        if (close == std::string_view::npos) return;
        const std::string_view name = phrase.substr(open + 1, close - open - 1);
        if (std::find(known.begin(), known.end(), name) != known.end()) continue;
        std::string hint = did_you_mean(name, known);
        if (hint.empty())
            hint = known.empty() ? "this phrase takes none" : fmt::format("it takes {{{}}}", fmt::join(known, "}, {"));
        problems.error(entry.value->span, fmt::format("unknown placeholder {} in {}", in_quotes(name), entry.key->text),
                       std::move(hint));
        return;
    }
}

void read_phrases(const YamlNode* node, Wording& wording, Problems& problems) {
    for (const YamlEntry& entry : named_entries(node, "common.length.paces: \"{number} pas\"", problems)) {
        const std::string* builtin = builtin_phrase(entry.key->text);
        if (builtin == nullptr) {
            const std::string near = problems.many() ? "" : did_you_mean(entry.key->text, builtin_phrase_keys());
            problems.error(entry.key->span, "there is no phrase " + in_quotes(entry.key->text),
                           near.empty() ? "\"sponno edition\" lists them all" : near);
        } else if (read_text(entry.value, problems)) {
            if (entry.value->text.size() > longest_phrase)
                problems.error(entry.value->span, "this phrase is too long: the limit is 2,000 bytes");
            else
                check_placeholders(entry, *builtin, problems);
            // Spaces inside quotes count, as in ", ". The line break that ends a block does not.
            const bool quoted = entry.value->style == YamlNode::Style::quoted;
            wording.own[entry.key->text] = quoted ? std::string_view(entry.value->text) : trimmed(entry.value->text);
        }
    }
}

}  // namespace

std::vector<EmbeddedFile> builtin_word_files() {
    std::vector<EmbeddedFile> files = embedded_files();
    std::erase_if(files, [](const EmbeddedFile& file) {
        return !file.path.starts_with(words_folder) || !file.path.ends_with(words_ending);
    });
    return files;
}

const std::string* builtin_phrase(std::string_view key) {
    const auto area = areas().find(key.substr(0, key.find('.')));
    if (area == areas().end()) return nullptr;
    const Area::Phrases& phrases = area->second.phrases();
    const auto found = phrases.find(key);
    return found != phrases.end() ? &found->second : nullptr;
}

std::vector<std::string_view> builtin_phrase_keys() {
    std::vector<std::string_view> keys;
    for (auto& [name, area] : areas()) {
        for (const auto& [key, phrase] : area.phrases()) keys.emplace_back(key);
    }
    return keys;
}

void read_wording(const Fields& top, Edition& edition, Problems& problems) {
    edition.words.builtin = builtin_phrase;
    read_language(top["language"], edition.words, problems);
    read_palette(top["colours"], edition.colours, problems);
    read_phrases(top["words"], edition.words, problems);
}

std::optional<Rgb> read_colour(const YamlNode* node, Problems& problems) {
    const auto word = read_word(node, "a colour", problems);
    if (!word) return std::nullopt;
    if (const auto index = find_choice(*word, colour_names)) return named_colours[*index];
    const std::string_view digits = word->substr(word->starts_with('#') ? 1 : 0);
    Rgb value = 0;
    const char* const end = digits.data() + digits.size();
    if ((digits.size() == 3 || digits.size() == 6) && std::from_chars(digits.data(), end, value, 16).ptr == end) {
        if (digits.size() == 6) return value;
        return ((value & 0xf00U) << 8U | (value & 0xf0U) << 4U | (value & 0xfU)) * 0x11U;
    }
    const std::string near = did_you_mean(*word, colour_names);
    problems.error(node->span, in_quotes(*word) + " is not a colour",
                   near.empty() ? "write a name such as blue, or a code in quotes such as \"#1c5fbc\"" : near);
    return std::nullopt;
}

}  // namespace sponno
