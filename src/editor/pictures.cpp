#include "editor/pictures.h"

#include <algorithm>

#include "report/placeholders.h"
#include "solver/answers.h"

namespace sponno::editor {

void keep_only_move(Scene& scene, Outcome& outcome, std::size_t entry) {
    std::erase_if(scene.figures, [&](const Figure& figure) { return figure.after != entry + 1; });
    std::string& caption = scene.moves[entry].caption;
    if (scene.figures.empty()) scene.figures.push_back({.label = "I", .after = entry + 1, .caption = caption});
    // A caption may quote the other moves, and an intent needs a later one.
    for (Figure& figure : scene.figures) {
        figure.caption = fill_caption(scene, outcome, figure.caption, moves_played(outcome, figure));
        if (figure.show) std::erase_if(*figure.show, [](const Show& show) { return show.kind == Show::Kind::intent; });
    }
    caption = fill_caption(scene, outcome, caption, moves_played(outcome, {.after = entry + 1}));

    scene.elements = elements_after(scene, outcome, moves_played(outcome, {.after = entry}));
    std::erase_if(outcome.moves, [&](const MoveOutcome& move) { return move.entry != entry; });
    for (MoveOutcome& move : outcome.moves) move.bound = 0;
    outcome.last_bound = 0;
    outcome.answers.clear();
    answer_figures(scene, outcome);
}

std::optional<TablePicture> table_picture(Scene scene, const Outcome& outcome, const Showing& showing) {
    const std::optional<std::size_t> entry = showing.entry;
    if (scene.elements.empty() && scene.terrain.empty()) return std::nullopt;
    Figure shown{.label = "I", .after = entry ? *entry + 1 : 0};
    if (!entry) shown.show.emplace();
    const auto written = std::find_if(scene.figures.begin(), scene.figures.end(), [&](const Figure& figure) {
        return figure.after == shown.after && !figure.after_element && figure.show;
    });
    if (written != scene.figures.end()) shown.show = written->show;
    shown.presentation.crop.emplace();
    scene.figures = {shown};

    // The start of a bound has no move to show.
    std::optional<Outcome> bare;
    if (entry && scene.moves[*entry].movers.empty()) keep_only_move(scene, bare.emplace(outcome), *entry);
    const Panels panels(scene, bare ? *bare : outcome, showing.lettering, LeadUp::left_out);
    return TablePicture{panels.picture(0), panels.view()};
}

}  // namespace sponno::editor
