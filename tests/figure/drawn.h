#pragma once

#include "figure/panels.h"
#include "solver/play.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace sponno::testing {

/// A scene, played and laid out.
struct Drawn {
    explicit Drawn(std::string_view yaml) : scene(scene_from(yaml)), outcome(play(scene)), panels(scene, outcome) {}

    /// The words on and below a panel's picture, without its caption and reasons.
    [[nodiscard]] std::string words(std::size_t panel) const { return words_of(panels.draw(panel, {.words = false})); }

    Scene scene;
    Outcome outcome;
    Panels panels;
};

}  // namespace sponno::testing
