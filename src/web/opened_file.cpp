#include "web/opened_file.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "scene/is_edition.h"
#include "scene/load_scene.h"
#include "yaml/yaml_tree.h"

namespace sponno::web {
namespace {

/// By its lines, since the error may be one that leaves no tree.
bool has_a_scene_key(std::string_view text) {
    constexpr auto keys = word_list("title:", "rules:", "elements:", "groups:", "terrain:", "moves:");
    for (std::size_t start = 0; (start = text.find_first_not_of(" \t\n{", start)) != std::string_view::npos;
         start = text.find('\n', start)) {
        const auto starts_line = [&](std::string_view key) { return text.substr(start).starts_with(key); };
        if (std::any_of(keys.begin(), keys.end(), starts_line)) return true;
    }
    return false;
}

}  // namespace

nlohmann::json opened_file(std::string_view bytes) {
    SourceText source;
    if (const auto unreadable = read_source(source, "", bytes, max_file_bytes)) {
        return {{"problem", unreadable->sentence()}};
    }
    const std::string& text = source.text();
    const bool edition = is_edition(text);
    if (text.find_first_not_of(" \t\n") == std::string::npos) return {{"problem", "it is empty"}};
    if (!edition && !has_a_scene_key(text) && !load_scene(text).scene) {
        return {{"problem", "it has no elements, groups, terrain or moves"}};
    }
    return {{"text", text},
            {"isEdition", edition},
            {"warning", source.warnings().empty() ? "" : source.warnings().front().sentence()}};
}

}  // namespace sponno::web
