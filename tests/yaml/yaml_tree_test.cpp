#include "yaml/yaml_tree.h"

#include <catch2/catch.hpp>

using namespace sponno;
using Catch::Contains;

namespace {

struct Parsed {
    explicit Parsed(std::string text) : source("f", std::move(text)) {
        Problems problems(source);
        tree = parse_yaml(problems);
        diagnostics = problems.take();
    }
    [[nodiscard]] std::string written(const YamlNode* node) const {
        return source.text().substr(node->span.begin, node->span.size());
    }
    [[nodiscard]] const YamlNode* operator[](std::string_view key) const { return tree.root->find(key); }

    SourceText source;
    YamlTree tree;
    std::vector<Diagnostic> diagnostics;
};

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

}  // namespace

TEST_CASE("a node's span is exactly what was written for it") {
    const std::string value =
        GENERATE(as<std::string>(), "Légion", "two  words", "one\n  two", R"("a \" # b")", "'it''s'", "[1, [2], ]",
                 "{a: 1, b: {}}", "[a, # ] not yet\n  b]", "[forward: 10]", "|\n  one\n\n  # two", ">- # note\n  one",
                 "~", "null", "{a: , b}");
    const Parsed parsed("é: &anchor " + value + "\n# comment\nnext: 1\n");
    REQUIRE(parsed.diagnostics.empty());
    CHECK(parsed.written(parsed["é"]) == value);
    CHECK(parsed["é"]->anchored);
}

TEST_CASE("nodes know their style, and a value that is left out lies after its colon") {
    const Parsed parsed("moves:\n  - path: [forward: 10, {back: 1}]  # c\n  -\nempty:\nnull: 1\n");
    const YamlNode& moves = *parsed["moves"];
    CHECK(moves.style == YamlNode::Style::block);
    CHECK(parsed.written(&moves) == "- path: [forward: 10, {back: 1}]  # c\n  -");
    CHECK(parsed.written(moves.items[0]) == "path: [forward: 10, {back: 1}]");
    const auto& steps = moves.items[0]->find("path")->items;
    CHECK(steps[0]->style == YamlNode::Style::pair);
    CHECK(parsed.written(steps[0]) == "forward: 10");
    CHECK(steps[1]->style == YamlNode::Style::flow);
    CHECK(parsed["empty"]->span.begin == parsed.source.text().find("\nnull"));
    CHECK(parsed["null"]->text == "1");
}

TEST_CASE("a merge brings in the keys that are not written, the first alias first") {
    const Parsed parsed("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}\nd: *a\n");
    REQUIRE(parsed.diagnostics.empty());
    const YamlNode& merged = *parsed["c"];
    CHECK(merged.entries.size() == 3);
    CHECK(merged.find("x")->text + merged.find("y")->text + merged.find("z")->text == "312");
    CHECK(merged.entry("y")->merged);
    CHECK(parsed["d"]->alias);
    CHECK(parsed.written(parsed["d"]) == "*a");
}

TEST_CASE("a repeated key is reported, and the rest of the file is still read") {
    const Parsed parsed("a: 1\nb: 2\na: 3\n");
    REQUIRE(parsed.diagnostics.size() == 1);
    CHECK(parsed.diagnostics[0].line == 3);
    CHECK(parsed.diagnostics[0].message == "a is already defined on line 1");
    CHECK(parsed["b"]->text == "2");
}

TEST_CASE("a slip in the YAML is blamed on its own place and cause") {
    const auto [text, line, column, cause] = GENERATE(table<std::string, int, int, std::string>({
        {"a: \"open\nb: 1\n", 1, 4, "quote is not closed"},
        {"a: 1\nb: \"open\n\n", 2, 4, "quote is not closed"},
        {"a: \"open\nb: 2\"\n", 1, 4, "quote is not closed"},
        {"a: \"open\nb: \"two\"\n", 1, 4, "quote is not closed"},
        {"a: 'It's so'\n", 1, 7, "apostrophe"},
        {"a:\n\tb: 1\n", 2, 1, "spaces, not tabs"},
        {"a:\n\u00A0\u00A0b: 1\n", 2, 1, "non-breaking"},
        {"a: 1\n---\nb: 2\n", 2, 1, "second YAML document"},
        {"```yaml\na: 1\n```\n", 1, 1, "Markdown"},
        {"  a: 1\nb: 2\n", 2, 1, "indentation"},
        {",", 1, 1, "does not fit"},
        {"a: {b: Which?}\n", 1, 13, "\"?\""},
        {"a: {{A.target}}\n", 1, 4, "needs quotes"},
        {"a: {b: Go {{A.target}}}\n", 1, 11, "needs quotes"},
        {"a: {b: Move #2}\n", 1, 13, "starts a comment"},
        {"a: Fig 1: go\n", 1, 9, "second \":\""},
        {"a: {b: [1, 2]\nc: {d: 1}\n", 1, 4, "\"{\" is not closed"},
        {"a: {b:[1]}\n", 1, 6, "space is missing"},
        {"a:\n  -b: 1\n   c: 2\n", 2, 3, "space is missing"},
        {"a:\n  b: 1\nc\n  - {d: 1}\n", 3, 1, "\":\" is missing"},
        {"a: !loud text\n", 1, 4, "needs quotes"},
        {"a: *bold*\n", 1, 4, "double quotes"},
        {"a: \"C:\\dir\"\n", 1, 7, "backslash"},
        {"a: \"\\e[2J\"\n", 1, 4, "control character"},
        {"a: &a [*a]\n", 1, 8, "part of what it stands for"},
    }));
    INFO(text);
    const Parsed parsed(text);
    REQUIRE(parsed.diagnostics.size() == 1);
    CHECK_THAT(parsed.diagnostics[0].sentence(), Contains(cause));
    CHECK(parsed.diagnostics[0].line == line);
    CHECK(parsed.diagnostics[0].column == column);
}

TEST_CASE("nesting stops at 64 levels, through aliases too") {
    const auto nested = [](std::size_t levels, const std::string& inner) {
        return std::string(levels, '[') + inner + std::string(levels, ']');
    };
    CHECK(Parsed(nested(64, "")).diagnostics.empty());
    const std::string text =
        GENERATE_COPY(nested(65, ""), nested(600, ""), std::string(max_file_bytes, '['), repeated("- ", 1000) + "x",
                      "- &a " + nested(40, "") + "\n- " + nested(40, "*a"));
    CHECK_THAT(Parsed(text).diagnostics.at(0).message, Contains("64 levels"));
}

TEST_CASE("an alias bomb and a huge flat list are refused by their count of nodes") {
    std::string bomb = "- &a [x, x, x, x, x, x, x, x, x]\n";
    for (char name = 'b'; name <= 'z'; ++name) {
        bomb += std::string("- &") + name + " [" + repeated(std::string("*") + static_cast<char>(name - 1) + ",", 9) +
                "]\n";
    }
    CHECK_THAT(Parsed(bomb).diagnostics.at(0).message, Contains("200,000 nodes"));
    CHECK_THAT(Parsed("[" + repeated("1,", 400'000) + "]").diagnostics.at(0).message, Contains("200,000 nodes"));
    CHECK_THAT(Parsed("- &a " + std::string(10'000, 'x') + "\n" + repeated("- *a\n", 1000)).diagnostics.at(0).message,
               Contains("too much text"));
}
