#pragma once

#include "editor/company.h"
#include "editor/measuring.h"
#include "editor/snap.h"

// Edits to where bases stand in the position before. A base takes its declared group along, and any friends that are
// placed by it; enemies stay where they are. Each may throw `Refusal`.
namespace sponno::editor {

void place_base(Draft& draft, const Company& company, const Grip& grip);

/// About its centre.
void turn_base(Draft& draft, const Company& company, double degrees);

/// `by` is in the base's own frame. A placement by another base stays one.
void nudge_base(Draft& draft, const Company& company, Point by);

/// Changes one part of a base's measurement from a neighbour, and places it by that neighbour.
void measure_base(Draft& draft, const Company& company, const std::string& neighbour, Measurement::Part part,
                  const std::string& typed);

}  // namespace sponno::editor
