#pragma once

#include <span>
#include <string>

#include "yaml/diagnostic.h"

namespace sponno {

/// A line for each diagnostic that GitHub Actions shows on that line of the file.
std::string github_annotations(std::span<const Diagnostic> diagnostics);

}  // namespace sponno
