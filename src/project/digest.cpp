#include "project/digest.h"

#include <fmt/core.h>

// Compiled in, so that there is one library fewer to load at every start.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "scene/editions.h"
#include "yaml/decode.h"
#include "yaml/packed_yaml.h"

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
    for (const std::string_view id : builtin_edition_ids) {
        const std::span<const PackedNode> nodes = packed_yaml(fmt::format("src/scene/editions/{}.yaml", id));
        if (nodes.empty()) throw std::logic_error(fmt::format("the edition {} is not compiled in", id));
        for (const PackedNode& node : nodes) digest << node.text;
    }
    return digest.text();
}

}  // namespace sponno
