#include <fmt/format.h>

#include <algorithm>

#include "scene/keys.h"
#include "scene/read_wording.h"
#include "scene/scene_reader.h"
#include "scene/troop_type.h"

namespace sponno {
namespace {

/// One length, which holds in any going; or one for each going that is named.
ByGoing read_allowance(SceneReader& reader, const YamlNode* node) {
    if (node == nullptr) return {};
    if (!node->is_map()) return ByGoing::all(read_distance(node, reader.units, reader.problems).value_or(0));
    const Fields fields(*node, "an allowance for each going", keywords<Going>, reader.problems);
    ByGoing allowance;
    for (std::size_t i = 0; i < allowance.figures.size(); ++i) {
        allowance.figures[i] = read_distance(fields[keywords<Going>[i]], reader.units, reader.problems);
    }
    return allowance;
}

/// mm. A thinner base would be lost in the tolerance.
constexpr double least_depth = 1;
/// Bytes of a label that count as one node when a group copies it to each of its elements.
constexpr std::size_t bytes_per_node = 40;

/// One entry of `elements` or `groups`.
struct Declaration {
    const YamlEntry* entry = nullptr;
    bool is_group = false;
    std::vector<std::vector<ElementId>> ranks;  ///< A single element is a rank of one.
};

std::vector<Declaration> declarations_in_file_order(const Fields& top, Problems& problems) {
    std::vector<Declaration> all;
    for (const YamlEntry& entry : named_entries(top["elements"], "A: {side: own, type: Wb(F), at: [0, 0]}", problems)) {
        all.push_back({&entry, false});
    }
    const auto first_group = static_cast<std::ptrdiff_t>(all.size());
    for (const YamlEntry& entry :
         named_entries(top["groups"], "line: {side: own, type: Sp, at: [0, 0], ranks: [[A, B]]}", problems)) {
        all.push_back({&entry, true});
    }
    if (top["elements"] != nullptr && top["groups"] != nullptr &&
        top.entry("groups")->key->span.begin < top.entry("elements")->key->span.begin) {
        std::rotate(all.begin(), all.begin() + first_group, all.end());
    }
    return all;
}

/// The names in each rank. A plain list of names is one rank.
std::vector<std::vector<const YamlNode*>> names_in_ranks(const YamlNode* ranks, Problems& problems) {
    if (ranks == nullptr || ranks->is_null()) return {};
    const std::vector<const YamlNode*> items = items_of(ranks);
    if (items.empty())
        problems.error(ranks->span, "a group needs at least one element", "write it like [[A, B], [C, D]]");
    if (std::none_of(items.begin(), items.end(), [](const YamlNode* item) { return item->is_list(); })) return {items};
    std::vector<std::vector<const YamlNode*>> names;
    for (const YamlNode* rank : items) {
        if (rank->items.empty())
            problems.error(rank->span, "a rank is a list of one or more names", "write it like [A, B]");
        names.push_back(rank->items);
    }
    return names;
}

/// Numbers the elements of one declaration, so that anything may refer to them whatever the order in the file.
bool declare(SceneReader& reader, Declaration& declaration, std::vector<Start>& starts) {
    const YamlNode& key = *declaration.entry->key;
    std::vector<std::vector<const YamlNode*>> names{{&key}};
    if (declaration.is_group) names = names_in_ranks(declaration.entry->value->find("ranks"), reader.problems);
    for (const auto& rank : names) {
        std::vector<ElementId> ids;
        for (const YamlNode* name : rank) {
            if (starts.size() == max_elements) {
                reader.problems.error(name->span, "too many elements: the limit is 5,000");
                return false;
            }
            if (!reader.define(reader.element_names, *name)) continue;
            ids.push_back(starts.size());
            starts.push_back({name});
            reader.scene.elements.push_back({.name = std::string(trimmed(name->text)), .place = reader.place(*name)});
        }
        if (!ids.empty()) declaration.ranks.push_back(std::move(ids));
    }
    if (declaration.is_group && reader.define(reader.group_names, key)) {
        reader.scene.groups.push_back({std::string(trimmed(key.text)), declaration.ranks, reader.place(key)});
    }
    return true;
}

void read_base(SceneReader& reader, const Fields& fields, Element& element) {
    const Edition& edition = *reader.scene.edition;
    const YamlNode* type = fields.required("type", "add one, like type: Wb(F)");
    if (const auto text = read_word(type, "a troop type", reader.problems)) {
        if (auto known = parse_troop_type(*text, edition)) {
            element.type = std::move(*known);
            element.size = base_size(element.type, edition, reader.scene.scale);
        } else if (!reader.edition_failed) {
            reader.problems.error(type->span, "unknown troop type " + in_quotes(*text),
                                  troop_type_hint(*text, edition));
        }
    }
    if (const auto depth = read_length(fields["depth"], reader.units, reader.problems)) {
        if (*depth < least_depth) reader.problems.error(fields["depth"]->span, "a base is at least 1 mm deep");
        element.size.depth = *depth;
    }
}

/// All but the name and the pose.
Element read_details(SceneReader& reader, const Fields& fields) {
    Problems& problems = reader.problems;
    Element element;
    element.side = read_keyword<Side>(fields.required("side", "add side: own or side: enemy"), "side", problems)
                       .value_or(Side::own);
    read_base(reader, fields, element);
    element.label = read_text(fields["label"], problems).value_or("");
    element.allowance = read_allowance(reader, fields["allowance"]);
    element.passes_through = reader.elements(fields["passes_through"]);
    element.hidden = read_flag(fields["hidden"], problems).value_or(false);
    element.general = read_flag(fields["general"], problems).value_or(false);
    element.colour = read_colour(fields["colour"], problems);
    element.advanced = read_flag(fields["advanced"], problems).value_or(false);
    element.moved = read_flag(fields["moved"], problems).value_or(element.advanced);
    if (element.advanced && !element.moved)
        fields.refuse("moved", "cannot be false for an element that has advanced", "remove it");
    return element;
}

void read_declaration(SceneReader& reader, const Declaration& declaration, std::vector<Start>& starts) {
    const std::size_t errors_before = reader.problems.error_count();
    const YamlNode& node = *declaration.entry->value;
    if (node.is_null()) {
        reader.problems.error(declaration.entry->key->span, as_name(declaration.entry->key->text) + " has no details",
                              "give its side, type and placement in braces, or indented further on the lines below");
        return;
    }
    const Fields fields = declaration.is_group ? Fields(node, "a group", keys::group, reader.problems)
                                               : Fields(node, "an element", keys::element, reader.problems);
    if (!fields) return;
    if (declaration.is_group && fields.required("ranks", "name its elements, like ranks: [[A, B], [C, D]]") == nullptr)
        return;
    const auto& ranks = declaration.ranks;
    const Element details = read_details(reader, fields);
    auto placement = read_placement(reader, fields, {.files = ranks.empty() ? 1 : ranks[0].size()});
    if (reader.problems.error_count() > errors_before || details.size.width == 0) placement.reset();

    const std::size_t weight =
        declaration.is_group ? details.passes_through.size() + details.label.size() / bytes_per_node : 0;
    for (std::size_t rank = 0; rank < ranks.size(); ++rank) {
        for (std::size_t file = 0; file < ranks[rank].size(); ++file) {
            if (!reader.afford(weight, node.span)) return;
            const ElementId id = ranks[rank][file];
            Element& element = reader.scene.elements[id];
            Element filled = details;
            filled.name = std::move(element.name);
            filled.place = element.place;
            std::erase(filled.passes_through, id);
            element = std::move(filled);
            if (!placement) continue;
            const Point from_first{static_cast<double>(file) * details.size.width,
                                   (1 - static_cast<double>(rank)) * details.size.depth};
            starts[id].placement =
                id == ranks[0][0]
                    ? *placement
                    : Placement{.kind = Placement::Kind::behind, .anchor = ranks[0][0], .offset = from_first};
        }
    }
}

}  // namespace

std::optional<std::vector<Start>> read_elements(SceneReader& reader, const Fields& top) {
    std::vector<Declaration> declarations = declarations_in_file_order(top, reader.problems);
    std::vector<Start> starts;
    for (Declaration& declaration : declarations) {
        if (!declare(reader, declaration, starts)) return std::nullopt;
    }
    for (const Declaration& declaration : declarations) read_declaration(reader, declaration, starts);
    return starts;
}

}  // namespace sponno
