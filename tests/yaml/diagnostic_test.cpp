#include <catch2/catch.hpp>

#include "yaml/source_text.h"
#include "yaml/suggest.h"

using namespace sponno;

TEST_CASE("an error quotes its line and underlines the fault, counting characters") {
    const SourceText source("flank.yaml", "first\n  Légion: Wv(F)\n");
    CHECK(format_diagnostic(source.error({17, 22}, "unknown type", "did you mean Wb(F)?")) ==
          "flank.yaml:2:11: error: unknown type\n"
          "  2 |   Légion: Wv(F)\n"
          "    |           ^^^^^ did you mean Wb(F)?\n");
}

TEST_CASE("text inside a page is reported at the page's lines") {
    const SourceText source("page.md", "a: 1\nexpect: legal\n", 10);
    CHECK(source.place(5).line == 12);
    const Diagnostic later = source.error_at({12, 9}, "not so");
    CHECK(later.quoted == "expect: legal");
    CHECK(later.column == 9);
    CHECK(later.width == 5);
}

TEST_CASE("only the part of a long line round the fault is quoted") {
    std::string line;
    for (int i = 0; i < 3000; ++i) line += "é";
    const Diagnostic error = SourceText("f", line + "X" + line).error({6000, 6001}, "here");
    CHECK(error.column == 3001);
    CHECK(error.quoted.size() < 400);
    CHECK(error.quoted.find('X') == 2 * static_cast<std::size_t>(error.column - error.quoted_column));
}

TEST_CASE("problems come out in the order of the file, once each, and a flood is counted") {
    const SourceText source("f", std::string(2000, 'x'));
    Problems problems(source);
    problems.error({5, 6}, "second");
    problems.warning({1, 2}, "first");
    problems.error({5, 6}, "second");
    const std::vector<Diagnostic> few = problems.take();
    REQUIRE(few.size() == 2);
    CHECK(few[0].severity == Severity::warning);
    CHECK(few[1].message == "second");

    Problems flood(source);
    for (std::size_t i = 0; i < 1200; ++i) flood.error({i, i + 1}, "bad");
    CHECK(flood.take().back().message == "200 more errors");
}

TEST_CASE("a suggestion is made for a slip, and not for a different word") {
    const std::vector<std::string_view> known{"facing", "forward", "left_of", "A"};
    CHECK(did_you_mean("facign", known) == "did you mean \"facing\"?");
    CHECK(nearest_word("Left-Off", known) == "left_of");
    CHECK(nearest_word("forw", known) == "forward");
    CHECK_FALSE(nearest_word("colour", known));
    CHECK_FALSE(nearest_word("B", known));
}

TEST_CASE("names fold across letter case and the two ways to write an accent") {
    CHECK(folded("LÉGION") == folded("Le\u0301gion"));
    CHECK(folded("Legion") != folded("Légion"));
}
