#include "report/checked_scene.h"

#include <fmt/format.h>

#include <set>

#include "report/placeholders.h"
#include "report/words.h"
#include "solver/play.h"

namespace sponno {
namespace {

/// For moves that a rule newer than the scene's format would forbid.
void add_warnings(CheckedScene& checked) {
    const Scene& scene = *checked.scene;
    for (const MoveOutcome& move : checked.outcome.moves) {
        for (const Breach& breach : move.warnings) {
            const int format = move.edition->rule(breach.rule).from_format;
            Diagnostic warning = checked.source.error_at(
                scene.moves[move.entry].place,
                fmt::format("{} would break {}, which a scene of format {} does not judge",
                            scene.elements[breach.element].name, keyword(breach.rule), scene.format),
                fmt::format("write format: {} at the top to have it judged, or waive: [{}] to leave it out", format,
                            keyword(breach.rule)));
            warning.severity = Severity::warning;
            checked.diagnostics.push_back(std::move(warning));
        }
    }
}

}  // namespace

CheckedScene check_scene(std::string_view bytes, const LoadOptions& options) {
    return check_loaded(options.name, load_scene(bytes, options));
}

CheckedScene check_loaded(std::string file, LoadedScene loaded) {
    CheckedScene checked{
        std::move(file), std::move(loaded.diagnostics), std::move(loaded.scene), {}, std::move(loaded.source)};
    if (!checked.scene) return checked;
    checked.outcome = play(*checked.scene);
    add_warnings(checked);
    for (CaptionProblem& problem : caption_problems(*checked.scene, checked.outcome)) {
        checked.diagnostics.push_back(checked.source.error_at(problem.place, std::move(problem.message)));
    }
    return checked;
}

std::vector<Diagnostic> mismatch_diagnostics(const CheckedScene& checked, const MoveOutcome& move) {
    std::vector<Diagnostic> diagnostics;
    if (!checked.scene) return diagnostics;
    const Move& entry = checked.scene->moves[move.entry];
    const std::string& name = checked.scene->elements[move.element].name;
    const bool shared = in_a_body(*checked.scene, move) && !entry.expect_each.contains(move.element);
    const std::string who = shared ? entry.group.value_or(name) : name;
    for (const Mismatch& mismatch : move.mismatches) {
        diagnostics.push_back(checked.source.error_at(
            mismatch.place,
            fmt::format("{}: expected {} {}, but found {}", who, mismatch.field, mismatch.expected, mismatch.found),
            diagnostics.empty() ? reason(*checked.scene, move) : ""));
    }
    return diagnostics;
}

std::vector<Diagnostic> all_diagnostics(const CheckedScene& checked) {
    std::vector<Diagnostic> diagnostics = checked.diagnostics;
    std::set<std::pair<std::size_t, std::string>> said;
    for (const MoveOutcome& move : checked.outcome.moves) {
        for (Diagnostic& each : mismatch_diagnostics(checked, move)) {
            if (said.emplace(move.entry, each.message).second) diagnostics.push_back(std::move(each));
        }
    }
    return diagnostics;
}

}  // namespace sponno
