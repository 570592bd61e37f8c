#pragma once

#include "figure/moment.h"

// For this folder only.
namespace sponno {

/// Draws one of an author's own marks, which owe nothing to the rules. Any other kind of `Show` draws nothing.
void draw_annotation(Sketch& sketch, const Moment& moment, const Show& show);

/// An item's own words, with the values that they quote filled in.
std::string words_of(const Moment& moment, const Show& show);

}  // namespace sponno
