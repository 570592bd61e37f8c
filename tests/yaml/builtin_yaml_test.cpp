#include "yaml/builtin_yaml.h"

#include <catch2/catch.hpp>

#include "embedded/embedded.h"

using namespace sponno;

namespace {

std::string spelled_out(const YamlNode& node) {
    std::string text = std::to_string(static_cast<int>(node.kind)) + std::to_string(static_cast<int>(node.style));
    text += "<" + node.text;
    for (const YamlNode* item : node.items) text += spelled_out(*item);
    for (const YamlEntry& entry : node.entries) text += "\n" + spelled_out(*entry.key) + spelled_out(*entry.value);
    return text + ">";
}

}  // namespace

TEST_CASE("each built-in edition and file of words is in the plain style, and reads as yaml-cpp reads it") {
    int files = 0;
    for (const EmbeddedFile& file : embedded_files()) {
        if (!file.path.starts_with("src/scene/editions/")) continue;
        INFO(file.path);
        const SourceText source("built in", std::string(file.bytes));
        Problems problems(source);
        const YamlTree full = parse_yaml(problems);
        REQUIRE(format_diagnostics(problems.take()).empty());
        const YamlTree plain = read_plain_style(file.bytes).value_or(YamlTree());
        REQUIRE(plain.root != nullptr);
        CHECK(spelled_out(*plain.root) == spelled_out(*full.root));
        ++files;
    }
    CHECK(files > 3);
}

TEST_CASE("what is not in the plain style is left to yaml-cpp") {
    const std::string yaml = GENERATE("a: 'b'", "a:\n  - b", "a: b # c", "a: |\n  b", "a: [b,\n  c]", "a: b\n  c",
                                      "a: \"\\u00e9\"", "a: &x b", "a:", "a: \"b");
    CHECK_FALSE(read_plain_style(yaml));
}
