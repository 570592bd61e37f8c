#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "yaml/source_text.h"

namespace sponno {

/// Limits on any YAML file, so that none can exhaust time or memory.
inline constexpr std::size_t max_file_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_nesting = 64;
inline constexpr std::size_t max_nodes = 200'000;

struct YamlNode;

struct YamlEntry {
    const YamlNode* key = nullptr;  ///< Always a scalar, and not repeated in its map.
    const YamlNode* value = nullptr;
    bool merged = false;  ///< Brought in by `<<`, and so written somewhere else.
};

struct YamlNode {
    enum class Kind { null, scalar, list, map };
    enum class Style {
        plain,   ///< A scalar without quotes, or a null.
        quoted,  ///< A scalar in either kind of quotes.
        block,   ///< A scalar after `|` or `>`, or a list or map laid out by indentation.
        flow,    ///< A list in `[]` or a map in `{}`.
        pair,    ///< A map of one entry with no braces, inside `[]`: `[forward: 10]`.
    };

    Kind kind = Kind::null;
    Style style = Style::plain;
    /// With quotes and brackets, but without an anchor or tag before it or a comment after it. A block list begins at
    /// its first `-`. A value that is left out is an empty span just after its `:` or `-`. For an alias: the `*name`.
    Span span;
    bool anchored = false;  ///< Written after `&name`, so that it may be used elsewhere too.
    bool alias = false;     ///< Written as `*name`. Its children, and their spans, are the original's.
    std::string text;       ///< A scalar's value; for a null, `null` or `~` if that was written.
    std::vector<const YamlNode*> items;
    std::vector<YamlEntry> entries;  ///< In the order written, with merged ones in place of the `<<`.

    [[nodiscard]] bool is_null() const { return kind == Kind::null; }
    [[nodiscard]] bool is_scalar() const { return kind == Kind::scalar; }
    [[nodiscard]] bool is_list() const { return kind == Kind::list; }
    [[nodiscard]] bool is_map() const { return kind == Kind::map; }
    /// The entry with exactly this key, or else with a key that is the `same_word`; or null. It searches in order.
    [[nodiscard]] const YamlEntry* entry(std::string_view key) const;
    [[nodiscard]] const YamlNode* find(std::string_view key) const;
};

/// One YAML document. It owns its nodes, which stay where they are when it is moved.
struct YamlTree {
    YamlTree() = default;
    YamlTree(YamlTree&&) = default;
    YamlTree& operator=(YamlTree&&) = default;

    /// Null if the text could not be parsed. An empty document is a node of kind null.
    const YamlNode* root = nullptr;
    std::deque<YamlNode> nodes;
};

/// Parses `problems.source()`. After a fault such as a repeated key there is still a tree, without that entry, so
/// that the file's other faults can be found too.
YamlTree parse_yaml(Problems& problems);

/// Reports a key or a name that is written twice.
void report_repeat(const YamlNode& again, const YamlNode& first, Problems& problems);

}  // namespace sponno
