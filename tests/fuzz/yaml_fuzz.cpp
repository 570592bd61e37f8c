#include "fuzz.h"
#include "yaml/yaml_tree.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sponno;
    using namespace sponno::fuzzing;
    const Decoded decoded = decode(as_text(data, size));
    require(is_printable(decoded.text), "decoded text is clean UTF-8");

    const SourceText source("fuzz.yaml", decoded.text);
    Problems problems(source);
    const YamlTree tree = parse_yaml(problems);
    require(tree.root != nullptr || problems.failed(), "there is a tree or an error");
    require_printable(problems.take());
    for (const YamlNode& node : tree.nodes) {
        require(node.span.begin <= node.span.end && node.span.end <= decoded.text.size(), "a span is in the text");
        require(is_printable(node.text), "a scalar is clean UTF-8");
    }
    return 0;
}
