#include "handout/scene_sheets.h"

#include <algorithm>
#include <numeric>

#include "handout/plates.h"
#include "handout/spare_room.h"
#include "report/words.h"

namespace sponno {
namespace {

Phrases scene_heading(const Scene& scene) {
    Phrases heading{{scene.title, {13, true}}};
    if (!scene.description.empty()) heading.push_back({"\n" + scene.description, {9.5}});
    if (!scene.moves.empty()) heading.push_back({"\n" + not_judged_words(scene), style::label, style::muted});
    return heading;
}

std::vector<std::size_t> every_panel(const Panels& panels) {
    std::vector<std::size_t> all(panels.all().size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Slabs scene_on_one_sheet(Plates& plates, const Panels& panels, const Phrases& heading) {
    const std::vector<std::size_t> all = every_panel(panels);
    std::vector<std::size_t> with_moves = all;
    std::erase_if(with_moves, [&](std::size_t index) { return panels.all()[index].moves.empty(); });
    if (with_moves.empty()) with_moves = all;

    for (int reduction = 1; reduction <= 6; ++reduction) {
        if (std::optional<Slabs> slabs = plates.on_one_sheet(all, heading, reduction)) return std::move(*slabs);
        if (std::optional<Slabs> slabs = plates.on_one_sheet(with_moves, heading, reduction)) return std::move(*slabs);
    }
    return plates.flowing(with_moves, heading);
}

PdfDocument sheets_of(const Scene& scene, Slabs slabs, Paper paper) {
    slabs.front().bookmark = Bookmark{scene.title};
    use_spare_room(slabs, paper);
    const Scene* only = &scene;
    return paginate(std::move(slabs), paper, scene.words(), scene.title, edition_titles({&only, 1}));
}

}  // namespace

PdfDocument scene_sheets(const Scene& scene, const Outcome& outcome, Paper paper) {
    const Panels panels(scene, outcome);
    // The ruling on a disputed move is the point of this sheet, so a verdict that was not expected is no fault.
    Plates plates(scene, outcome, panels, paper, false);
    return sheets_of(scene, scene_on_one_sheet(plates, panels, scene_heading(scene)), paper);
}

PdfDocument figure_sheets(const Scene& scene, const Outcome& outcome, const Panels& panels, Paper paper, bool fitted) {
    Plates plates(scene, outcome, panels, paper, !outcome.ok());
    const std::vector<std::size_t> all = every_panel(panels);
    const Phrases heading = scene_heading(scene);
    std::optional<Slabs> slabs = fitted ? plates.fitted(all, heading) : plates.on_one_sheet(all, heading, 1);
    return sheets_of(scene, slabs ? std::move(*slabs) : plates.flowing(all, heading), paper);
}

}  // namespace sponno
