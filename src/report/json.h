#pragma once

#include <span>
#include <string>

#include "report/checked_scene.h"

namespace sponno {

/// One entry of the JSON report's `scenes`, on one line. docs/commands.md lists the fields.
std::string scene_json(const CheckedScene& checked);

/// The whole report, from each scene's `scene_json`.
std::string json_report(std::span<const std::string> scenes, bool ok);

}  // namespace sponno
