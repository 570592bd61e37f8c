#include <fmt/format.h>

#include <algorithm>

#include "scene/keys.h"
#include "scene/read_wording.h"
#include "scene/scene_reader.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

using Kind = Show::Kind;

constexpr std::size_t most_points = 200;
constexpr int most_columns = 100;

/// The key that makes each kind of item.
constexpr std::array<std::pair<std::string_view, Kind>, 15> kinds{{
    {"targets", Kind::targets},
    {"baggage", Kind::baggage},
    {"skirmishers", Kind::skirmishers},
    {"intent", Kind::intent},
    {"measure", Kind::measure},
    {"note", Kind::note},
    {"arrow", Kind::arrow},
    {"line", Kind::line},
    {"area", Kind::area},
    {"text", Kind::text},
    {"highlight", Kind::highlight},
    {"extend", Kind::extend},
    {"zone", Kind::zone},
    {"range", Kind::range},
    {"options", Kind::options},
}};

/// A word of a scalar such as "A.front-left", to be read by itself.
YamlNode part_of(const YamlNode& node, std::string_view words) {
    return {.kind = YamlNode::Kind::scalar, .span = node.span, .text = std::string(words)};
}

/// "A", "A.front-left" or "lake".
Anchor read_named_anchor(SceneReader& reader, const YamlNode& node) {
    const std::string_view text = trimmed(node.text);
    const std::size_t dot = text.rfind('.');
    if (dot == std::string_view::npos || reader.element_names.find(text) || reader.terrain_names.find(text))
        return {reader.thing(&node)};
    const YamlNode name = part_of(node, text.substr(0, dot));
    const YamlNode spot = part_of(node, text.substr(dot + 1));
    return {Thing{Thing::Kind::element, reader.element(&name).value_or(0)},
            read_keyword<Spot>(&spot, "corner", reader.problems)};
}

/// Also [x, y], or {from: A.front-left, forward: 40}.
Anchor read_anchor(SceneReader& reader, const YamlNode& node) {
    Problems& problems = reader.problems;
    if (node.is_list()) return {.offset = read_point(&node, reader.units, problems).value_or(Point{})};
    if (!node.is_map()) return read_named_anchor(reader, node);
    const Fields fields(node, "a point", keys::point, problems);
    const YamlNode* from = fields.required("from", "name a corner or a centre, like from: A.front-left");
    if (from == nullptr) return {};
    Anchor anchor = read_named_anchor(reader, *from);
    if (anchor.thing && !anchor.thing->is_element())
        problems.error(from->span, "terrain has no front to measure from", "name a base, or write [x, y]");
    if (!anchor.spot) anchor.spot = Spot::centre;
    const auto along = [&](std::string_view key) {
        return read_length(fields[key], reader.units, problems).value_or(0);
    };
    anchor.offset = {along("right") - along("left"), along("forward") - along("back")};
    return anchor;
}

std::vector<Anchor> read_anchors(SceneReader& reader, const YamlNode& list, std::size_t least, std::string_view what) {
    std::vector<Anchor> anchors;
    const bool bare_numbers = std::any_of(list.items.begin(), list.items.end(), [&](const YamlNode* item) {
        const std::string_view text = trimmed(item->text);
        return item->is_scalar() && parse_number(text).value && !reader.element_names.find(text) &&
               !reader.terrain_names.find(text);
    });
    if (list.items.size() < least || list.items.size() > most_points || bare_numbers) {
        reader.problems.error(list.span, fmt::format("{} takes a list of {} to {} points", what, least, most_points),
                              "write it like [A.front-left, [40, 90], X.centre]");
        return anchors;
    }
    const std::size_t errors_before = reader.problems.error_count();
    for (const YamlNode* item : list.items) anchors.push_back(read_anchor(reader, *item));
    if (reader.problems.error_count() == errors_before &&
        std::all_of(anchors.begin(), anchors.end(), [&](const Anchor& each) { return each == anchors[0]; }))
        reader.problems.error(list.span, fmt::format("{} needs different ends", what));
    return anchors;
}

/// Things, groups and points: one, or a list.
std::vector<Anchor> read_subjects(SceneReader& reader, const YamlNode& node) {
    std::vector<Anchor> anchors;
    for (const YamlNode* item : items_of(&node)) {
        const std::string_view text = trimmed(item->text);
        if (item->is_scalar() && reader.group_names.find(text) && !reader.terrain_names.find(text)) {
            for (const ElementId id : reader.elements(item)) anchors.push_back({Thing{Thing::Kind::element, id}});
        } else {
            anchors.push_back(read_anchor(reader, *item));
        }
    }
    return anchors;
}

void read_measure(SceneReader& reader, const YamlNode& ends, Show& show) {
    if (ends.items.size() != 2) {
        reader.problems.error(ends.span, "a measurement has two ends",
                              "write it like [A.front-left, X.front-right] or [A, X]");
        return;
    }
    const std::size_t errors_before = reader.problems.error_count();
    show.anchors = {read_anchor(reader, *ends.items[0]), read_anchor(reader, *ends.items[1])};
    const Anchor& first = show.anchors[0];
    const Anchor& second = show.anchors[1];
    const bool one_thing = first.thing && first.thing == second.thing && !(first.spot && second.spot);
    if (reader.problems.error_count() == errors_before && (one_thing || first == second))
        reader.problems.error(ends.span, "a measurement needs two different ends");
}

