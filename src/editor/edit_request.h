#pragma once

#include "editor/draft.h"
#include "editor/request_fields.h"

namespace sponno::editor {

/// Makes the edit that the browser asks for, which its "do" names. Throws `Refusal` if the scene does not allow it.
void apply_edit(Draft& draft, const RequestFields& edit);

}  // namespace sponno::editor
