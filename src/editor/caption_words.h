#pragma once

#include <string>

namespace sponno::editor {

struct Reworded {
    std::string text;
    bool doubtful = false;  ///< Whether a word was left that may or may not be the name, such as "A" in "A long way".
};

/// Renames a base wherever its name is a whole word of some prose. Placeholders are left alone.
Reworded rename_in_prose(const std::string& text, const std::string& name, const std::string& new_name);

}  // namespace sponno::editor
