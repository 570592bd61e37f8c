#pragma once

#include <map>
#include <string>
#include <string_view>

// For this folder only.
namespace sponno {

/// Makes an author's words fit for the fonts that there are.
class Characters {
public:
    /// An emoji that has a plain twin becomes that. Any other character that no font has becomes "?".
    std::string for_paper(std::string_view text);

    /// What to tell the author, by each character that became "?".
    std::map<std::string, std::string> missing;
};

}  // namespace sponno
