#include "figure/panel_plan.h"

#include <algorithm>
#include <set>

#include "figure/frame.h"
#include "figure/panel_words.h"
#include "report/placeholders.h"

namespace sponno {
namespace {

/// The last entry played, and the moves that led up to it since the panel before, so that no base seems to jump.
std::vector<std::size_t> moves_shown(const Scene& scene, const Outcome& outcome, std::size_t played,
                                     const Panel* previous, LeadUp lead_up) {
    if (played == 0) return {};
    const MoveOutcome& last = outcome.moves[played - 1];
    const bool follows = previous == nullptr || previous->played < played;
    // A series of panels through one group's advance shows each move once.
    const std::size_t earliest = follows && previous != nullptr ? previous->played : 0;

    std::vector<std::size_t> shown;
    std::set<ElementId> movers;
    std::size_t next = played;
    bool all_played = true;
    for (; next > (in_a_body(scene, last) ? 0 : earliest) && outcome.moves[next - 1].entry == last.entry; --next) {
        shown.push_back(next - 1);
        movers.insert(outcome.moves[next - 1].element);
        all_played = all_played && outcome.moves[next - 1].played;
    }
    // Trials would stand in each other's way, so one has its panel to itself and earlier ones are left out.
    for (; lead_up == LeadUp::shown && follows && all_played && next > earliest; --next) {
        const MoveOutcome& move = outcome.moves[next - 1];
        if (!move.played) continue;
        if (move.edition->title != last.edition->title || !movers.insert(move.element).second) break;
        shown.push_back(next - 1);
    }
    std::reverse(shown.begin(), shown.end());
    return shown;
}

/// Leaves out the moves that lead up to a panel's last entry wholly outside its crop.
void keep_to_crop(Panel& panel, const Scene& scene, const Outcome& outcome, std::span<const Anchor> crop) {
    if (crop.empty() || panel.moves.size() < 2) return;
    const Bounds ground = ground_round(moment_of(scene, scene, outcome, panel), crop);
    std::set<std::size_t> seen{outcome.moves[panel.moves.back()].entry};
    for (const std::size_t index : panel.moves) {
        const MoveOutcome& move = outcome.moves[index];
        Bounds swept = bounds_of(scene.elements[move.element].footprint_at(move.path.start).corners());
        swept.add(bounds_of(scene.elements[move.element].footprint_at(move.path.end()).corners()));
        if (swept.meets(ground)) seen.insert(move.entry);
    }
    std::erase_if(panel.moves, [&](std::size_t index) { return !seen.contains(outcome.moves[index].entry); });
}

/// The figure's own caption, or else those of its moves.
std::string written_caption(const Scene& scene, const Outcome& outcome, const Figure& figure, const Panel& panel) {
    const auto entry_of = [&](std::size_t move) { return outcome.moves[move].entry; };
    // A figure that its author gave no caption has that of its last move.
    if (!figure.caption.empty() &&
        (panel.played == 0 || figure.caption != scene.moves[entry_of(panel.played - 1)].caption))
        return figure.caption;
    std::string caption;
    for (std::size_t i = 0; i < panel.moves.size(); ++i) {
        const std::string& own = scene.moves[entry_of(panel.moves[i])].caption;
        if (own.empty() || (i > 0 && entry_of(panel.moves[i]) == entry_of(panel.moves[i - 1]))) continue;
        caption += (caption.empty() ? "" : " ") + own;
    }
    return caption;
}

}  // namespace

Panel plan_panel(const Scene& scene, const Scene& as_shown, const Outcome& outcome, const Figure& figure,
                 const Panel* previous, LeadUp lead_up) {
    Panel panel{.label = figure.label, .played = moves_played(outcome, figure)};
    panel.legend = figure.presentation.legend.value_or(scene.presentation.legend.value_or(Legend::full));
    // At the start of a bound, the moves before it are shown only if no panel has shown them.
    const bool new_bound = figure.after > 0 && scene.moves[figure.after - 1].as<NewBound>() != nullptr;
    if (!new_bound || previous == nullptr || previous->played != panel.played)
        panel.moves = moves_shown(scene, outcome, panel.played, previous, lead_up);
    keep_to_crop(panel, scene, outcome, crop_of(scene, figure));
    const std::string caption = written_caption(scene, outcome, figure, panel);
    panel.caption =
        caption.empty() ? plain_caption(as_shown, outcome, panel) : fill_caption(scene, outcome, caption, panel.played);
    panel.verdicts = verdict_lines(as_shown, outcome, panel);
    panel.reasons = reasons_for(as_shown, outcome, panel);
    return panel;
}

}  // namespace sponno
