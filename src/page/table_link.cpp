#include "page/table_link.h"

#include <map>

#include "page/address.h"
#include "yaml/decode.h"

namespace sponno {
namespace {

/// Firefox refuses a longer address.
constexpr std::size_t longest_link = 1'000'000;

}  // namespace

std::string table_fragment(std::string_view text, const LoadOptions& options) {
    std::map<std::string, std::string> editions;
    LoadOptions noting = options;
    if (options.read_file) {
        noting.read_file = [&](const std::string& path) {
            FileContents contents = options.read_file(path);
            if (contents.bytes) editions[path] = decode(*contents.bytes).text;
            return contents;
        };
    }
    const LoadedScene loaded = load_scene(text, noting);
    if (!loaded.scene) return "";
    std::string fragment = "#";
    for (const auto& [path, edition] : editions) {
        fragment += "file:" + percent_encoded(path) + '=' + percent_encoded(edition) + '&';
    }
    fragment += "yaml=" + percent_encoded(loaded.source.text());
    return fragment.size() <= longest_link ? fragment : "";
}

}  // namespace sponno
