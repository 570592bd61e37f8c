#include "report/explain.h"

#include <fmt/format.h>

#include "report/tally.h"
#include "report/words.h"

namespace sponno {
namespace {

std::string pose_words(const Pose& pose) {
    return fmt::format("at [{}, {}], facing {}", figure_text(pose.at.x), figure_text(pose.at.y),
                       figure_text(normal_bearing(std::round(pose.facing * 10) / 10)));
}

std::string heading_of(const Scene& scene, const MoveOutcome& move) {
    const Move& entry = scene.moves[move.entry];
    const Element& mover = scene.elements[move.element];
    std::string text = fmt::format("Move {}: {}, {}", move.entry + 1, mover.name, mover.type.text());
    if (entry.group) text += ", of the group " + *entry.group;
    if (entry.spontaneous())
        text += entry.to || entry.path ? ", a drawn spontaneous advance" : ", a spontaneous advance";
    if (const auto* outcome = entry.as<OutcomeMove>()) text += fmt::format(", outcome: {}", keyword(outcome->outcome));
    if (entry.what_if) text += " (what if)";
    if (move.edition != scene.edition) text += ", under " + move.edition->title;
    return text + '\n';
}

std::string candidates_of(const Scene& scene, const TargetChoice& choice) {
    std::string text;
    if (const auto& route = choice.baggage) {
        std::vector<std::string> blockers;
        for (const ElementId id : route->blockers) blockers.push_back(scene.elements[id].name);
        text += fmt::format("  Nearest baggage: {}, {} centre to centre; {}.\n", scene.elements[route->baggage].name,
                            scene.ruler().length(route->route.length()),
                            !route->visible    ? "not visible"
                            : blockers.empty() ? "the route is clear"
                                               : "near the route: " + scene.words().list(blockers));
    }
    if (!choice.candidates.empty()) text += "  Enemy, measured between the furthest front corners:\n";
    for (const Candidate& candidate : choice.candidates) {
        const Element& enemy = scene.elements[candidate.element];
        const std::string remark =
            candidate.element == choice.target ? "the target" : ignored_words(scene.words(), candidate.ignored);
        text += fmt::format("    {:>10}  {}, {}{}{}\n", scene.ruler().length(candidate.distance()), enemy.name,
                            enemy.type.text(), remark.empty() ? "" : ": ", remark);
    }
    return text;
}

std::string steps_of(const Ruler& ruler, const Path& path, const char* title) {
    if (path.steps.empty()) return fmt::format("  {}: it stays {}.\n", title, pose_words(path.start));
    std::string text = fmt::format("  {}, from {}:\n", title, pose_words(path.start).substr(3));
    for (std::size_t i = 0; i < path.steps.size(); ++i)
        text += fmt::format("    {}. {}\n", i + 1, step_words(ruler, path.steps[i]));
    return text + fmt::format("    It ends {}.\n", pose_words(path.end()));
}

std::string rules_of(const MoveOutcome& move) {
    std::string text = move.applied.empty() ? "" : "  Rules applied:\n";
    for (const RuleId rule : move.applied) {
        const bool broken = std::any_of(move.breaches.begin(), move.breaches.end(),
                                        [&](const Breach& breach) { return breach.rule == rule; });
        text += fmt::format("    {} ({}){}\n", move.edition->rule(rule).title, rule_reference(*move.edition, rule),
                            broken ? ": BROKEN" : "");
    }
    return text;
}

std::string explain_move(const Scene& scene, const MoveOutcome& move) {
    const Ruler ruler = scene.ruler(*move.edition);
    std::string text = heading_of(scene, move);
    text += fmt::format("  {}.\n  {}\n", verdict_words(scene, move), reason(scene, move));
    if (move.choice) text += candidates_of(scene, *move.choice);
    text += steps_of(ruler, move.path,
                     move.breaches.empty() && move.verdict != Verdict::undecided ? "Steps" : "Steps attempted");
    for (const Effect& effect : move.effects) {
        text += fmt::format("  {}: {}{}.\n", scene.elements[effect.element].name, keyword(effect.cause),
                            effect.path.steps.empty() ? "" : ", and ends " + pose_words(effect.path.end()));
    }
    if (move.proper_path) text += steps_of(ruler, *move.proper_path, "What it should do");
    text += fmt::format("  Distance: {} ({}).\n", distance_words(scene, move), allowance_words(scene, move));
    text += rules_of(move);
    if (move.proof == Proof::search && move.solver_verdict != Verdict::undecided) {
        text += fmt::format("  That no {} exists is the result of a search, to {} mm.\n",
                            move.solver_verdict == Verdict::legal ? "way into contact" : "legal way",
                            figure_text(move.resolution));
    }
    for (const Mismatch& mismatch : move.mismatches) {
        text += fmt::format("  NOT AS EXPECTED (line {}): {} should be {}, and is {}.\n", mismatch.place.line,
                            mismatch.field, mismatch.expected, mismatch.found);
    }
    return text;
}

}  // namespace

std::string explain_options(const Scene& scene, ElementId id, std::span<const ContactOption> options) {
    const Element& mover = scene.elements[id];
    std::string text = fmt::format("{}, {}, is near enough by the ruler to {}{}\n", mover.name, mover.type.text(),
                                   options.empty() ? "no enemy edge" : counted(options.size(), "enemy edge"),
                                   options.empty() ? '.' : ':');
    for (const auto& [enemy, edge, move] : options) {
        text += fmt::format("\n{}'s {}. {}, {}.\n", scene.elements[enemy].name, edge_words(scene.words(), edge),
                            verdict_words(scene, move), distance_words(scene, move));
        if (move.verdict == Verdict::legal) {
            text += steps_of(scene.ruler(), move.path, "Steps");
        } else {
            text += fmt::format("  {}{}\n", reason(scene, move),
                                move.rule ? " (" + rule_reference(*move.edition, *move.rule) + ")" : "");
        }
    }
    const std::string limits = not_judged_words(scene);
    return limits.empty() ? text : text + '\n' + limits + '\n';
}

std::string explain(const Scene& scene, const Outcome& outcome) {
    const Units units = scene.units();
    std::string text =
        fmt::format("{}\n{}, {} scale: a base is {} mm wide and 50p is {} mm.\n", scene.title, scene.edition->title,
                    keyword(scene.scale), figure_text(units.base_width), figure_text(50 * units.pace));
    if (!scene.edition->note.empty()) text += scene.edition->note + '\n';
    if (outcome.moves.empty()) return text + "\nThe scene has no moves to judge.\n";
    std::size_t bound = 0;
    for (const MoveOutcome& move : outcome.moves) {
        if (move.bound != bound) text += fmt::format("\nBound {}\n", move.bound + 1);
        bound = move.bound;
        text += '\n' + explain_move(scene, move);
    }
    const std::string limits = not_judged_words(scene);
    return limits.empty() ? text : text + '\n' + limits + '\n';
}

}  // namespace sponno
