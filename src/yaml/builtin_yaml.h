#pragma once

#include <optional>
#include <string_view>

#include "yaml/yaml_tree.h"

namespace sponno {

/// Reads the plain style in which our own compiled-in files are written, and gives nothing for any other: maps by
/// indentation, and values that are bare, in double quotes, in brackets on one line, or folded after `>-`. Nodes have
/// no spans. yaml-cpp would take as long over the edition and its words as the rest of a short run does.
std::optional<YamlTree> read_plain_style(std::string_view text);

/// The tree of a compiled-in file. Never for a user's text, whose faults need their places.
inline YamlTree parse_builtin_yaml(Problems& problems) {
    std::optional<YamlTree> tree = read_plain_style(problems.source().text());
    return tree ? std::move(*tree) : parse_yaml(problems);
}

}  // namespace sponno
