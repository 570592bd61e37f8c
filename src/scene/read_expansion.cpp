#include <algorithm>
#include <set>

#include "scene/scene_reader.h"
#include "yaml/suggest.h"

namespace sponno {

Expansion read_expansion(SceneReader& reader, const YamlNode& node, const std::vector<ElementId>& members) {
    Problems& problems = reader.problems;
    const char* example = "write left, right, both, widest, or the ranks like [[B, A, C], [_, D]]";
    if (node.is_map() || (node.is_list() && node.items.empty())) {
        problems.error(node.span, "this does not say how the column expands", example);
        return {};
    }
    if (!node.is_list()) {
        return {read_keyword<Expansion::Way>(&node, "way to expand", problems).value_or(Expansion::Way::both)};
    }

    Expansion::Ranks ranks;
    std::set<ElementId> placed;
    const std::set<ElementId> group(members.begin(), members.end());
    const bool one_rank =
        std::none_of(node.items.begin(), node.items.end(), [](const YamlNode* item) { return item->is_list(); });
    for (const YamlNode* listed : one_rank ? std::vector{&node} : items_of(&node)) {
        if (!listed->is_list()) {
            problems.error(listed->span, "expected a rank, in its own brackets", example);
            continue;
        }
        const std::size_t errors_before = problems.error_count();
        auto& rank = ranks.emplace_back();
        for (const YamlNode* name : listed->items) {
            const auto id = rank.emplace_back(trimmed(name->text) == "_" ? std::nullopt : reader.element(name));
            if (!id || group.empty()) continue;
            if (!group.contains(*id)) {
                problems.error(name->span, as_name(name->text) + " is not in the group that expands");
            } else if (!placed.insert(*id).second) {
                problems.error(name->span, as_name(name->text) + " is listed twice");
            }
        }
        const auto is_filled = [](const std::optional<ElementId>& place) { return place.has_value(); };
        if (problems.error_count() == errors_before && std::none_of(rank.begin(), rank.end(), is_filled)) {
            problems.error(listed->span, "this rank has nobody in it", "name an element, or leave the rank out");
        }
    }
    return {std::move(ranks)};
}

}  // namespace sponno
