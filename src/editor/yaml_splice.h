#pragma once

#include <string>
#include <string_view>

#include "editor/yaml_layout.h"

/// Each of these gives the text with one change made, in the style of what surrounds it. Keys and values are passed as
/// YAML on one line. They know nothing of aliases: `YamlPatch` deals with those first.
namespace sponno::splice {

enum class Comments { keep, drop };

std::string replace(const YamlLayout& yaml, Span span, std::string_view with);

/// Comments inside the old value move to the lines above.
std::string replace_value(const YamlLayout& yaml, const YamlEntry& entry, std::string_view value);
std::string replace_item(const YamlLayout& yaml, const YamlNode& item, std::string_view value);

/// `position` counts the map's written entries. With `match_style`, a map is laid out as its neighbour is.
std::string insert_entry(const YamlLayout& yaml, const YamlNode& map, std::size_t position, std::string_view key,
                         std::string_view value, bool match_style);
std::string append_item(const YamlLayout& yaml, const YamlNode& list, std::string_view value);
/// Puts a first entry or item, such as "- A", on a line of its own under a key that has no value.
std::string begin_block(const YamlLayout& yaml, const YamlEntry& entry, std::string_view line);

/// Takes an entry or an item, given by its extent, out of a map or a list.
std::string remove(const YamlLayout& yaml, const YamlNode& parent, Span extent, Comments comments);
/// Exchanges an item with the next. In a block list, each takes the comments above it and beside it along.
std::string swap_with_next(const YamlLayout& yaml, const YamlNode& list, std::size_t index);

/// Writes out, in place of a map's `<<`, the entries that it brings in.
std::string expand_merge(const YamlLayout& yaml, const YamlNode& map);

}  // namespace sponno::splice
