#pragma once

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>
#include <string>

#include "model/keywords.h"
#include "scene/write_edition.h"
#include "yaml/yaml_tree.h"

namespace sponno::testing {

/// Each English letter becomes a Greek one. Placeholders stay as they are.
inline std::string in_greek(std::string_view english) {
    constexpr std::string_view letters = "αβψδεφγηιξκλμνοπθρστυϋωχϊζ";
    std::string greek;
    bool in_braces = false;
    for (const char c : english) {
        in_braces = c == '{' || (in_braces && c != '}');
        const int index = std::tolower(static_cast<unsigned char>(c)) - 'a';
        if (in_braces || index < 0 || index >= 26) {
            greek += c;
        } else {
            greek += letters.substr(2 * static_cast<std::size_t>(index), 2);
        }
    }
    return greek;
}

/// The parts of an edition that are words, translated.
inline nlohmann::json translated(const YamlNode& node, bool is_words) {
    if (node.is_scalar()) return is_words ? nlohmann::json(in_greek(node.text)) : nlohmann::json();
    nlohmann::json result;
    for (const YamlNode* item : node.items) {
        if (is_words) result.push_back(translated(*item, true));
    }
    const auto worded =
        word_list("words", "title", "summary", "ruling", "topic", "section", "not_judged", "name", "note");
    for (const YamlEntry& entry : node.entries) {
        const bool words = is_words || std::find(worded.begin(), worded.end(), entry.key->text) != worded.end();
        if (nlohmann::json value = translated(*entry.value, words); !value.is_null())
            result[entry.key->text] = std::move(value);
    }
    return result;
}

/// An edition file with every word of DBM 3.0 in Greek letters, whose language is "qaa".
inline std::string made_up_edition_yaml() {
    const SourceText source("edition", write_builtin_edition("dbm-3.0").value_or(""));
    Problems problems(source);
    const YamlTree tree = parse_yaml(problems);
    nlohmann::json edition = translated(*tree.root, false);
    edition["extends"] = "dbm-3.0";
    edition["language"] = "qaa";
    return edition.dump(1);
}

}  // namespace sponno::testing
