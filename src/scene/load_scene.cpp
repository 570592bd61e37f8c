#include "scene/load_scene.h"

#include "scene/keys.h"
#include "scene/read_rules.h"
#include "scene/scene_reader.h"

namespace sponno {
namespace {

constexpr int newest_scene_format = 2;

std::string stem_of(std::string_view path) {
    const std::string_view file = path.substr(path.rfind('/') + 1);
    return std::string(file.substr(0, file.rfind('.')));
}

void read_settings(SceneReader& reader, const Fields& top, const LoadOptions& options) {
    Problems& problems = reader.problems;
    Scene& scene = reader.scene;
    if (const YamlNode* format = top["format"])
        scene.format = static_cast<int>(parse_number(trimmed(format->text)).value.value_or(1));
    scene.title = read_text(top["title"], problems).value_or("");
    if (scene.title.empty()) scene.title = stem_of(options.name);
    scene.description = read_text(top["description"], problems).value_or("");
    scene.scale = read_keyword<Scale>(top["scale"], "scale", problems).value_or(Scale::mm15);
    scene.measure = read_keyword<Measure>(top["measure"], "measure", problems).value_or(Measure::metric);

    const YamlNode* rules = options.rules ? nullptr : top["rules"];
    scene.edition = options.rules ? options.rules : reader.edition(rules);
    reader.edition_failed = rules != nullptr && !scene.edition;
    if (!scene.edition) scene.edition = builtin_edition(default_edition_id);
    scene.rules = rules != nullptr && !builtin_edition(rules->text) ? trimmed(rules->text) : scene.edition->id;
    scene.waive = read_rule_ids(top["waive"], problems);
    reader.units = scene.units();
}

std::optional<Scene> read_scene(const YamlNode& root, const LoadOptions& options, Problems& problems) {
    if (!format_is_readable(root, problems, newest_scene_format)) return std::nullopt;
    // Not an error, because that is how a new scene starts; but a file that has lost its text should not pass
    // unremarked.
    if (root.is_null()) problems.warning({}, "this scene is empty");
    const YamlNode empty{.kind = YamlNode::Kind::map};
    const Fields top(root.is_null() ? empty : root, "a scene", keys::scene, problems, Fields::Level::top);
    SceneReader reader(problems, options);
    read_settings(reader, top, options);
    read_terrain(reader, top["terrain"]);
    const auto starts = read_elements(reader, top);
    if (!starts) return std::nullopt;
    place_elements(reader, *starts);
    read_moves(reader, top["moves"]);
    reader.scene.presentation = read_presentation(reader, top);
    read_figures(reader, top);
    if (problems.failed()) return std::nullopt;
    return std::move(reader.scene);
}

}  // namespace

LoadedScene load_scene(std::string_view bytes, const LoadOptions& options) {
    LoadedScene loaded;
    if (auto unreadable = read_source(loaded.source, options.name, bytes, max_file_bytes, options.line_offset)) {
        loaded.diagnostics.push_back(std::move(*unreadable));
        return loaded;
    }
    Problems problems(loaded.source);
    problems.add(loaded.source.warnings());
    const YamlTree tree = parse_yaml(problems);
    if (tree.root != nullptr) loaded.scene = read_scene(*tree.root, options, problems);
    loaded.diagnostics = problems.take();
    return loaded;
}

}  // namespace sponno
