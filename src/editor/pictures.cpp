#include "editor/pictures.h"

#include <algorithm>

namespace sponno::editor {

std::vector<Figure> figures_of(const Scene& scene, std::size_t entry) {
    std::vector<Figure> figures = scene.figures;
    std::erase_if(figures, [&](const Figure& figure) { return figure.after != entry + 1; });
    if (figures.empty()) figures.push_back({.label = "I", .after = entry + 1, .caption = scene.moves[entry].caption});
    return figures;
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

    const Panels panels(scene, outcome, showing.lettering);
    return TablePicture{panels.picture(0), panels.view()};
}

}  // namespace sponno::editor
