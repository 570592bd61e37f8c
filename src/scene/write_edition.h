#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sponno {

/// A built-in edition's file, with its language, its colours and every phrase, for a club to copy from. Nothing if
/// there is none of that name.
std::optional<std::string> write_builtin_edition(std::string_view id);

}  // namespace sponno
