#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string_view>

#include "yaml/decode.h"
#include "yaml/diagnostic.h"

namespace sponno::fuzzing {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Stops the fuzzer, which then keeps the input.
inline void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "Not so: %s\n", what);
    std::abort();
}

inline void require_printable(std::span<const Diagnostic> diagnostics) {
    require(is_printable(format_diagnostics(diagnostics)), "diagnostics are clean UTF-8");
}

}  // namespace sponno::fuzzing
