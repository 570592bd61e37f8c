#pragma once

#include "figure/moment.h"
#include "figure/sketch.h"
#include "model/evidence.h"

// For this folder only. Each of these draws what the solver found, and decides nothing.
namespace sponno {

struct MetPatch {
    const Patch* patch = nullptr;
    const Edition* edition = nullptr;  ///< That words it.
};

/// Candidates further off than `reach` are left out.
void draw_targets(Sketch& sketch, const Moment& moment, const TargetChoice& choice, double reach = infinity);
void draw_baggage(Sketch& sketch, const Moment& moment, ElementId mover, const TargetChoice& choice);
void draw_skirmisher_zones(Sketch& sketch, const Moment& moment, const TargetChoice& choice);
/// Ground that a rule marks out. One that is listed twice is drawn once.
void draw_patches(Sketch& sketch, const Moment& moment, std::span<const MetPatch> patches);
/// `asked` may give it a colour and a label.
void draw_zone(Sketch& sketch, const Moment& moment, const MetPatch& zone, const Show& asked = {});
void draw_options(Sketch& sketch, const Moment& moment, ElementId mover, std::span<const ContactOption> options);
void draw_reductions(Sketch& sketch, const Moment& moment);
void draw_intent(Sketch& sketch, const Moment& moment, const MoveOutcome& move);

}  // namespace sponno
