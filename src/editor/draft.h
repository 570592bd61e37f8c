#pragma once

#include <deque>
#include <optional>

#include "editor/request_error.h"
#include "editor/yaml_patch.h"
#include "scene/load_scene.h"

namespace sponno::editor {

inline const YamlPath elements_path("elements");
inline const YamlPath groups_path("groups");
inline const YamlPath terrain_path("terrain");
inline const YamlPath moves_path("moves");
inline const YamlPath figures_path("figures");

std::optional<ElementId> element_named(const Scene& scene, const std::string& name);

/// The group that declares an element; or null.
const Group* group_of(const Scene& scene, ElementId element);

/// The element that places its group; or itself, if it is in none.
ElementId leader_of(const Scene& scene, ElementId element);

/// Where an element is declared: its own entry, or its group's.
YamlPath path_of(const Scene& scene, ElementId element);

/// Calls `visit` on each entry of `elements` and of `groups`.
void for_each_declaration(const YamlPatch& yaml, const std::function<void(const YamlPath&, const YamlNode&)>& visit);

/// A scene's text in the middle of an edit, with the scene that it describes.
class Draft {
public:
    /// Refuses a text that has an error.
    Draft(std::string_view text, LoadOptions options);

    /// What the text describes now; an error is a `Refusal`. Each scene returned lasts as long as the draft.
    const Scene& scene();
    /// The loader's findings for the last `scene()`.
    [[nodiscard]] const LoadedScene& loaded() const { return loads_.back(); }

    ElementId element(const std::string& name);
    /// Whether an element, a group or a piece of terrain has this name, or one that differs only in case.
    bool is_taken(const std::string& name);

    /// Refuses a new name for something that is empty or is another's.
    void check_new_name(const std::string& name, const std::string& new_name);

    /// The path of a key at the top level, which is added in its usual place if it is not there.
    YamlPath section(const YamlPath& path);
    /// Removes an entry or an item, and the key that it was under if that leaves it empty.
    void remove(const YamlPath& path);
    void remove_if_empty(const YamlPath& path);

    YamlPatch& yaml() { return *yaml_; }

    std::string notice;                 ///< What else had to change, for the user.
    std::optional<Thing::Kind> chosen;  ///< With `chosen_name`: what the editor should select.
    std::string chosen_name;
    std::optional<std::size_t> move;  ///< The move in the picture; absent for the position before.

    /// Adds a sentence to the notice, once.
    void note(const std::string& sentence);

    void choose(Thing::Kind kind, std::string name) {
        chosen = kind;
        chosen_name = std::move(name);
    }

private:
    /// A declaration whose own placement overrides one that `<<` brings in.
    struct Override {
        YamlPath path;
        std::string_view kind;
        std::vector<std::string_view> idle_keys;
    };

    void drop_overridden_placements();

    std::vector<Override> overrides_;
    LoadOptions options_;
    std::deque<LoadedScene> loads_;
    std::optional<YamlPatch> yaml_;
};

}  // namespace sponno::editor
