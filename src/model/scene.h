#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/figure.h"
#include "model/move.h"

namespace sponno {

/// A position, one bound of moves, and the panels to draw.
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

    [[nodiscard]] const Wording& words() const { return edition->words; }
    /// Words lengths for this scene's reader. Given a move's own edition, a pace is that edition's.
    [[nodiscard]] Ruler ruler(const Edition& paces) const {
        return {words(), presentation.units.value_or(LengthUnit::mm), units_of(paces, scale, measure).pace};
    }
    [[nodiscard]] Ruler ruler() const { return ruler(*edition); }
    [[nodiscard]] Units units() const { return units_of(*edition, scale, measure); }
    [[nodiscard]] const std::string& name_of(Thing thing) const {
        return thing.is_element() ? elements[thing.index].name : terrain[thing.index].name;
    }
};

}  // namespace sponno
