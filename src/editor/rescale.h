#pragma once

#include "editor/draft.h"

namespace sponno::editor {

/// Changes the scale, and every length in mm with it, so that the position and the moves stay the same in paces.
/// Bases do not grow in step with a pace, so those that touch are placed by each other first. May throw `Refusal`.
void change_scale(Draft& draft, Scale scale);

}  // namespace sponno::editor
