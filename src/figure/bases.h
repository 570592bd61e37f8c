#pragma once

#include <span>
#include <string>
#include <vector>

#include "figure/sketch.h"
#include "model/element.h"
#include "report/words.h"

// For this folder only.
namespace sponno {

enum class Fate {
    stands,
    destroyed,  ///< In this panel, where it is crossed out.
    gone,
};

/// An element as one panel shows it.
struct ShownBase {
    const Element* element = nullptr;
    style::Livery livery;
    Pose pose;
    /// Set if it is only shown there, by a move that was not played.
    std::optional<Verdict> attempt;
    Fate fate = Fate::stands;

    [[nodiscard]] Footprint footprint() const { return element->footprint_at(pose); }
};

/// An element's shown name, fit to stand among other words even if it is written from right to left.
std::string name_in_words(const Element& element);
/// The same, cut short enough to lead a label.
std::string short_name(const Element& element);

/// The middles of a base's edges: the flanks, the front and the rear.
std::vector<Point> edge_anchors(const Footprint& base);

/// Where a base was before it moved, with its name.
void draw_ghost(Sketch& sketch, const ShownBase& base, const Pose& start);
Colour ghost_colour(const ShownBase& base);

/// A base's outline where it does not stand, with its front edge marked and a label.
void draw_outline_of(Sketch& sketch, const Footprint& base, Drawing words);

/// Draws the bases and their lettering. It comes after all lines, so that it can clear them from behind the letters.
void draw_bases(Sketch& sketch, std::span<const ShownBase> bases, const Wording& words);

}  // namespace sponno
