#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/move.h"

namespace sponno {

/// One item of a figure's `show`.
struct Show {
    enum class Kind { targets, baggage, skirmishers, gaps, measure, intent, note };
    /// One end of a measurement: a spot on a base, or else whichever point of the thing is nearest.
    struct End {
        Thing thing;
        std::optional<Spot> spot;
    };

    Kind kind = Kind::gaps;
    ElementId element = 0;    ///< For targets, baggage, skirmishers and intent.
    std::array<End, 2> ends;  ///< For measure.
    std::string note;
    std::optional<Thing> on;  ///< What a note points at.
    TextPlace place;
};

/// One panel.
struct Figure {
    std::string label;      ///< Never empty, and unique in its scene.
    std::size_t after = 0;  ///< How many entries of `moves` have been played.
    /// With this, entry `after` (counted from 1) is played only until this element has moved.
    std::optional<ElementId> after_element;
    std::string caption;                    ///< May hold placeholders such as {{A.target}}.
    std::optional<std::vector<Show>> show;  ///< Absent: the evidence for the rules that the solver applied.
    TextPlace place;
    TextPlace caption_place;
};

/// A position, one bound of moves, and the panels to draw.
struct Scene {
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

    [[nodiscard]] Units units() const { return units_of(*edition, scale, measure); }
    [[nodiscard]] const std::string& name_of(Thing thing) const {
        return thing.is_element() ? elements[thing.index].name : terrain[thing.index].name;
    }
};

}  // namespace sponno
