#pragma once

#include <string>
#include <string_view>

// For this folder only.
namespace sponno {

struct FontName {
    std::string_view family;
    bool bold = false;
    bool italic = false;
};

/// Where that font is installed, or empty. Of several copies it is the first by path.
std::string font_file(const FontName& name);

}  // namespace sponno
