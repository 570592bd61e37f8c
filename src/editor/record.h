#pragma once

#include "editor/draft.h"

namespace sponno::editor {

/// Changes each `expect` that the engine disagrees with, so that the scene passes its check.
void record_rulings(Draft& draft);

}  // namespace sponno::editor
