#pragma once

#include <span>
#include <string>

#include "report/tally.h"

namespace sponno {

/// A scene as a JUnit test suite, with a test case for each move, and one for the file if it is bad or has no moves.
std::string scene_junit(const CheckedScene& checked);

/// The whole report, from each scene's `scene_junit`.
std::string junit_report(std::span<const std::string> scenes, const Tally& tally);

}  // namespace sponno
