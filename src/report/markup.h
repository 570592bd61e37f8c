#pragma once

#include <string>
#include <string_view>

namespace sponno {

/// Any bytes as text for HTML or XML, in content or in a quoted attribute. What XML cannot hold becomes U+FFFD.
std::string escape_markup(std::string_view text);

}  // namespace sponno
