#pragma once

#include <string>

#include "model/outcome.h"
#include "model/scene.h"

namespace sponno {

/// The whole reasoning as plain text: each candidate and its distance, each rule applied, each step.
std::string explain(const Scene& scene, const Outcome& outcome);

/// What one element can reach, for a terminal.
std::string explain_options(const Scene& scene, ElementId id, std::span<const ContactOption> options);

}  // namespace sponno
