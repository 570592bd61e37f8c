#pragma once

#include <string>
#include <vector>

// Unicode's rules for cutting text, which must be valid UTF-8. Like `shape`, they come from whatever draws the letters.
namespace sponno {

/// What a reader takes for single characters: a letter keeps its accents.
std::vector<std::string> letters_of(const std::string& text);

/// The stretches between which a line may end, in text that has no spaces.
std::vector<std::string> unbreakable_parts(const std::string& text);

}  // namespace sponno
