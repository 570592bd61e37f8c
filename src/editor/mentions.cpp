#include "editor/mentions.h"

#include <algorithm>

#include "editor/caption_words.h"
#include "editor/placement_text.h"
#include "report/placeholders.h"
#include "scene/write_scene.h"
#include "solver/play.h"
#include "yaml/suggest.h"

namespace sponno::editor {
namespace {

constexpr auto naming_keys =
    word_list("element", "group", "contract", "target", "ignore", "order", "passes_through", "stopped_by", "ranks",
              "after", "targets", "baggage", "skirmishers", "intent", "zone", "options", "each", "others", "expand");
/// The keys of a figure that take a point, which is a name, a name and a part of it, or [x, y]; and lists of points.
constexpr auto point_keys = word_list("on", "at", "from", "extend");
constexpr auto points_keys = word_list("measure", "arrow", "line", "area", "highlight", "crop");

using Keys = std::span<const std::string_view>;

bool is_among(std::string_view key, Keys keys) { return std::find(keys.begin(), keys.end(), key) != keys.end(); }

/// The usual spelling of a key under which names are written; or nothing.
std::string_view naming_key(const std::string& written) {
    for (const Keys words : {anchor_keys, Keys(naming_keys), Keys(point_keys), Keys(points_keys)}) {
        for (const std::string_view key : words) {
            if (same_word(key, written)) return key;
        }
    }
    return {};
}

class Search {
public:
    Search(const Scene& scene, const std::string& name) : scene_(scene), name_(name), folded_(folded(name)) {}

    void visit(const YamlNode& node, const YamlPath& path, std::string_view key) {
        const bool is_point = is_among(key, point_keys) || is_among(key, points_keys);
        const bool in_list = std::holds_alternative<std::size_t>(path.steps.back());
        if (node.is_list() && is_point && (in_list || is_among(key, point_keys))) return;
        if (key == "expand" && !node.is_list() && !in_list) return;
        const bool keys_are_names = Mention{.key = key}.is_key();
        for (std::size_t i = 0; i < node.items.size(); ++i) visit(*node.items[i], path / i, key);
        for (const YamlEntry& entry : node.entries) {
            const std::string& word = entry.key->text;
            if (keys_are_names && means_it(word)) found.push_back({path / word, key});
            visit(*entry.value, path / word, keys_are_names ? "" : naming_key(word));
        }
        if (!node.is_scalar() || key.empty()) return;
        if (key == "after" && node.style == YamlNode::Style::plain &&
            node.text.find_first_not_of("0123456789") == std::string::npos)
            return;
        const std::size_t dot = is_point ? node.text.rfind('.') : std::string::npos;
        if (means_it(node.text)) {
            found.push_back({path, key});
        } else if (dot != std::string::npos && means_it(node.text.substr(0, dot))) {
            found.push_back({path, key, node.text.substr(dot)});
        }
    }

    std::vector<Mention> found;

private:
    /// A name may be written in another letter case, unless that is the name of something else.
    [[nodiscard]] bool means_it(const std::string& word) const {
        const auto has_it = [&](const auto& things) {
            return std::any_of(things.begin(), things.end(), [&](const auto& each) { return each.name == word; });
        };
        return word == name_ || (folded(word) == folded_ && !has_it(scene_.elements) && !has_it(scene_.groups) &&
                                 !has_it(scene_.terrain));
    }

