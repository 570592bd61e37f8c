#include "solver/options.h"
#include "cli/commands.h"
#include "project/scene_file.h"
#include "project/scene_list.h"
#include "report/explain.h"
#include "report/json.h"
#include "yaml/suggest.h"

namespace sponno {

Status run_options(const Arguments& arguments, Console& console) {
    const std::optional<CheckedScene> checked =
        check_listed(real_disk(), {arguments.paths.front()}, chosen_rules(arguments, console));
    if (!checked) throw UsageError(only_editions);
    console.complain(checked->diagnostics);
    if (!checked->scene) return Status::bad_input;

    const Scene& scene = *checked->scene;
    std::vector<std::string> names;
    names.reserve(scene.elements.size());
    for (const Element& element : scene.elements) names.push_back(element.name);
    auto named = std::find(names.begin(), names.end(), arguments.element);
    if (named == names.end()) {
        named = std::find_if(names.begin(), names.end(),
                             [&](const std::string& name) { return same_word(name, arguments.element); });
    }
    if (named == names.end()) {
        throw UsageError(Diagnostic{.message = checked->file + " has no element " + in_quotes(arguments.element),
                                    .hint = did_you_mean(arguments.element, names)}
                             .sentence());
    }
    const auto id = static_cast<ElementId>(named - names.begin());
    const std::vector<ContactOption> options = contact_options(Position(scene), scene.rulebook(), id);
    console.print(arguments.format == "json" ? options_json(scene, id, options) : explain_options(scene, id, options));
    return Status::ok;
}

}  // namespace sponno
