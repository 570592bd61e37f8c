#include "report/plain.h"

#include <fmt/format.h>

#include "report/words.h"

namespace sponno {
namespace {

std::string badge(Status status, bool colour) {
    const std::string_view word = status == Status::ok ? "ok   " : status == Status::unexpected ? "FAIL " : "ERROR";
    if (!colour) return std::string(word);
    return fmt::format("\x1b[{}m{}\x1b[0m", status == Status::ok ? "32" : "1;31", word);
}

std::string move_line(const Scene& scene, const MoveOutcome& move) {
    std::string line = fmt::format("        {}: {}", scene.elements[move.element].name, keyword(move.verdict));
    if (move.verdict != Verdict::legal && in_a_body(scene, move)) line += " with its group";
    if (is_overruled(scene, move)) {
        line += " by the umpire's ruling";
    } else if (move.rule) {
        line += fmt::format(" ({})", rule_reference(*move.edition, *move.rule));
    }
    if (const std::optional<ElementId> target = move.target()) line += ", target " + scene.elements[*target].name;
    if (move.tie_unchosen) line += " (the first listed of a tie)";
    line += ", " + distance_words(scene, move);
    if (!move.ok()) return line + ", NOT as expected\n";
    return line + (move.verdict == Verdict::legal ? "\n" : ", as expected\n");
}

}  // namespace

std::string scene_lines(const CheckedScene& checked, bool colour) {
    std::string lines = fmt::format("{} {}\n", badge(checked.status(), colour), checked.file);
    if (checked.scene) {
        for (const MoveOutcome& move : checked.outcome.moves) lines += move_line(*checked.scene, move);
    }
    return lines;
}

std::string tally_line(const Tally& tally) {
    std::string findings;
    if (tally.unexpected_moves > 0) findings = counted(tally.unexpected_moves, "move") + " not as expected";
    if (tally.bad_scenes > 0) {
        findings += (findings.empty() ? "" : ", ") + counted(tally.bad_scenes, "scene") + " with errors";
    }
    std::string text = fmt::format("{}, {}: {}.\n", counted(tally.scenes, "scene"), counted(tally.moves, "move"),
                                   findings.empty() ? "all as expected" : findings);
    if (tally.ruled_moves == 0) return text;
    text += fmt::format("The umpire rules on {}, and sponno differs on {}\n", counted(tally.ruled_moves, "move"),
                        tally.disagreements.empty() ? "none." : std::to_string(tally.disagreements.size()) + ':');
    for (const std::string& line : tally.disagreements) text += "  " + line + '\n';
    return text;
}

}  // namespace sponno
