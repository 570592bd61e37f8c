#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/element.h"
#include "model/wording.h"

namespace sponno {

/// What a mark is fixed to: a point of the table, a point that goes with a base, or the whole of a thing.
struct Anchor {
    std::optional<Thing> thing;
    std::optional<Spot> spot;  ///< On a base. Without it: the thing's nearest point for a measure, else its middle.
    /// mm from the spot in the base's own frame (x to its right, y ahead); with no thing, a point of the table.
    Point offset;

    friend bool operator==(const Anchor& a, const Anchor& b) {
        return a.thing == b.thing && a.spot == b.spot && a.offset.x == b.offset.x && a.offset.y == b.offset.y;
    }
};

/// One item of a figure's `show`.
struct Show {
    enum class Kind {
        targets,
        baggage,
        skirmishers,
        gaps,
        measure,
        intent,
        note,
        arrow,
        line,
        area,
        text,
        highlight,
        extend,
        zone,
        range,
        options,
    };

    Kind kind = Kind::gaps;
    ElementId element = 0;        ///< For targets, baggage, skirmishers, intent, extend, zone and options.
    std::vector<Anchor> anchors;  ///< For the other kinds. A note may have none.
    Edge edge = Edge::front;      ///< For extend.
    double range = 0;             ///< mm.
    std::string words;            ///< Of a note or a text; otherwise the item's `label`.
    std::optional<Rgb> colour;
    TextPlace place;
};

/// What is printed with a picture.
enum class Legend { full, verdict, none };
template <>
inline constexpr auto keywords<Legend> = word_list("full", "verdict", "none");

/// The keys that a scene gives for all its figures, and that a figure may give for itself.
struct Presentation {
    std::optional<std::vector<Anchor>> crop;  ///< Empty for the whole table.
    std::optional<Legend> legend;
    std::optional<int> columns;
    std::optional<LengthUnit> units;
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
    Presentation presentation;
};

}  // namespace sponno