/// "X.left"
void read_edge(SceneReader& reader, const YamlNode& node, Show& show) {
    const std::string_view text = trimmed(node.text);
    const std::size_t dot = text.rfind('.');
    if (dot == std::string_view::npos) {
        reader.problems.error(node.span, "expected a base and one of its edges", "write it like X.left or X.front");
        return;
    }
    const YamlNode name = part_of(node, text.substr(0, dot));
    const YamlNode edge = part_of(node, text.substr(dot + 1));
    show.element = reader.element(&name).value_or(0);
    show.edge = read_keyword<Edge>(&edge, "edge", reader.problems).value_or(Edge::front);
}

void read_value(SceneReader& reader, const Fields& fields, const YamlNode& value, Show& show) {
    Problems& problems = reader.problems;
    const auto anchor_at = [&](const YamlNode* node) {
        if (node != nullptr) show.anchors = {read_anchor(reader, *node)};
    };
    switch (show.kind) {
        case Kind::measure: return read_measure(reader, value, show);
        case Kind::extend: return read_edge(reader, value, show);
        case Kind::note:
            show.words = read_text(&value, problems).value_or("");
            return anchor_at(fields["on"] != nullptr ? fields["on"] : fields["at"]);
        case Kind::text:
            show.words = read_text(&value, problems).value_or("");
            return anchor_at(fields.required("at", "say where it goes, like at: [40, 90]"));
        case Kind::range:
            show.range = read_distance(&value, reader.units, problems).value_or(0);
            anchor_at(fields.required("from", "name a base or a point, like from: A"));
            if (!show.anchors.empty() && show.anchors[0].thing && !show.anchors[0].thing->is_element())
                problems.error(fields["from"]->span, "a range is taken from a base or a point, not from terrain");
            return;
        case Kind::arrow: show.anchors = read_anchors(reader, value, 2, "an arrow"); return;
        case Kind::line: show.anchors = read_anchors(reader, value, 2, "a line"); return;
        case Kind::area: show.anchors = read_anchors(reader, value, 3, "an area"); return;
        case Kind::highlight: show.anchors = read_subjects(reader, value); return;
        case Kind::targets:
        case Kind::baggage:
        case Kind::skirmishers:
        case Kind::intent:
        case Kind::zone:
        case Kind::options: show.element = reader.element(&value).value_or(0); return;
        case Kind::gaps: return;
    }
}

/// Reports a key that does not go with the item's kind, and says whether there was one.
bool refuse_strays(const Fields& fields, Kind kind) {
    const bool worded = kind == Kind::note || kind == Kind::text;
    const bool evidence = kind == Kind::targets || kind == Kind::baggage || kind == Kind::skirmishers ||
                          kind == Kind::intent || kind == Kind::options;
    const std::string_view own_marks = "goes only with the author's own marks, such as \"arrow\" and \"measure\"";
    return (kind != Kind::note && fields.refuse("on", "goes only with \"note\"")) ||
           (!worded && fields.refuse("at", "goes only with \"text\" and \"note\"")) ||
           (fields["on"] != nullptr && fields.refuse("at", "and \"on\" cannot both be given", "keep one")) ||
           (kind != Kind::range && fields.refuse("from", "goes only with \"range\"")) ||
           (evidence && (fields.refuse("label", own_marks) || fields.refuse("colour", own_marks)));
}

}  // namespace

Show read_show(SceneReader& reader, const YamlNode& node) {
    Show show{.place = reader.place(node)};
    if (node.is_scalar()) {
        if (!same_word(trimmed(node.text), "gaps")) {
            const std::string near = did_you_mean(node.text, word_list("gaps"));
            reader.problems.error(node.span, in_quotes(node.text) + " is not something to show",
                                  near.empty() ? "write gaps, or a key and a name like {targets: A}" : near);
        }
        return show;
    }
    const Fields fields(node, "something to show", keys::show, reader.problems);
    int given = 0;
    for (const auto& [key, kind] : kinds) {
        const YamlNode* value = fields[key];
        if (value == nullptr) continue;
        ++given;
        show.kind = kind;
        read_value(reader, fields, *value, show);
    }
    if (const auto label = read_text(fields["label"], reader.problems))
        show.words = show.words.empty() ? *label : *label + "\n" + show.words;
    show.colour = read_colour(fields["colour"], reader.problems);
    if (!fields.sound() || refuse_strays(fields, show.kind)) return show;
    if (given != 1)
        reader.problems.error(node.span, "each item of \"show\" is one thing", "list them like [{targets: A}, gaps]");
    return show;
}

Presentation read_presentation(SceneReader& reader, const Fields& fields) {
    Problems& problems = reader.problems;
    Presentation presentation{.legend = read_keyword<Legend>(fields["legend"], "legend", problems),
                              .units = read_keyword<LengthUnit>(fields["units"], "unit", problems)};
    if (const YamlNode* crop = fields["crop"]) presentation.crop = read_subjects(reader, *crop);
    if (const auto columns = read_quantity(fields["columns"], "a number", parse_number, problems)) {
        if (*columns >= 1 && *columns <= most_columns && *columns == std::floor(*columns))
            presentation.columns = static_cast<int>(*columns);
        else
            problems.error(fields["columns"]->span, "\"columns\" is a whole number from 1 to 100");
    }
    return presentation;
}

}  // namespace sponno
