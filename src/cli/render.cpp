#include "render/render.h"

#include <fmt/format.h>

#include <map>

#include "cli/commands.h"
#include "figure/panels.h"
#include "page/address.h"
#include "page/panel_label.h"
#include "project/jobs.h"
#include "project/scene_file.h"
#include "project/scene_list.h"
#include "report/tally.h"

namespace sponno {
namespace {

/// Where the figures go, and as what.
struct Destination {
    enum class Kind { pipe, file, folder };

    Kind kind = Kind::folder;
    FilePath path;
    std::string type;

    [[nodiscard]] FilePath file_for(const ListedScene& scene) const {
        return kind == Kind::folder ? path / (scene.name + '.' + type) : path;
    }
};

Destination destination_of(const Arguments& arguments) {
    const std::string type = arguments.type.empty() ? "svg" : arguments.type;
    if (arguments.output.empty()) throw UsageError("-o needs a file or a folder");
    if (arguments.output == "-") return {Destination::Kind::pipe, "standard output", type};
    const std::string extension = extension_of(arguments.output);
    if (extension.empty() || real_disk().is_folder(arguments.output)) {
        return {Destination::Kind::folder, arguments.output, type};
    }
    const std::string named = extension.substr(1);
    if (named != "svg" && named != "pdf" && named != "png") {
        throw UsageError(
            fmt::format("cannot draw a {} file; end the name in .svg, .pdf or .png, or in / for a folder", extension));
    }
    if (!arguments.type.empty() && arguments.type != named) {
        throw UsageError(fmt::format("--type {} does not match {}", arguments.type, arguments.output));
    }
    return {Destination::Kind::file, arguments.output, named};
}

void require_own_files(const std::vector<ListedScene>& scenes, const Destination& destination) {
    if (destination.kind != Destination::Kind::folder && scenes.size() > 1) {
        throw UsageError(fmt::format("{} cannot all be drawn to {}; give -o a folder", counted(scenes.size(), "scene"),
                                     destination.path.string()));
    }
    std::map<std::string_view, const ListedScene*> taken;
    for (const ListedScene& scene : scenes) {
        const ListedScene& first = *taken.emplace(scene.name, &scene).first->second;
        if (first.file.lexically_normal() == scene.file.lexically_normal()) continue;
        throw UsageError(fmt::format("{} and {} would both be drawn to {}; rename one", first.file.string(),
                                     scene.file.string(), destination.file_for(scene).string()));
    }
}

/// An option overrides the key of the same name, on the scene and on each of its figures.
void present_as_asked(Scene& scene, const Arguments& arguments) {
    const auto apply = [&](Presentation& presentation) {
        if (!arguments.legend.empty()) presentation.legend = from_keyword<Legend>(arguments.legend);
        if (!arguments.units.empty()) presentation.units = from_keyword<LengthUnit>(arguments.units);
        if (arguments.columns) presentation.columns = arguments.columns;
    };
    apply(scene.presentation);
    for (Figure& figure : scene.figures) apply(figure.presentation);
}

struct Rendered {
    Status status = Status::ok;
    std::vector<Diagnostic> diagnostics;
    bool written = false;
};

Rendered render_scene(const CheckedScene& checked, const Arguments& arguments, const Destination& destination,
                      const FilePath& file) {
    Rendered result{checked.status(), all_diagnostics(checked)};
    const auto fail = [&](std::string message, std::string hint = {}) {
        result.status = Status::bad_input;
        result.diagnostics.push_back(file_error(checked.file, std::move(message), std::move(hint)));
        return result;
    };
    const bool failed = result.status == Status::unexpected;
    if (!checked.scene || result.status == Status::bad_input || (failed && !arguments.force)) return result;
    const Scene& scene = *checked.scene;

    std::optional<std::size_t> panel;
    if (const std::optional<std::string>& label = arguments.figure) {
        panel = find_panel(scene, *label);
        if (!panel) return fail("there is no figure " + in_quotes(*label), panel_hint(scene));
    }
    try {
        const Panels panels(scene, checked.outcome);
        const Drawing drawing = panel ? panels.draw(*panel, {.forced = failed}) : panels.sheet({.forced = failed});
        const std::string bytes =
            destination.type == "svg"
                ? render_svg(drawing, {arguments.lettering == "text" ? Lettering::text : Lettering::outlines})
            : destination.type == "pdf" ? render_pdf(drawing)
                                        : render_png(drawing, arguments.dpi.value_or(default_dpi));
        if (destination.kind == Destination::Kind::pipe) {
            write_standard_output(bytes);
        } else {
            real_disk().write(file, bytes);
        }
    } catch (const DrawingError& error) {
        return fail(error.what());
    } catch (const DiskError& error) {
        return fail(error.what());
    }
    result.written = true;
    return result;
}

}  // namespace

Status run_render(const Arguments& arguments, Console& console) {
    const Destination destination = destination_of(arguments);
    const std::shared_ptr<const Edition> rules = chosen_rules(arguments, console);
    const std::vector<ListedScene> scenes = list_scenes(real_disk(), arguments.paths);
    require_own_files(scenes, destination);

    Status status = Status::ok;
    std::size_t found = 0;
    std::size_t written = 0;
    run_jobs_in_order(scenes.size(), arguments.jobs, [&](std::size_t index) -> Report {
        console.progress(index, scenes.size());
        std::optional<CheckedScene> checked = check_listed(real_disk(), scenes[index], rules, Purpose::to_draw);
        if (!checked) return {};
        if (checked->scene) present_as_asked(*checked->scene, arguments);
        return [&, result = render_scene(*checked, arguments, destination, destination.file_for(scenes[index]))] {
            console.complain(result.diagnostics);
            status = std::max(status, result.status);
            ++found;
            if (result.written) ++written;
        };
    });
    if (found == 0) throw UsageError(only_editions);

    if (destination.kind == Destination::Kind::pipe) return status;
    if (written > 0)
        console.inform(fmt::format("Drew {} in {}.\n", counted(written, "scene"), destination.path.string()));
    if (written < found) {
        console.inform(fmt::format("Left {} undrawn{}.\n", counted(found - written, "scene"),
                                   status == Status::unexpected ? "; --force draws one that fails its check" : ""));
    }
    return status;
}

}  // namespace sponno
