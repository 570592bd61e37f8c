#pragma once

#include "figure/panels.h"
#include "page/document.h"

namespace sponno {

struct PlayerStep {
    std::string words;
    /// For each base that moves, parted by ";": its index in the overlay, x, y and facing before, x and y after, the
    /// clockwise turn, and the x and y that it turns about, if any. They are in the drawing's mm, with y down.
    /// Several motions of one base follow each other.
    std::string motions;
    /// Numbers the move that it is part of, if that is taken back afterwards: an illegal one, or a what-if.
    std::optional<std::size_t> trial;
    std::optional<ElementId> wrong;    ///< The base that breaks a rule in this step.
    std::optional<ElementId> removes;  ///< A base that is gone after it.
};

/// What templates/site/player.js needs to play a panel's moves.
struct Player {
    std::string overlay;  ///< An SVG to lie over the panel's table, with each base where it stood before the moves.
    std::vector<PlayerStep> steps;
};

/// Empty if nothing moves in that panel. One player on each page must be given the words of the `buttons`.
Player player_of(const PlayedScene& played, const Panels& panels, std::size_t index, const Wording* buttons);

}  // namespace sponno