    const Scene& scene_;
    const std::string& name_;
    std::string folded_;
};

std::string renamed(std::string placeholder, const std::string& name, const std::string& new_name) {
    if (placeholder.ends_with(".distance_to." + name)) {
        placeholder.replace(placeholder.size() - name.size(), name.size(), new_name);
    }
    if (placeholder.starts_with(name + '.')) placeholder.replace(0, name.size(), new_name);
    return placeholder;
}

void replace_placeholders(YamlPatch& yaml, const std::string& name,
                          const std::function<std::string(const std::string&)>& words) {
    for (const YamlPath& list : {moves_path, figures_path}) {
        for (std::size_t i = 0; yaml.find(list / i) != nullptr; ++i) {
            const YamlNode* caption = yaml.find(list / i / "caption");
            if (caption == nullptr) continue;
            std::string text = caption->text;
            std::vector<Placeholder> found = find_placeholders(text);
            std::reverse(found.begin(), found.end());
            for (const Placeholder& each : found) {
                if (renamed(each.name, name, "") == each.name) continue;
                text.replace(each.offset, each.size, words(each.name));
            }
            if (text != caption->text) yaml.set(list / i / "caption", yaml_scalar(text));
        }
    }
}

/// The paths of the prose in moves and figures.
void find_prose(const YamlNode& node, const YamlPath& path, std::vector<YamlPath>& found) {
    for (std::size_t i = 0; i < node.items.size(); ++i) find_prose(*node.items[i], path / i, found);
    for (const YamlEntry& entry : node.entries) {
        const std::string& key = entry.key->text;
        const auto is_key = [&](std::string_view each) { return same_word(each, key); };
        constexpr auto prose_keys = word_list("caption", "note", "text", "because");
        if (entry.value->is_scalar() && std::any_of(prose_keys.begin(), prose_keys.end(), is_key))
            found.push_back(path / key);
        find_prose(*entry.value, path / key, found);
    }
}

void rename_in_words(Draft& draft, const std::string& name, const std::string& new_name) {
    YamlPatch& yaml = draft.yaml();
    std::vector<YamlPath> prose;
    for (const YamlPath& list : {moves_path, figures_path}) {
        if (const YamlNode* section = yaml.find(list)) find_prose(*section, list, prose);
    }
    for (const YamlPath& path : prose) {
        const std::string old = yaml.find(path)->text;
        const Reworded words = rename_in_prose(old, name, new_name);
        if (words.text != old) yaml.set(path, yaml_scalar(words.text));
        if (words.doubtful)
            draft.note("A caption still has " + in_quotes(name) + ", which may be an ordinary word there.");
    }
}

}  // namespace

bool Mention::is_anchor() const { return is_among(key, anchor_keys); }

std::optional<YamlPath> Mention::within(std::string_view outer) const {
    YamlPath start;
    for (const YamlPath::Step& step : path.steps) {
        start.steps.push_back(step);
        const auto* word = std::get_if<std::string>(&step);
        if (word != nullptr && start.steps.size() > 2 && same_word(*word, outer)) return start;
    }
    return std::nullopt;
}

std::optional<std::size_t> Mention::move() const {
    if (path.steps[0] != moves_path.steps[0]) return std::nullopt;
    return std::get<std::size_t>(path.steps[1]);
}

std::vector<Mention> mentions_of(const YamlPatch& yaml, const Scene& scene, const std::string& name) {
    Search search(scene, name);
    for (const YamlPath& path : {elements_path, groups_path, moves_path, figures_path}) {
        const YamlNode* section = yaml.find(path);
        if (section == nullptr) continue;
        for (const YamlEntry& entry : section->entries) search.visit(*entry.value, path / entry.key->text, "");
        if (section->is_list()) search.visit(*section, path, "");
    }
    if (const YamlPath crop("crop"); const YamlNode* node = yaml.find(crop)) search.visit(*node, crop, "crop");
    return std::move(search.found);
}

void rename_mentions(Draft& draft, Thing::Kind kind, const std::string& name, const std::string& new_name) {
    std::vector<Mention> mentions = mentions_of(draft.yaml(), draft.scene(), name);
    YamlPatch& yaml = draft.yaml();
    // Last first, so that a key is renamed after what is under it.
    std::reverse(mentions.begin(), mentions.end());
    for (const Mention& each : mentions) {
        if (kind == Thing::Kind::terrain && !each.may_be_terrain()) continue;
        if (each.is_key())
            yaml.rename(each.path, yaml_scalar(new_name));
        else
            yaml.set(each.path, yaml_scalar(new_name + each.suffix));
    }
    rename_in_words(draft, name, new_name);
    replace_placeholders(yaml, name,
                         [&](const std::string& old) { return "{{" + renamed(old, name, new_name) + "}}"; });
}

void settle_in_captions(YamlPatch& yaml, const Scene& scene, const std::string& name) {
    const Outcome outcome = play(scene);
    replace_placeholders(yaml, name,
                         [&](const std::string& old) { return quote(scene, outcome, old, outcome.moves.size()).text; });
}

}  // namespace sponno::editor
