#pragma once

#include "figure/moment.h"
#include "figure/sketch.h"
#include "model/evidence.h"

// For this folder only. Each of these draws what the solver found, and decides nothing.
namespace sponno {

/// Candidates further off than `reach` are left out.
void draw_targets(Sketch& sketch, const Moment& moment, const TargetChoice& choice, double reach = infinity);
void draw_baggage(Sketch& sketch, const Moment& moment, ElementId mover, const TargetChoice& choice);
void draw_skirmisher_zones(Sketch& sketch, const Moment& moment, const TargetChoice& choice);
/// One that is listed twice is drawn once.
void draw_gaps(Sketch& sketch, const Moment& moment, std::span<const Gap> gaps);
void draw_reductions(Sketch& sketch, const Moment& moment);
void draw_intent(Sketch& sketch, const Moment& moment, const MoveOutcome& move);

}  // namespace sponno
