#include "project/digest.h"

#include <fmt/format.h>

// Compiled in, so that there is one library fewer to load at every start.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "embedded/embedded.h"
#include "yaml/decode.h"

namespace sponno {

std::string digest_of(std::string_view bytes) {
    return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

std::string digest_of_text(std::string_view bytes) {
    const Decoded decoded = decode(bytes);
    return digest_of(decoded.problem.empty() ? decoded.text : bytes);
}

std::string digest_of_builtin_editions() {
    Digest digest;
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path.starts_with("src/") && file.path.ends_with(".yaml")) digest << file.bytes;
    }
    return digest.text();
}

}  // namespace sponno
