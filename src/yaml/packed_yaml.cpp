#include "yaml/packed_yaml.h"

namespace sponno {
namespace {

const YamlNode* take_node(std::span<const PackedNode>& rest, YamlTree& tree) {
    const PackedNode& packed = rest.front();
    rest = rest.subspan(1);
    YamlNode& node = tree.nodes.emplace_back(YamlNode{.kind = packed.kind, .text = std::string(packed.text)});
    while (node.items.size() + 2 * node.entries.size() < packed.children) {
        const YamlNode* child = take_node(rest, tree);
        if (node.is_list()) {
            node.items.push_back(child);
        } else {
            node.entries.push_back({child, take_node(rest, tree)});
        }
    }
    return &node;
}

}  // namespace

YamlTree unpack_yaml(std::span<const PackedNode> table) {
    YamlTree tree;
    if (!table.empty()) tree.root = take_node(table, tree);
    return tree;
}

}  // namespace sponno
