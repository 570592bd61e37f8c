#include "scene/names.h"

#include "scene/quantities.h"
#include "yaml/suggest.h"

namespace sponno {

void Names::add(const YamlNode& name) {
    const std::string_view text = trimmed(name.text);
    exact_.emplace(text, names_.size());
    const auto [loose, fresh] = loose_.try_emplace(folded(text), names_.size());
    if (!fresh) loose->second.reset();
    nodes_.push_back(&name);
    names_.push_back(text);
}

const YamlNode* Names::definition(std::string_view name) const {
    const auto found = exact_.find(name);
    return found != exact_.end() ? nodes_[found->second] : nullptr;
}

std::optional<std::size_t> Names::find(std::string_view name) const {
    if (const auto exact = exact_.find(name); exact != exact_.end()) return exact->second;
    const auto loose = loose_.find(folded(name));
    return loose != loose_.end() ? loose->second : std::nullopt;
}

}  // namespace sponno
