#include "editor/move_list.h"

#include <algorithm>
#include <array>

#include "scene/write_scene.h"

namespace sponno::editor {
namespace {

/// How many figures the text lists.
std::size_t written_figures(const YamlPatch& yaml) {
    const YamlNode* figures = yaml.find(figures_path);
    return figures != nullptr ? figures->items.size() : 0;
}

/// Sets a key of a move; or, with no value, takes it out together with the keys that need it.
void set_or_clear(Draft& draft, std::size_t entry, std::span<const std::string_view> keys, const std::string& value) {
    const YamlPath path = show_move(draft, entry);
    if (value.empty()) return draft.yaml().update(path, {}, keys);
    draft.yaml().set(path / keys.front(), value);
}

/// Appends an item to a list, and brings it up to `index`.
void insert_item(YamlPatch& yaml, const YamlPath& list, std::size_t index, const std::string& value) {
    yaml.append(list, value);
    for (std::size_t i = yaml.find(list)->items.size() - 1; i > index; --i) yaml.swap_with_next(list, i - 1);
}

/// `scene` is from before the move was added.
void insert_figure(Draft& draft, const Scene& scene, std::size_t entry) {
    const std::vector<Figure>& figures = scene.figures;
    std::size_t index = figures.size();
    while (index > 0 && figures[index - 1].after > entry) --index;
    insert_item(draft.yaml(), figures_path, index, "{after: " + std::to_string(entry + 1) + '}');
    try {
        draft.scene();
    } catch (const Refusal&) {
        // The numeral that it would get by its place is the label of another.
        std::string label = figures[index > 0 ? index - 1 : 0].label + 'a';
        const auto has_it = [&](const Figure& figure) { return figure.label == label; };
        while (std::any_of(figures.begin(), figures.end(), has_it) && label.back() < 'z') ++label.back();
        draft.yaml().set(figures_path / index / "label", yaml_scalar(label));
    }
}

/// Each figure goes with its move, but the labels stay in their order.
void swap_figures(YamlPatch& yaml, const Scene& scene, std::size_t entry) {
    const std::size_t count = written_figures(yaml);
    const std::size_t first = entry + 1;
    std::vector<std::size_t> afters;
    std::vector<std::string> labels;
    for (std::size_t i = 0; i < count; ++i) {
        afters.push_back(scene.figures[i].after);
        const YamlNode* label = yaml.find(figures_path / i / "label");
        labels.push_back(label != nullptr ? yaml.layout().flow_text(*label) : "");
    }
    // A figure of the two moves together is that still.
    if (std::find(afters.begin(), afters.end(), first) == afters.end() && !scene.moves[entry].what_if) return;

    for (std::size_t i = 0; i < count; ++i) {
        if (afters[i] != first && afters[i] != first + 1) continue;
        afters[i] = afters[i] == first ? first + 1 : first;
        if (!scene.figures[i].after_element) yaml.set(figures_path / i / "after", std::to_string(afters[i]));
    }
    for (std::size_t i = 1; i < count; ++i) {
        for (std::size_t at = i; at > 0 && afters[at] == first && afters[at - 1] == first + 1; --at) {
            std::swap(afters[at], afters[at - 1]);
            yaml.swap_with_next(figures_path, at - 1);
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (labels[i].empty())
            yaml.update(figures_path / i, {}, word_list("label"));
        else
            yaml.set(figures_path / i / "label", labels[i]);
    }
}

}  // namespace

std::pair<std::size_t, std::size_t> bound_in_picture(const Scene& scene, std::optional<std::size_t> shown) {
    const std::vector<Move>& moves = scene.moves;
    std::size_t first = shown ? std::min(*shown + 1, moves.size()) : moves.size();
    std::size_t last = first;
    while (first > 0 && !moves[first - 1].movers.empty()) --first;
    while (last < moves.size() && !moves[last].movers.empty()) ++last;
    return {first, last};
}

YamlPath show_move(Draft& draft, std::size_t entry) {
    if (entry >= draft.scene().moves.size()) throw Refusal("There is no such move.");
    draft.move = entry;
    return moves_path / entry;
}

void insert_move(Draft& draft, std::size_t entry, std::span<const YamlField> fields) {
    const Scene& scene = draft.scene();
    YamlPatch& yaml = draft.yaml();
    insert_item(yaml, draft.section(moves_path), entry, flow_map(fields));
    draft.move = entry;
    const std::size_t count = written_figures(yaml);
    for (std::size_t i = 0; i < count; ++i) {
        const Figure& figure = scene.figures[i];
        if (figure.after > entry && !figure.after_element)
            yaml.set(figures_path / i / "after", std::to_string(figure.after + 1));
    }
    if (count > 0 && fields.front().key != "next") insert_figure(draft, scene, entry);
}

void start_bound(Draft& draft) {
    const std::vector<Move>& moves = draft.scene().moves;
    if (!moves.empty() && moves.back().movers.empty())
        draft.move = moves.size() - 1;
    else
        insert_move(draft, moves.size(), std::array{YamlField{"next", "bound"}});
    draft.note("A new bound has begun. Every base may move again.");
}

void add_what_if(Draft& draft, std::size_t entry) {
    const YamlPath path = show_move(draft, entry);
    const Move& move = draft.scene().moves[entry];
    if (move.movers.empty()) throw Refusal("Choose a move first.");
    const std::string who = move.group ? "group" : "element";
    const std::array<YamlField, 3> fields{{{who, draft.yaml().layout().flow_text(*draft.yaml().find(path / who))},
                                           {"to", "{offset: {forward: 0}}"},
                                           {"what_if", "true"}}};
    // After a move that is really made, the bases would start from somewhere else.
    insert_move(draft, move.what_if ? entry + 1 : entry, fields);
    draft.note("Now drag it to where it might go instead.");
}

void swap_moves(Draft& draft, std::size_t entry) {
    show_move(draft, entry);
    show_move(draft, entry + 1);
    const Scene& scene = draft.scene();
    draft.yaml().swap_with_next(moves_path, entry);
    swap_figures(draft.yaml(), scene, entry);
}

YamlPath caption_path(const YamlPatch& yaml, const Scene& scene, std::size_t entry) {
    for (std::size_t i = written_figures(yaml); i-- > 0;) {
        YamlPath path = figures_path / i / "caption";
        if (scene.figures[i].after != entry + 1) continue;
        if (yaml.find(path) != nullptr) return path;
        break;
    }
    return moves_path / entry / "caption";
}

void set_caption(Draft& draft, std::size_t entry, const std::string& caption) {
    show_move(draft, entry);
    YamlPatch& yaml = draft.yaml();
    const YamlPath path = caption_path(yaml, draft.scene(), entry);
    if (!caption.empty()) return yaml.set(path, yaml_scalar(caption));
    // The move's own would otherwise be printed in place of the figure's.
    for (const YamlPath& owner : {path.parent(), moves_path / entry}) yaml.update(owner, {}, word_list("caption"));
}

void set_what_if(Draft& draft, std::size_t entry, bool on) {
    set_or_clear(draft, entry, word_list("what_if"), on ? "true" : "");
}

void set_spontaneous(Draft& draft, std::size_t entry, bool on) {
    set_or_clear(draft, entry, word_list("spontaneous", "target", "ignore", "deviate", "order"), on ? "true" : "");
}

void set_move_rules(Draft& draft, std::size_t entry, const std::string& rules) {
    set_or_clear(draft, entry, word_list("rules"), rules.empty() ? "" : yaml_scalar(rules));
}

void set_umpire(Draft& draft, std::size_t entry, std::string_view key, const std::string& value) {
    const YamlPath path = show_move(draft, entry) / "ruling";
    YamlPatch& yaml = draft.yaml();
    const bool has_verdict = yaml.find(path) != nullptr && yaml.find(path)->is_map();
    if (key == "verdict" && (value.empty() || value == "none"))
        return set_or_clear(draft, entry, word_list("ruling"), value);
    if (!has_verdict && key != "verdict") throw Refusal("First say how the umpire rules.");
    if (!has_verdict) return yaml.set(path, "{verdict: " + yaml_scalar(value) + '}');
    if (value.empty()) return yaml.update(path, {}, word_list(key));
    yaml.set(path / key, yaml_scalar(value));
}

}  // namespace sponno::editor
