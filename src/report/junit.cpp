#include "report/junit.h"

#include <fmt/format.h>

#include "report/markup.h"
#include "report/words.h"

namespace sponno {
namespace {

std::string counts(const Tally& tally) {
    return fmt::format(R"(tests="{}" failures="{}" errors="{}")", tally.moves + tally.bad_scenes + tally.still_scenes,
                       tally.unexpected_moves, tally.bad_scenes);
}

/// A `failure` or an `error`, if any of the diagnostics is one.
std::string fault(std::string_view tag, std::span<const Diagnostic> diagnostics) {
    for (const Diagnostic& first : diagnostics) {
        if (first.severity != Severity::error) continue;
        return fmt::format(R"(<{0} message="{1}">{2}</{0}>)", tag, escape_markup(first.sentence()),
                           escape_markup(format_diagnostics(diagnostics)));
    }
    return {};
}

std::string test_case(const CheckedScene& checked, std::string_view name, int line, std::string_view content) {
    return fmt::format("    <testcase classname=\"{0}\" name=\"{1}\" file=\"{0}\" line=\"{2}\">{3}</testcase>\n",
                       escape_markup(checked.file), escape_markup(name), line, content);
}

}  // namespace

std::string scene_junit(const CheckedScene& checked) {
    Tally tally;
    tally.add(checked);
    std::string xml = fmt::format("  <testsuite name=\"{}\" {}>\n", escape_markup(checked.file), counts(tally));
    if (tally.bad_scenes + tally.still_scenes > 0) {
        xml += test_case(checked, "the scene can be read", 1, fault("error", checked.diagnostics));
    }
    if (const std::optional<Scene>& scene = checked.scene) {
        for (const MoveOutcome& move : checked.outcome.moves) {
            xml += test_case(checked, fmt::format("move {}: {}", move.entry + 1, scene->elements[move.element].name),
                             scene->moves[move.entry].place.line,
                             fault("failure", mismatch_diagnostics(checked, move)) + "<system-out>" +
                                 escape_markup(verdict_words(*scene, move) + ". " + reason(*scene, move)) +
                                 "</system-out>");
        }
    }
    return xml + "  </testsuite>\n";
}

std::string junit_report(std::span<const std::string> scenes, const Tally& tally) {
    std::string xml =
        fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"sponno\" {}>\n", counts(tally));
    for (const std::string& scene : scenes) xml += scene;
    return xml + "</testsuites>\n";
}

}  // namespace sponno
