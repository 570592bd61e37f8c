#include "handout/handout.h"

#include <numeric>

#include "handout/plates.h"
#include "handout/typesetter.h"
#include "report/words.h"

namespace sponno {
namespace {

/// The editions that some scenes use, in the order met.
class EditionsUsed {
public:
    void add(const Scene& scene) {
        add(*scene.edition);
        for (const Move& move : scene.moves) add(*move.edition);
    }

    [[nodiscard]] std::string titles() const {
        std::string joined;
        for (const Edition* edition : editions_) joined += (joined.empty() ? "" : ", ") + edition->title;
        return joined;
    }
    [[nodiscard]] const Edition* first() const { return editions_.empty() ? nullptr : editions_[0]; }

private:
    void add(const Edition& edition) {
        const auto same = [&](const Edition* other) { return other->title == edition.title; };
        if (std::none_of(editions_.begin(), editions_.end(), same)) editions_.push_back(&edition);
    }

    std::vector<const Edition*> editions_;
};

Phrase not_judged_note(const Edition& edition) { return {not_judged_words(edition), style::label, style::muted}; }

Slabs scene_on_one_sheet(Plates& plates, const Phrases& heading) {
    std::vector<std::size_t> all(plates.panels().size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<std::size_t> with_moves = all;
    std::erase_if(with_moves, [&](std::size_t index) { return plates.panels()[index].moves.empty(); });
    if (with_moves.empty()) with_moves = all;

    for (int reduction = 1; reduction <= 6; ++reduction) {
        for (const std::vector<std::size_t>* chosen : {&all, &with_moves}) {
            if (std::optional<Slabs> slabs = plates.on_one_sheet(*chosen, heading, reduction)) return std::move(*slabs);
        }
    }
    return plates.flowing(with_moves, heading);
}

}  // namespace

std::string page_handout(const Document& document, Paper paper, bool mark_failures) {
    EditionsUsed editions;
    for_each_block(document.blocks, [&](const Block& block) {
        if (const auto* figure = std::get_if<PlacedFigure>(&block.content)) editions.add(figure->scene->scene);
    });
    const Phrases note = editions.first() ? Phrases{not_judged_note(*editions.first())} : Phrases{};
    Slabs slabs = typeset(document, note, paper, mark_failures);
    return render_pdf(paginate(std::move(slabs), paper, document.title, editions.titles()));
}

std::string scene_handout(const Scene& scene, const Outcome& outcome, Paper paper) {
    Phrases heading{{scene.title, {13, true}}};
    if (!scene.description.empty()) heading.push_back({"\n" + scene.description, {9.5}});
    if (!scene.moves.empty()) {
        heading.push_back({"\n", style::label});
        heading.push_back(not_judged_note(*scene.edition));
    }
    // The ruling on a disputed move is the point of this sheet, so a verdict that was not expected is no fault.
    Plates plates(scene, outcome, paper, false);
    Slabs slabs = scene_on_one_sheet(plates, heading);
    slabs.front().bookmark = Bookmark{scene.title};
    EditionsUsed editions;
    editions.add(scene);
    return render_pdf(paginate(std::move(slabs), paper, scene.title, editions.titles()));
}

}  // namespace sponno
