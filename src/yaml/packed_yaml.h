#pragma once

#include <span>
#include <string_view>

#include "yaml/yaml_tree.h"

// yaml-cpp takes over a millisecond to parse an edition, which every run would pay. So the built-in ones are
// parsed when the program is built, by tools/pack_yaml.cpp, and compiled in as tables.

namespace sponno {

/// One node of a tree, in the order written. A map's children are its keys and values in turn.
struct PackedNode {
    YamlNode::Kind kind = YamlNode::Kind::null;
    std::size_t children = 0;
    std::string_view text;
};

/// The table for a file, by its path from the top of the repository; empty if there is no such file.
std::span<const PackedNode> packed_yaml(std::string_view path);

/// The tree that a table holds. It has no spans.
YamlTree unpack_yaml(std::span<const PackedNode> table);

}  // namespace sponno
