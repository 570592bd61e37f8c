#pragma once

#include <string>
#include <vector>

#include "model/edition.h"

namespace sponno {

/// An edition's rules with those of each section together, in the order that the sections are first met.
std::vector<const EditionRule*> rules_by_section(const Edition& edition);

}  // namespace sponno
