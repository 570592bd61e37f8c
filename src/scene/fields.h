#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/quantities.h"
#include "yaml/yaml_tree.h"

// Reading values from a YAML tree. Whatever gives nothing back for a node has reported why; given no node, each
// gives nothing and reports nothing, so that an optional key takes one line to read.

namespace sponno {

using Words = std::span<const std::string_view>;

/// A map whose keys come from a known list. Making one reports unknown, repeated and empty keys.
class Fields {
public:
    enum class Level { inner, top };

    /// `what` is the map as messages name it, such as "an element". At the top level a key may be left empty, and
    /// keys that start with "x-" are the author's own, to hold anchors.
    Fields(const YamlNode& node, std::string_view what, Words keys, Problems& problems, Level level = Level::inner);

    /// Whether the node is a map.
    explicit operator bool() const { return node_.is_map(); }
    /// Whether no key was reported. If one was, it may be the one that seems to be missing.
    [[nodiscard]] bool sound() const { return sound_; }
    [[nodiscard]] const YamlNode& node() const { return node_; }
    [[nodiscard]] const YamlEntry* entry(std::string_view key) const;
    [[nodiscard]] const YamlNode* operator[](std::string_view key) const;
    /// The value of a key that must be there.
    [[nodiscard]] const YamlNode* required(std::string_view key, std::string_view hint = {}) const;
    /// Reports the key, if it is there, and says whether it was.
    bool refuse(std::string_view key, std::string_view why, std::string_view hint = {}) const;

private:
    void report_unknown(const YamlEntry& entry, const YamlEntry* before);

    const YamlNode& node_;
    std::string_view what_;
    Words keys_;
    Problems& problems_;
    std::vector<const YamlEntry*> entries_;  ///< By the index of the key.
    std::vector<bool> excused_;              ///< Keys that were reported as misspelt or empty.
    bool sound_ = true;
};

/// The items of a list. Anything else is taken for a list of one, or of none if it is null or absent.
std::vector<const YamlNode*> items_of(const YamlNode* node);

/// The entries of a map from names to definitions.
std::span<const YamlEntry> named_entries(const YamlNode* node, std::string_view example, Problems& problems);

/// One word or number; `what` is what was expected, such as "a length".
std::optional<std::string_view> read_word(const YamlNode* node, std::string_view what, Problems& problems);
std::optional<std::string> read_text(const YamlNode* node, Problems& problems);
std::optional<bool> read_flag(const YamlNode* node, Problems& problems);
std::optional<double> read_quantity(const YamlNode* node, std::string_view what, Quantity (*parse)(std::string_view),
                                    Problems& problems);
std::optional<double> read_length(const YamlNode* node, Units units, Problems& problems);
/// A length that is not negative.
std::optional<double> read_distance(const YamlNode* node, Units units, Problems& problems);
std::optional<Point> read_point(const YamlNode* node, Units units, Problems& problems);

/// Reports two neighbours inside brackets if they are the halves of a number such as 12,5, and says whether they are.
bool report_decimal_comma(const YamlNode& whole, const YamlNode& fraction, Problems& problems);

/// The index of a keyword, typed in any of the ways that people type it.
std::optional<std::size_t> find_choice(std::string_view word, Words choices);
std::optional<std::size_t> read_choice(const YamlNode* node, std::string_view what, Words choices, Problems& problems);

template <typename Enum>
std::optional<Enum> read_keyword(const YamlNode* node, std::string_view what, Problems& problems) {
    const auto index = read_choice(node, what, keywords<Enum>, problems);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

/// Checks `format` before anything else is read, since a newer file's other keys would only make noise.
bool format_is_readable(const YamlNode& root, Problems& problems, int newest = 1);

}  // namespace sponno
