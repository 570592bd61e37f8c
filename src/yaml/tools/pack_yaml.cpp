// A step of the build: `pack_yaml PATH < PATH` prints the part of `packed_yaml` for one file. See packed_yaml.h.

#include <fmt/core.h>

#include <iostream>
#include <sstream>

#include "yaml/yaml_tree.h"

namespace {

using namespace sponno;

void write_node(const YamlNode& node, std::string& code) {
    code += fmt::format("            {{YamlNode::Kind{{{}}}, {}, R\"yaml({})yaml\"}},\n", static_cast<int>(node.kind),
                        node.items.size() + 2 * node.entries.size(), node.text);
    for (const YamlNode* item : node.items) write_node(*item, code);
    for (const YamlEntry& entry : node.entries) {
        write_node(*entry.key, code);
        write_node(*entry.value, code);
    }
}

bool write_table(const std::string& path, std::string& code) {
    std::ostringstream bytes;
    bytes << std::cin.rdbuf();
    SourceText source;
    Problems problems(source);
    if (auto unreadable = read_source(source, path, bytes.str(), max_file_bytes)) problems.add({*unreadable});
    const YamlTree tree = parse_yaml(problems);
    fmt::print(stderr, "{}", format_diagnostics(problems.take()));
    if (problems.failed()) return false;

    code += fmt::format("    if (path == \"{}\") {{\n        static constexpr PackedNode table[] = {{\n", path);
    write_node(*tree.root, code);
    code += "        };\n        return table;\n    }\n";
    return true;
}

}  // namespace

int main(int argc, char** argv) {
    std::string code;
    return argc == 2 && write_table(argv[1], code) && std::cout << code << std::flush ? 0 : 1;
}
