#include "figure/legend.h"

#include <fmt/core.h>

#include "drawing/shaping.h"
#include "drawing/wrap.h"
#include "report/words.h"

namespace sponno {
namespace {

constexpr std::size_t most_reasons = 8;
constexpr std::size_t most_verdicts = 6;
constexpr std::size_t most_names = 8;
constexpr std::size_t most_steps = 8;
constexpr std::size_t most_described = 30;
constexpr Font caption_font{8.5};
constexpr Font verdict_font{8.5, true};

/// The rule to cite: the one broken, or else the most particular of those applied.
std::optional<RuleId> rule_to_cite(const MoveOutcome& move) {
    if (move.rule) return move.rule;
    for (const RuleId rule :
         {RuleId::spontaneous_corner_contact, RuleId::spontaneous_align, RuleId::spontaneous_deviate,
          RuleId::spontaneous_contact, RuleId::spontaneous_full_distance, RuleId::spontaneous_closest,
          RuleId::gap_straight, RuleId::gap_entry, RuleId::group_shape, RuleId::move_contact, RuleId::move_distance}) {
        if (std::find(move.applied.begin(), move.applied.end(), rule) != move.applied.end()) return rule;
    }
    return move.applied.empty() ? std::nullopt : std::optional(move.applied.front());
}

/// Elements that have the same verdict under the same rule.
struct VerdictLine {
    Verdict verdict = Verdict::legal;
    std::string words;
    std::string reference;
    std::vector<ElementId> elements;
};

std::vector<VerdictLine> verdict_lines(const Outcome& outcome, const Panel& panel) {
    std::vector<VerdictLine> lines;
    for (const std::size_t index : panel.moves) {
        const MoveOutcome& move = outcome.moves[index];
        const std::optional<RuleId> rule = rule_to_cite(move);
        VerdictLine line{move.verdict, verdict_words(move),
                         rule ? rule_reference(*move.edition, *rule) : move.edition->title};
        auto same = std::find_if(lines.begin(), lines.end(), [&](const VerdictLine& other) {
            return other.words == line.words && other.reference == line.reference;
        });
        if (same == lines.end()) same = lines.insert(same, std::move(line));
        same->elements.push_back(move.element);
    }
    std::stable_partition(lines.begin(), lines.end(),
                          [](const VerdictLine& line) { return line.verdict != Verdict::legal; });
    return lines;
}

std::string names_of(const Scene& scene, const std::vector<ElementId>& elements) {
    std::string names;
    for (std::size_t i = 0; i < std::min(elements.size(), most_names); ++i) {
        names += (i > 0 ? ", " : "") + name_in_words(scene.elements[elements[i]]);
    }
    return elements.size() > most_names ? fmt::format("{} and {} more", names, elements.size() - most_names) : names;
}

std::string facing_words(double facing) {
    constexpr std::string_view ways[] = {"up", "right", "down", "left", "up"};
    const long quarter = std::lround(normal_bearing(facing) / 90);
    if (std::abs(turn_between(facing, 90.0 * static_cast<double>(quarter))) < 0.05) return std::string(ways[quarter]);
    return figure_text(facing) + "°";
}

}  // namespace

std::string plain_caption(const Scene& scene, const Outcome& outcome, const Panel& panel) {
    if (panel.moves.empty()) return scene.moves.empty() ? "" : "The position before.";
    const MoveOutcome& first = outcome.moves[panel.moves[0]];
    const Move& entry = scene.moves[first.entry];
    if (entry.contract)
        return "The group forms a column behind " + name_in_words(scene.elements[*entry.contract]) + ".";
    if (panel.moves.size() > 1)
        return in_a_body(scene, first) ? "The group moves as one." : "Each element moves in turn.";

    const std::vector<Step>& steps = first.path.steps;
    std::string words = name_in_words(scene.elements[first.element]) + (steps.empty() ? " stays where it is" : ": ");
    for (std::size_t i = 0; i < std::min(steps.size(), most_steps); ++i)
        words += (i > 0 ? ", " : "") + step_words(steps[i]);
    return words + (steps.size() > most_steps ? ", and so on." : ".");
}

std::vector<std::string> reasons_for(const Scene& scene, const Outcome& outcome, std::span<const std::size_t> moves) {
    std::vector<std::string> reasons;
    if (moves.empty()) return reasons;
    if (in_a_body(scene, outcome.moves[moves[0]]) || moves.size() == 1) {
        // A group has one verdict, and the element that goes furthest comes nearest to changing it.
        const auto nearer = [&](std::size_t a, std::size_t b) {
            return outcome.moves[a].distance < outcome.moves[b].distance - 0.01;
        };
        return {reason(scene, outcome.moves[*std::max_element(moves.begin(), moves.end(), nearer)])};
    }
    std::vector<std::size_t> order(moves.begin(), moves.end());
    if (order.size() > most_reasons) {
        std::stable_partition(order.begin(), order.end(),
                              [&](std::size_t i) { return outcome.moves[i].verdict != Verdict::legal; });
        order.resize(most_reasons / 2);
    }
    for (const std::size_t index : order) {
        const MoveOutcome& move = outcome.moves[index];
        const std::string& name = scene.elements[move.element].name;
        const std::string grounds = reason(scene, move);
        reasons.push_back(grounds.starts_with(name + " ") ? grounds : fmt::format("{}: {}", name, grounds));
    }
    if (order.size() < moves.size())
        reasons.push_back(fmt::format("{} more elements also move.", moves.size() - order.size()));
    return reasons;
}

Drawing set_legend(const Scene& scene, const Outcome& outcome, const Panel& panel, double width,
                   const PanelOptions& options) {
    Drawing legend;
    if (options.words) {
        const bool numbered = scene.figures.size() > 1;
        legend.stack(
            set_paragraph({{numbered ? panel.label + "   " : "", verdict_font}, {panel.caption, caption_font}}, width),
            0.5);
    }
    const std::vector<VerdictLine> lines = verdict_lines(outcome, panel);
    for (std::size_t i = 0; i < std::min(lines.size(), most_verdicts); ++i) {
        const VerdictLine& line = lines[i];
        const bool what_if = scene.moves[outcome.moves[panel.moves[0]].entry].what_if;
        const std::string who = names_of(scene, line.elements) + (what_if ? " (what if)" : "");
        const std::string verdict = who + " – " + line.words;
        const std::string reference = "(" + line.reference + ")";
        const bool one_line = text_width(verdict, verdict_font) + text_width(reference, style::label) + 7 < width;
        const Phrases phrases{{verdict, verdict_font, verdict_colour(line.verdict)},
                              {(one_line ? "  " : "\n") + reference, style::label, style::muted}};
        legend.stack(set_verdict(line.verdict, phrases, width), 0.8);
    }
    if (lines.size() > most_verdicts) {
        const std::string more = fmt::format("and {} more kinds of verdict", lines.size() - most_verdicts);
        legend.stack(set_paragraph({{more, style::label, style::muted}}, width), 0.8);
    }
    if (options.words && options.reasons) {
        for (const std::string& grounds : panel.reasons)
            legend.stack(set_paragraph({{grounds, style::label}}, width), 0.7);
    }
    return legend;
}

Drawing set_scale_bar(const Scene& scene, const Edition& edition, double width, double scale) {
    const double pace = scene.units().pace * scale;
    double paces = 1e5;
    for (const double each : {20000, 10000, 4000, 2000, 1000, 400, 200, 100, 50, 20, 10, 2}) {
        if (paces * pace > std::max(std::min(width * 0.45, 80.0), width * 0.15)) paces = each;
    }
    const double size = paces * pace;
    const int blocks = paces == 50 ? 5 : 10;
    const double em = style::smallest.em();
    const double top = em + 0.2;
    constexpr double thickness = 1.1;

    Drawing bar{width, top + thickness + em + 0.9};
    Shape black{.fill = style::ink};
    for (int i = 0; i < blocks; i += 2)
        black.contours.push_back({rectangle({size * i / blocks, top}, size / blocks, thickness), true});
    bar.add(std::move(black));
    bar.outline(rectangle({0.075, top}, size - 0.15, thickness), {style::ink, 0.15});
    const auto write = [&](const std::string& words, double right, double baseline) {
        bar.add(Text{words,
                     style::smallest,
                     {std::max(right - text_width(words, style::smallest), 0.0), baseline},
                     style::muted});
    };
    const double above = top - 0.8;
    const double below = top + thickness + em;
    write("0", 0, above);
    write(figure_text(paces) + " paces", size, above);
    write("0", 0, below);
    write(figure_text(size / scale) + " mm", size, below);
    write(shortened(edition.title, style::smallest, width - size - 4), width, above);
    write(std::string(keyword(scene.scale)) + " scale", width, below);
    return bar;
}

Drawing set_failure_notice(double width) {
    constexpr double padding = 1.2;
    Drawing words = set_paragraph(
        {{"FAILED ITS CHECK: a verdict is not what this scene expects.", style::strong_label, style::paper}},
        width - 2 * padding);
    Drawing notice{width, words.height + 2 * padding};
    notice.fill(rectangle({}, notice.width, notice.height), style::bad);
    notice.place(std::move(words), {padding, padding});
    return notice;
}

std::string describe(const Moment& moment) {
    const Scene& scene = moment.scene;
    std::string words = moment.panel.caption.empty() ? "" : moment.panel.caption + " ";
    for (std::size_t id = 0; id < std::min(moment.bases.size(), most_described); ++id) {
        const ShownBase& base = moment.bases[id];
        words += fmt::format("{}, {} {}, {} at ({}, {}) facing {}. ", shown_name(*base.element),
                             keyword(base.element->side), base.element->type.text(), base.attempt ? "would be" : "is",
                             figure_text(base.pose.at.x), figure_text(base.pose.at.y), facing_words(base.pose.facing));
    }
    if (moment.bases.size() > most_described)
        words += fmt::format("There are {} more elements. ", moment.bases.size() - most_described);
    for (std::size_t i = 0; i < std::min(scene.terrain.size(), most_described); ++i) {
        words += fmt::format("Terrain: {}, {}. ", scene.terrain[i].name, keyword(scene.terrain[i].kind));
    }
    for (const VerdictLine& line : verdict_lines(moment.outcome, moment.panel)) {
        words += fmt::format("Move of {}. {} ({}). ", names_of(scene, line.elements), line.words, line.reference);
    }
    for (const std::string& grounds : moment.panel.reasons) words += grounds + " ";
    if (words.empty()) return "An empty table.";
    words.pop_back();
    return words;
}

}  // namespace sponno
