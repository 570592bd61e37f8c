#pragma once

#include <span>
#include <string>

#include "report/checked_scene.h"

namespace sponno {

/// One entry of the JSON report's `scenes`, on one line. docs/commands.md lists the fields.
std::string scene_json(const CheckedScene& checked);

/// The whole report, from each scene's `scene_json`.
std::string json_report(std::span<const std::string> scenes, bool ok);

/// What one element can reach, as a document of its own.
std::string options_json(const Scene& scene, ElementId id, std::span<const ContactOption> options);

}  // namespace sponno
