#include "handout/handout.h"

#include <algorithm>

#include "handout/scene_sheets.h"
#include "handout/spare_room.h"
#include "handout/typesetter.h"
#include "page/site_paths.h"
#include "render/render.h"
#include "report/words.h"

namespace sponno {

Handout page_handout(const Document& document, const HandoutOptions& options) {
    std::vector<const Scene*> scenes;
    for_each_block(document.blocks, [&](const Block& block) {
        if (const auto* figure = std::get_if<PlacedFigure>(&block.content)) scenes.push_back(&figure->scene->scene);
    });
    Phrases note;
    // The oldest format leaves most unjudged. What one scene waives, its own figure says.
    const auto typical = std::min_element(scenes.begin(), scenes.end(), [](const Scene* a, const Scene* b) {
        return std::pair(a->format, a->waive.size()) < std::pair(b->format, b->waive.size());
    });
    if (typical != scenes.end()) note.push_back({not_judged_words(**typical), style::label, style::muted});

    Characters characters;
    Slabs slabs = typeset(document, note, options, characters);
    use_spare_room(slabs, options.paper);
    const bool true_size = std::none_of(slabs.begin(), slabs.end(), [](const Slab& slab) { return slab.reduced; });
    PdfDocument sheets = paginate(std::move(slabs), options.paper, options.words, characters.for_paper(document.title),
                                  edition_titles(scenes));
    sheets.root = site_path::root_of(site_path::handout(document.name));
    sheets.photos = &options.photos;
    return {render_pdf(sheets), sheets.pages.size(), true_size, std::move(characters.missing)};
}

std::string scene_handout(const Scene& scene, const Outcome& outcome, Paper paper) {
    return render_pdf(scene_sheets(scene, outcome, paper));
}

std::string figure_handout(const Scene& scene, const Outcome& outcome, const Panels& panels, Paper paper,
                           HandoutSize size) {
    return render_pdf(figure_sheets(scene, outcome, panels, paper, size == HandoutSize::fit));
}

}  // namespace sponno
