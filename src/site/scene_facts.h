#pragma once

#include <string>
#include <vector>

#include "model/outcome.h"
#include "model/scene.h"

namespace sponno {

struct RuleShown {
    RuleId rule = rule::move_once;
    bool broken = false;
    std::string label;  ///< Of the first panel that shows it; empty if none does.
};

/// What the indexes say of a scene: little enough to remember from one build to the next.
struct SceneFacts {
    std::string title;
    std::string edition;  ///< A built-in id, or a path from the top of the source folder.
    std::vector<RuleShown> rules;
};

/// Each rule that a scene applies or breaks, once, in the order of their ids.
std::vector<RuleShown> rules_shown(const Scene& scene, const Outcome& outcome);

}  // namespace sponno
