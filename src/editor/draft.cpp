#include "editor/draft.h"

#include <algorithm>

#include "editor/placement_text.h"
#include "scene/keys.h"
#include "yaml/suggest.h"

namespace sponno::editor {

std::optional<ElementId> element_named(const Scene& scene, const std::string& name) {
    for (ElementId id = 0; id < scene.elements.size(); ++id) {
        if (scene.elements[id].name == name) return id;
    }
    return std::nullopt;
}

const Group* group_of(const Scene& scene, ElementId element) {
    for (const Group& group : scene.groups) {
        for (const std::vector<ElementId>& rank : group.ranks) {
            if (std::find(rank.begin(), rank.end(), element) != rank.end()) return &group;
        }
    }
    return nullptr;
}

ElementId leader_of(const Scene& scene, ElementId element) {
    const Group* group = group_of(scene, element);
    return group != nullptr ? group->ranks.front().front() : element;
}

YamlPath path_of(const Scene& scene, ElementId element) {
    const Group* group = group_of(scene, element);
    return group != nullptr ? groups_path / group->name : elements_path / scene.elements[element].name;
}

void for_each_declaration(const YamlPatch& yaml, const std::function<void(const YamlPath&, const YamlNode&)>& visit) {
    for (const YamlPath& path : {elements_path, groups_path}) {
        const YamlNode* section = yaml.find(path);
        if (section == nullptr) continue;
        for (const YamlEntry& entry : section->entries) visit(path / entry.key->text, *entry.value);
    }
}

Draft::Draft(std::string_view text, LoadOptions options) : options_(std::move(options)) {
    loads_.push_back(load_scene(text, options_));
    if (!loaded().scene) throw Refusal("The text has an error. Mend the marked line first, or press Undo.");
    yaml_.emplace(loaded().source.text());
    for_each_declaration(yaml(), [&](const YamlPath& path, const YamlNode& node) {
        std::vector<std::string_view> idle = idle_placement_keys(node);
        if (!idle.empty()) overrides_.push_back({path, placement_kind(node), std::move(idle)});
    });
}

/// A patch may have written out a `<<`, and keys that were harmless while merged are errors once written.
void Draft::drop_overridden_placements() {
    for (const auto& [path, kind, idle_keys] : overrides_) {
        const YamlNode* node = yaml().find(path);
        if (node == nullptr || node->find(kind) == nullptr) continue;
        std::vector<std::string_view> written = idle_keys;
        std::erase_if(written, [&](auto key) { return node->entry(key) == nullptr || node->entry(key)->merged; });
        yaml().update(path, {}, written);
    }
}

const Scene& Draft::scene() {
    drop_overridden_placements();
    if (loaded().source.text() != yaml().text()) loads_.push_back(load_scene(yaml().text(), options_));
    for (const Diagnostic& fault : loaded().diagnostics) {
        if (fault.severity == Severity::error) throw Refusal("That cannot be done: " + fault.message + '.');
    }
    return loaded().scene.value();
}

ElementId Draft::element(const std::string& name) {
    if (const std::optional<ElementId> id = element_named(scene(), name)) return *id;
    throw Refusal("There is no base called " + in_quotes(name) + '.');
}

bool Draft::is_taken(const std::string& name) {
    const auto has_it = [wanted = folded(name)](const auto& things) {
        return std::any_of(things.begin(), things.end(), [&](const auto& each) { return folded(each.name) == wanted; });
    };
    return has_it(scene().elements) || has_it(scene().groups) || has_it(scene().terrain);
}

void Draft::check_new_name(const std::string& name, const std::string& new_name) {
    if (new_name.empty()) throw Refusal("It needs a name.");
    if (is_taken(new_name) && folded(new_name) != folded(name))
        throw Refusal("Something else is already called " + in_quotes(new_name) + '.');
}

void Draft::note(const std::string& sentence) {
    if (notice.find(sentence) == std::string::npos) notice += (notice.empty() ? "" : " ") + sentence;
}

YamlPath Draft::section(const YamlPath& path) {
    const auto& order = keys::scene;
    if (yaml().find(path) == nullptr) {
        const std::string& key = std::get<std::string>(path.steps.front());
        yaml().add({}, {key, "~"}, {std::find(order.begin(), order.end(), key), order.end()});
    }
    return path;
}

void Draft::remove(const YamlPath& path) {
    yaml().remove(path);
    remove_if_empty(path.parent());
}

void Draft::remove_if_empty(const YamlPath& path) {
    const YamlNode* rest = yaml().find(path);
    if (rest == nullptr || path.steps.empty() || !rest->items.empty() || !rest->entries.empty()) return;
    if (const auto* key = std::get_if<std::string>(&path.steps.back()))
        yaml().update(path.parent(), {}, word_list(*key));
}

}  // namespace sponno::editor
