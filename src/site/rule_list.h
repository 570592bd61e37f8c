#pragma once

#include <string>
#include <vector>

#include "model/edition.h"

namespace sponno {

/// An edition's rules with those of each section together, in the order that the sections are first met.
std::vector<const EditionRule*> rules_by_section(const Edition& edition);

/// What a rule rests on: "page 20", "a ruling" or "recalled, not checked".
std::string source_words(const Edition& edition, const EditionRule& rule);

}  // namespace sponno
