#include "scene/scene_reader.h"

#include <fmt/format.h>

#include "yaml/decode.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

/// Characters. A name is drawn on a base, and repeated in every report about it.
constexpr std::size_t longest_name = 200;
/// Each is a chain of files to parse.
constexpr std::size_t most_editions = 16;

}  // namespace

bool SceneReader::define(Names& names, const YamlNode& name) {
    const auto text = read_word(&name, "a name", problems);
    if (!text) return false;
    if (text->empty() || text->find('\n') != std::string_view::npos || character_count(*text) > longest_name) {
        problems.error(name.span, fmt::format("a name is one line of 1 to {} characters", longest_name));
        return false;
    }
    // A group and a piece of terrain may share a name, since no key takes both.
    for (const Names* taken : {&element_names, &group_names, &terrain_names}) {
        const YamlNode* other = taken->definition(*text);
        if (other == nullptr || (taken != &names && taken != &element_names && &names != &element_names)) continue;
        const bool later = name.span.begin >= other->span.begin;
        report_repeat(later ? name : *other, later ? *other : name, problems);
        if (taken == &names) return false;
    }
    names.add(name);
    return true;
}

void SceneReader::report_unknown(const YamlNode& name, bool terrain_too) {
    const std::string_view text = trimmed(name.text);
    if (const auto group = group_names.find(text)) {
        const auto& ranks = scene.groups[*group].ranks;
        problems.error(
            name.span, as_name(text) + " is a group, and one element is needed here",
            ranks.empty() ? "" : "name one of its elements, such as " + as_name(scene.elements[ranks[0][0]].name));
        return;
    }
    if (terrain_names.find(text)) {
        problems.error(name.span, as_name(text) + " is terrain, and an element is needed here");
        return;
    }
    std::string hint;
    if (!problems.many()) {
        std::vector<std::string_view> known = element_names.all();
        if (terrain_too) known.insert(known.end(), terrain_names.all().begin(), terrain_names.all().end());
        hint = did_you_mean(text, known);
        if (hint.empty() && text.find(',') != std::string_view::npos) hint = "put a list in square brackets";
        if (hint.empty() && !known.empty() && known.size() <= 12) hint = "the scene has " + list_of_choices(known);
    }
    problems.error(name.span, fmt::format("there is no element {}{}", terrain_too ? "or terrain " : "", as_name(text)),
                   std::move(hint));
}

std::optional<ElementId> SceneReader::element(const YamlNode* name) {
    const auto text = read_word(name, "an element's name", problems);
    if (!text) return std::nullopt;
    const bool names_another = group_names.definition(*text) != nullptr || terrain_names.definition(*text) != nullptr;
    const auto id =
        names_another && element_names.definition(*text) == nullptr ? std::nullopt : element_names.find(*text);
    if (!id) report_unknown(*name, false);
    return id;
}

std::optional<Thing> SceneReader::thing(const YamlNode* name) {
    const auto text = read_word(name, "a name", problems);
    if (!text) return std::nullopt;
    const auto id = element_names.find(*text);
    if (id && terrain_names.definition(*text) == nullptr) return Thing{Thing::Kind::element, *id};
    if (const auto piece = terrain_names.find(*text)) return Thing{Thing::Kind::terrain, *piece};
    report_unknown(*name, true);
    return std::nullopt;
}

std::vector<ElementId> SceneReader::elements(const YamlNode* names) {
    std::vector<ElementId> ids;
    for (const YamlNode* name : items_of(names)) {
        const std::string_view text = trimmed(name->text);
        const auto group = element_names.definition(text) == nullptr ? group_names.find(text) : std::nullopt;
        if (group && (group_names.definition(text) != nullptr || !element_names.find(text))) {
            for (const auto& rank : scene.groups[*group].ranks) {
                if (!afford(rank.size(), name->span)) break;
                ids.insert(ids.end(), rank.begin(), rank.end());
            }
        } else if (const auto id = element(name)) {
            ids.push_back(*id);
        }
    }
    return ids;
}

std::shared_ptr<const Edition> SceneReader::edition(const YamlNode* name) {
    const auto text = read_word(name, "an edition", problems);
    if (!text) return nullptr;
    if (const auto known = editions_.find(*text); known != editions_.end()) return known->second;
    if (editions_.size() >= most_editions) {
        problems.error(name->span, fmt::format("too many editions: the limit is {} in a scene", most_editions));
        return nullptr;
    }
    const std::string_view folder = std::string_view(options_.name).substr(0, options_.name.rfind('/') + 1);
    LoadedEdition loaded = load_edition(*text, options_.read_file, folder);
    if (!loaded.problem.empty()) problems.error(name->span, std::move(loaded.problem), std::move(loaded.hint));
    problems.add(std::move(loaded.diagnostics));
    return editions_[std::string(*text)] = loaded.edition;
}

const std::string& SceneReader::misfit(const Edition& edition) {
    const auto [known, fresh] = misfits_.try_emplace(&edition);
    std::string& why = known->second;
    if (!fresh || edition_failed) return why;
    if (units_of(edition, scene.scale, scene.measure).base_width != units.base_width)
        why = "its bases are of another width";
    for (const Element& each : scene.elements) {
        const bool has_type = edition.troop(each.type.code) != nullptr && edition.grade_bonus.contains(each.type.grade);
        if (!has_type && !each.type.code.empty()) return why = "it has no troop type " + each.type.text();
    }
    return why;
}

bool SceneReader::afford(std::size_t count, Span span) {
    if (expanded_ > max_nodes) return false;
    expanded_ += count;
    if (expanded_ > max_nodes) {
        problems.error(span, "too many values: the limit is 200,000 nodes, with each use of a group counted in full");
    }
    return expanded_ <= max_nodes;
}

}  // namespace sponno
