#pragma once

#include <catch2/catch.hpp>
#include <string>

#include "support/scenes.h"

namespace sponno::testing {

/// Two friends in a group, with an enemy before them. It takes six lines, so what a test adds starts on line 7.
inline const std::string small_table = R"(terrain: {wall: {kind: fortification, line: [[200, 0], [280, 0]]}}
groups:
  line: {side: own, type: Wb(F), at: [0, 0], ranks: [[A, B]]}
elements:
  C: {side: own, type: Ps, behind: A}
  X: {side: enemy, type: Bd, at: [0, 60]}
)";

/// Checks that a scene has one error, and that it says `cause`.
inline Diagnostic only_error(const std::string& yaml, const std::string& cause, const LoadOptions& options = {}) {
    const LoadedScene loaded = load_scene(yaml, options);
    INFO(yaml.substr(0, 1000) << '\n' << format_diagnostics(loaded.diagnostics).substr(0, 2000));
    CHECK_FALSE(loaded.scene);
    REQUIRE(loaded.diagnostics.size() == 1);
    CHECK_THAT(loaded.diagnostics[0].sentence(), Catch::Contains(cause));
    return loaded.diagnostics[0];
}

inline void check_pose(const Scene& scene, std::string_view name, Point at, double facing) {
    const Pose& pose = scene.elements[id_of(scene, name)].pose;
    INFO(name);
    CHECK(pose.at.x == Approx(at.x).margin(1e-3));
    CHECK(pose.at.y == Approx(at.y).margin(1e-3));
    CHECK(pose.facing == Approx(facing).margin(1e-3));
}

}  // namespace sponno::testing
