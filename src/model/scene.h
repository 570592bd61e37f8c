#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/figure.h"
#include "model/move.h"
#include "model/rulebook.h"

namespace sponno {

/// A position, its moves, and the panels to draw.
struct Scene {
    int format = 1;
    std::string title;
    std::string description;
    std::shared_ptr<const Edition> edition;
    std::string rules;  ///< The edition as the file names it: an id or a path.
    Scale scale = Scale::mm15;
    Measure measure = Measure::metric;
    std::vector<Element> elements;  ///< With placements resolved, and groups' elements included.
    std::vector<Group> groups;
    std::vector<Terrain> terrain;
    std::vector<Move> moves;
    /// As written; or else the position before and one panel after each move, labelled I, II and so on.
    std::vector<Figure> figures;
    Presentation presentation;
    std::vector<RuleId> waive;

    [[nodiscard]] const Wording& words() const { return edition->words; }
    /// Words lengths for this scene's reader. Given a move's own edition, a pace is that edition's.
    [[nodiscard]] Ruler ruler(const Edition& paces) const {
        return {words(), presentation.units.value_or(LengthUnit::mm), units_of(paces, scale, measure).pace};
    }
    [[nodiscard]] Ruler ruler() const { return ruler(*edition); }
    [[nodiscard]] Units units() const { return units_of(*edition, scale, measure); }
    /// The rules of an edition that came after this scene's format, and so give it no verdicts.
    [[nodiscard]] std::vector<RuleId> too_new(const Edition& rules) const;
    /// Those, and the ones that the scene and the move waive.
    [[nodiscard]] std::vector<RuleId> left_unjudged(const Move& move) const;
    [[nodiscard]] Rulebook rulebook(const Move& move) const;
    /// For a move that names no edition and waives nothing of its own.
    [[nodiscard]] Rulebook rulebook() const { return rulebook({.edition = edition}); }
    [[nodiscard]] const std::string& name_of(Thing thing) const {
        return thing.is_element() ? elements[thing.index].name : terrain[thing.index].name;
    }
};

}  // namespace sponno
