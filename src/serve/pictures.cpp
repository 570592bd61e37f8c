#include "serve/pictures.h"

#include <algorithm>

#include "render/render.h"

namespace sponno::serve {

std::optional<TablePicture> table_picture(Scene scene, const Outcome& outcome, const Showing& showing) {
    const std::optional<std::size_t> entry = showing.entry;
    if (scene.elements.empty() && scene.terrain.empty()) return std::nullopt;
    Figure shown{.label = "I", .after = entry ? *entry + 1 : 0};
    if (!entry) shown.show.emplace();
    const auto written = std::find_if(scene.figures.begin(), scene.figures.end(), [&](const Figure& figure) {
        return figure.after == shown.after && !figure.after_element && figure.show;
    });
    if (written != scene.figures.end()) shown.show = written->show;
    scene.figures = {shown};

    const Panels panels(scene, outcome, showing.lettering);
    return TablePicture{panels.picture(0), panels.view()};
}

std::string download_bytes(const Scene& scene, Outcome outcome, Download type, Paper paper) {
    for (MoveOutcome& move : outcome.moves) move.mismatches.clear();
    if (type == Download::handout) return scene_handout(scene, outcome, paper);
    const Drawing sheet = Panels(scene, outcome).sheet();
    return type == Download::svg ? render_svg(sheet) : type == Download::pdf ? render_pdf(sheet) : render_png(sheet);
}

}  // namespace sponno::serve
