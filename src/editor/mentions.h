#pragma once

#include "editor/draft.h"

namespace sponno::editor {

/// A place where a scene's text names an element, a group or a piece of terrain, other than where it is declared.
struct Mention {
    YamlPath path;
    std::string_view key;  ///< What it comes under, such as "behind" or "ignore".
    std::string suffix;    ///< What follows the name, such as ".front-left".

    [[nodiscard]] bool is_anchor() const;
    /// Whether the name is written as a key, and not as a value.
    [[nodiscard]] bool is_key() const { return key == "each" || key == "others"; }
    /// Terrain may have the name of a group.
    [[nodiscard]] bool may_be_terrain() const { return key != "group" && !is_anchor(); }
    /// The path as far as the first step that is this key; or nothing.
    [[nodiscard]] std::optional<YamlPath> within(std::string_view outer) const;
    /// The entry of `moves` that it is in; or nothing.
    [[nodiscard]] std::optional<std::size_t> move() const;
};

/// In the order of the text, section by section. `scene` says which names there are.
std::vector<Mention> mentions_of(const YamlPatch& yaml, const Scene& scene, const std::string& name);

/// Renames something wherever it is mentioned: in the words of captions and notes too, and in placeholders such as
/// `{{A.target}}` and `{{B.distance_to.A}}`. Its declaration is left to the caller.
void rename_mentions(Draft& draft, Thing::Kind kind, const std::string& name, const std::string& new_name);

/// Replaces each placeholder that names an element by the words that it stands for now.
void settle_in_captions(YamlPatch& yaml, const Scene& scene, const std::string& name);

}  // namespace sponno::editor
