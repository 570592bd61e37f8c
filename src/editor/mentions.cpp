#include "editor/mentions.h"

#include <algorithm>

#include "editor/draft.h"
#include "editor/placement_text.h"
#include "report/placeholders.h"
#include "scene/write_scene.h"
#include "solver/play.h"
#include "yaml/suggest.h"

namespace sponno::editor {
namespace {

constexpr auto naming_keys =
    word_list("element", "group", "contract", "target", "ignore", "order", "passes_through", "stopped_by", "ranks",
              "after", "targets", "baggage", "skirmishers", "intent", "on", "measure", "each");

/// The usual spelling of a key under which names are written; or nothing.
std::string_view naming_key(const std::string& written) {
    for (const auto words : {anchor_keys, std::span<const std::string_view>(naming_keys)}) {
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
        for (std::size_t i = 0; i < node.items.size(); ++i) visit(*node.items[i], path / i, key);
        for (const YamlEntry& entry : node.entries) {
            const std::string& word = entry.key->text;
            if (key == "each" && means_it(word)) found.push_back({path / word, key});
            visit(*entry.value, path / word, key == "each" ? "" : naming_key(word));
        }
        if (!node.is_scalar() || key.empty()) return;
        if (key == "after" && node.style == YamlNode::Style::plain &&
            node.text.find_first_not_of("0123456789") == std::string::npos)
            return;
        const std::size_t dot = key == "measure" ? node.text.rfind('.') : std::string::npos;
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

}  // namespace

bool Mention::is_anchor() const { return std::find(anchor_keys.begin(), anchor_keys.end(), key) != anchor_keys.end(); }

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
    return std::move(search.found);
}

void rename_in_captions(YamlPatch& yaml, const std::string& name, const std::string& new_name) {
    replace_placeholders(yaml, name,
                         [&](const std::string& old) { return "{{" + renamed(old, name, new_name) + "}}"; });
}

void settle_in_captions(YamlPatch& yaml, const Scene& scene, const std::string& name) {
    const Outcome outcome = play(scene);
    replace_placeholders(yaml, name,
                         [&](const std::string& old) { return quote(scene, outcome, old, outcome.moves.size()).text; });
}

}  // namespace sponno::editor
