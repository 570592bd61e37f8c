#pragma once

#include <string_view>

namespace sponno {

/// Whether some YAML is an edition of the rules, which may lie among scenes, by the keys at its top level.
bool is_edition(std::string_view bytes);

}  // namespace sponno
