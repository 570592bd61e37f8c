#pragma once

#include "model/edition.h"
#include "yaml/yaml_tree.h"

namespace sponno {

/// The edition that a file describes. `base` is what its `extends` names, or null if it stands alone and so must
/// give every figure. The result is of use only if nothing was reported.
/// One that extends nothing takes its rules from `builtin`, which is null only while that is itself being read.
Edition read_edition(const YamlNode& root, const Edition* base, const Edition* builtin, Problems& problems);

}  // namespace sponno
