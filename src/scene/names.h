#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "yaml/yaml_tree.h"

namespace sponno {

/// The names of one kind of thing in a scene, numbered in the order that they are added.
class Names {
public:
    /// The node must outlive this.
    void add(const YamlNode& name);
    /// Where exactly this name was defined, or null.
    [[nodiscard]] const YamlNode* definition(std::string_view name) const;
    /// The name written exactly so, or else the only one that differs from it just in letter case.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
    [[nodiscard]] const std::vector<std::string_view>& all() const { return names_; }

private:
    std::vector<const YamlNode*> nodes_;
    std::vector<std::string_view> names_;
    std::unordered_map<std::string_view, std::size_t> exact_;
    std::unordered_map<std::string, std::optional<std::size_t>> loose_;
};

}  // namespace sponno
