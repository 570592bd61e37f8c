#include "scene/is_edition.h"

#include <algorithm>

#include "yaml/decode.h"
#include "yaml/yaml_tree.h"

namespace sponno {

bool is_edition(std::string_view bytes) {
    // Nearly every scene is known by one of these, at no cost.
    for (const std::string_view key : {"\nelements:", "\ngroups:"}) {
        if (bytes.starts_with(key.substr(1)) || bytes.find(key) != std::string_view::npos) return false;
    }
    if (bytes.size() > max_file_bytes) return false;
    const SourceText source("", decode(bytes).text);
    Problems ignored(source);
    const YamlTree tree = parse_yaml(ignored);
    if (tree.root == nullptr || !tree.root->is_map()) return false;
    const auto has_any = [&](std::initializer_list<std::string_view> keys) {
        return std::any_of(keys.begin(), keys.end(), [&](auto key) { return tree.root->find(key) != nullptr; });
    };
    return has_any({"extends", "troops"}) && !has_any({"elements", "groups", "terrain", "moves", "figures"});
}

}  // namespace sponno
