#include "page/page.h"

#include <catch2/catch.hpp>

#include "solver/play.h"
#include "support/sample_project.h"
#include "support/scenes.h"
#include "yaml/decode.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;

namespace {

const SceneFiles scene_files{"walk.yaml", "old/dbm-2.1-walk.yml", "short walk (2).yaml"};

struct Read {
    PageOutline outline;
    Document document;
    std::string messages;
};

/// Reads a page beside some scenes that are all the walk.
Read read(std::string_view markdown, const std::string& name = "page") {
    Read result{outline_page(name, name + ".md", markdown, scene_files)};
    result.messages = format_diagnostics(result.outline.diagnostics);
    if (has_errors(result.outline.diagnostics)) return result;
    PageScenes scenes;
    for (const std::string& each : result.outline.scenes) {
        const Scene scene = scene_from(walk_scene);
        scenes[each] = {std::make_shared<PlayedScene>(PlayedScene{each, scene, play(scene)}), std::string(walk_scene)};
    }
    FilledPage filled = fill_page(result.outline, scene_files, scenes);
    result.document = std::move(filled.document);
    result.messages += format_diagnostics(filled.diagnostics);
    return result;
}

template <typename Content>
Content block(const Read& page, std::size_t index) {
    INFO(page.messages);
    REQUIRE(index < page.document.blocks.size());
    return std::get<Content>(page.document.blocks[index].content);
}

std::string first_paragraph(std::string_view markdown) { return plain_text(block<Paragraph>(read(markdown), 0).text); }

}  // namespace

TEST_CASE("front matter is read however the file was saved") {
    const std::string text = "---\nTitle: Légion\nsummary: >\n  Two\n  lines\norder: 07\nhandout: no\n---\nWords.\n";
    const TextFormat format =
        GENERATE(TextFormat{}, TextFormat{Encoding::utf8, true, true}, TextFormat{Encoding::utf16_little, true, true},
                 TextFormat{Encoding::windows_1252, false, true});
    const Read page = read(encode(text, format));
    CHECK(page.messages.empty() == (format.encoding != Encoding::windows_1252));
    CHECK(page.document.title == "Légion");
    CHECK(page.document.summary == "Two lines");
    CHECK(page.outline.matter.order == 7);
    CHECK(page.outline.matter.handout == false);
    CHECK(plain_text(block<Paragraph>(page, 0).text) == "Words.");
}

TEST_CASE("a fault in front matter is shown on the page's own line") {
    CHECK_THAT(read("---\ntitle: A\norder: first\n---\n").messages, Contains("page.md:3:8: error: the order"));
    CHECK_THAT(read("---\ntitel: A\n---\n").messages, Contains("page.md:2:1: warning") && Contains("\"title\"?"));
    CHECK_THAT(read("---\ntitle: A\n").messages, Contains("page.md:1:1: error: the front matter is never closed"));
}

TEST_CASE("a page without a title takes its opening heading, or else its name") {
    const Read page = read("# Narrow *gaps*\n\nWords.");
    CHECK(page.document.title == "Narrow gaps");
    CHECK(page.document.blocks.size() == 1);
    CHECK(read("Words.", "notes/wheeling").document.title == "wheeling");
    CHECK_THAT(read("# It goes {{walk.A.distance}}").messages, Contains("title cannot quote"));
}

TEST_CASE("lists, quotations, tables and code keep their shape") {
    const Read page = read("3. one\n   - inner\n4. two\n\n> said\n\n| a | b |\n|---|--:|\n| 1 |\n\n```sh\nmake\n```\n");
    const auto list = block<List>(page, 0);
    CHECK(list.start == 3U);
    REQUIRE(list.items.size() == 2);
    CHECK(std::get<List>(list.items[0].at(1).content).items.size() == 1);
    CHECK(block<BlockQuote>(page, 1).blocks.size() == 1);
    const auto table = block<Table>(page, 2);
    CHECK(table.columns == std::vector{Table::Align::left, Table::Align::right});
    CHECK(table.rows.at(1).size() == 2);
    CHECK(block<CodeBlock>(page, 3).text == "make\n");
}

TEST_CASE("a table with too few dashes is not taken for a paragraph in silence") {
    const Read page = read("| a | b |\n|-|-|\n| 1 | 2 |\n");
    // From version 0.5, md4c reads it.
    if (std::holds_alternative<Table>(page.document.blocks.at(0).content)) {
        CHECK(page.messages.empty());
    } else {
        CHECK_THAT(page.messages, Contains("page.md:2:1: warning: this is not read as a table"));
    }
}

TEST_CASE("entities become their characters") {
    CHECK(first_paragraph("&eacute;&mdash;&#65;&#x3b1; &lt;&amp;&quot;&gt; &nonesuch;") == "é—Aα <&\"> &nonesuch;");
}

TEST_CASE("raw HTML is text unless the page turns it on") {
    CHECK(first_paragraph("<script>alert(1)</script>") == "<script>alert(1)</script>");
    CHECK(block<HtmlBlock>(read("---\nhtml: true\n---\n<div>x</div>\n"), 0).html == "<div>x</div>\n");
}

TEST_CASE("a link that could run a script is refused, however it is spelt") {
    const std::string link = GENERATE("[x](javascript:alert(1))", "[x](JavaScript:alert(1))", "<javascript:alert(1)>",
                                      "[x](java&#9;script&colon;alert(1))", "[x](data:text/html,x)",
                                      "[x](< javascript:alert(1)>)", "[x][y]\n\n[y]: vbscript:x", "[x](file:///a)");
    CHECK_THAT(read("Words.\n\n" + link).messages, Contains("error: a link to") && Contains("is refused"));
}

TEST_CASE("a link leads to what its file becomes in the site") {
    const auto link = [](std::string_view markdown) {
        return block<Paragraph>(read(markdown, "old/page"), 0).text.at(0).link;
    };
    CHECK(link("[x](../gaps.md#when)") == "gaps.html#when");
    CHECK(link("[x](#top)") == "old/page.html#top");
    CHECK(link("[x](../walk.yaml)") == "figures/walk.yaml");
    CHECK(link("[x](<army list.txt>)") == "old/army%20list.txt");
    CHECK(link("[x](https://example.org/?a=1&amp;b=2)") == "https://example.org/?a=1&b=2");
}

TEST_CASE("a page cannot name a file outside its source folder") {
    const std::string markdown = GENERATE("![](../walk.yaml)", "![](/tmp/walk.yaml)", "![](a/../../photo.png)",
                                          "[x](%2e%2e/notes.txt)", "![](..\\\\walk.yaml)");
    CHECK_THAT(read(markdown).messages, Contains("page.md:1:") && Contains("outside the source folder"));
    CHECK_THAT(read("![](https://example.org/a.png)").messages, Contains("loads nothing from elsewhere"));
}

TEST_CASE("a scene is placed whole or by one panel, and splits its paragraph") {
    const Read page = read("Before ![It *goes*](walk.yaml) after.\n\n![](walk.yaml#ii)");
    CHECK(plain_text(block<Paragraph>(page, 0).text) == "Before");
    CHECK_FALSE(block<PlacedFigure>(page, 1).panel);
    CHECK(block<PlacedFigure>(page, 1).caption.at(1).italic);
    CHECK(plain_text(block<Paragraph>(page, 2).text) == "after.");
    CHECK(block<PlacedFigure>(page, 3).panel == 1U);
}

TEST_CASE("a missing scene or panel is an error at its place, with a suggestion") {
    CHECK_THAT(read("One.\n\n![x](wlak.yaml)").messages, Contains("page.md:3:6: error") && Contains("\"walk.yaml\"?"));
    CHECK_THAT(read("One.\n\n![x](walk.yaml#IV)").messages, Contains("page.md:3:6: error") && Contains("I or II"));
    CHECK_THAT(read("| a |\n|---|\n| ![x](walk.yaml) |").messages,
               Contains("cannot be placed in a heading or a table"));
}

TEST_CASE("a fenced scene knows its line, and can be named, quoted and listed") {
    const Read page = read("It goes {{demo.A.distance}}.\n\n```scene demo listing\ntitle: T\n```\n");
    REQUIRE(page.outline.inline_scenes.size() == 1);
    CHECK(page.outline.inline_scenes[0].name == "page.demo");
    CHECK(page.outline.inline_scenes[0].yaml == "title: T\n");
    CHECK(page.outline.inline_scenes[0].line_offset == 3);
    CHECK(plain_text(block<Paragraph>(page, 0).text) == "It goes 30 mm.");
    CHECK(block<CodeBlock>(page, 1).text == walk_scene);
    CHECK(block<PlacedFigure>(page, 2).scene->name == "page.demo");
}

TEST_CASE("prose quotes the solver, but code and escaped braces do not") {
    CHECK(first_paragraph("{{walk.A.distance}} of {{ old/dbm-2.1-walk.A.allowance }}") == "30 mm of 75 mm");
    CHECK(first_paragraph("`{{walk.A.distance}}` \\{{a.b.c}}") == "{{walk.A.distance}} {{a.b.c}}");
    CHECK(plain_text(block<PlacedFigure>(read("![{{A.verdict}}](walk.yaml)"), 0).caption) == "legal");
}

TEST_CASE("a placeholder that cannot be filled is an error at its place") {
    CHECK_THAT(read("One\ntwo {{walk.Q.distance}}").messages, Contains("page.md:2:5: error") && Contains("Q"));
    CHECK_THAT(read("![](walk.yaml)\n\n{{wakl.A.distance}}").messages,
               Contains("page.md:3:1: error") && Contains("\"walk\"?"));
    CHECK_THAT(read("{{A.distance}}").messages, Contains("names no scene"));
}

TEST_CASE("headings with the same words get different ids") {
    CHECK(read("## When to shift?\n## When to shift?\n## Légion").outline.ids ==
          std::set<std::string>{"when-to-shift", "when-to-shift-1", "légion"});
}

TEST_CASE("a page past a limit is refused by the limit's name") {
    CHECK_THAT(read(std::string(5000, '>') + " deep").messages, Contains("64 deep"));
    CHECK_THAT(read(std::string((1U << 20U) + 1, 'a')).messages, Contains("1 MiB"));
}

TEST_CASE("one tilde is a tilde, and two strike out") {
    CHECK(first_paragraph("moves ~40 mm (~80p); 10~20 or 30~40; `~a~`") == "moves ~40 mm (~80p); 10~20 or 30~40; ~a~");
    const Prose prose = block<Paragraph>(read("~~about ~40~~ [x](https://example.org/~a/~b)"), 0).text;
    CHECK((prose.at(0).struck && prose.at(0).text == "about ~40"));
    CHECK((!prose.back().struck && prose.back().link == "https://example.org/~a/~b"));
}

TEST_CASE("a scene with spaces in its name is placed, and any other such address gets a message") {
    CHECK(block<PlacedFigure>(read("![x](short walk (2).yaml#II)"), 0).panel == 1U);
    CHECK(read("![x](short walk (2).yaml \"listing\")").document.blocks.size() == 2);
    CHECK_THAT(read("![x](long walk.yaml)").messages, Contains("page.md:1:6: warning: there is no scene"));
    CHECK_THAT(read("![x](our table.jpg)").messages, Contains("page.md:1:6: warning") && Contains("(<our table.jpg>)"));
    CHECK(read("[1](see above. It is so) `[x](a b.md)`").messages.empty());
}

TEST_CASE("a comment is never published, nor is a figure within one") {
    const std::string matter = GENERATE("", "---\nhtml: true\n---\n");
    const Read page = read(matter +
                           "<!-- first -->One<!-- a -- b\n\nc --> two `<!-- kept -->`\n\n<!--\n![](walk.yaml)\n\n"
                           "```scene\nnonsense\n```\n-->\n\n```\n<!-- code -->\n```\n");
    CHECK(page.messages.empty());
    CHECK(page.outline.scenes.empty());
    REQUIRE(page.document.blocks.size() == 2);
    CHECK(plain_text(block<Paragraph>(page, 0).text) == "One two <!-- kept -->");
    CHECK(block<CodeBlock>(page, 1).text == "<!-- code -->\n");
    CHECK_THAT(read("One\n\n<!-- two").messages, Contains("page.md:3:1: warning: this comment is never closed"));
}

TEST_CASE("raw HTML has its words, breaks and pictures for paper, and its files are noted") {
    const Read page = read(
        "---\nhtml: true\n---\n100p<br>200p <IMG\n  alt='A &amp; B' src=\"a%20b.png\">\n\n"
        "<table><tr><td>1</td><td><a href=list.txt>2</a></td></tr><tr><td>3</td></tr></table>\n"
        "<script>if (a < b) go()</script>\n");
    CHECK(plain_text(block<Paragraph>(page, 0).text) == "100p 200p A & B");
    CHECK(block<Paragraph>(page, 0).text.back().image == "a b.png");
    CHECK(plain_text(block<HtmlBlock>(page, 1).on_paper) == "1 | 2 3");
    REQUIRE(page.outline.links.size() == 2);
    CHECK(page.outline.links[1].path == "list.txt");
}

TEST_CASE("footnotes are numbered by their marks, and go to the foot of the page") {
    const Read page = read(
        "One[^long], two[^2] `[^2]`.\n\n[^2]: Ibid.\n[^Long]: First\nline.\n\n    Second[^2].\n\n+ item\n\n"
        "[^spare]: Unused.\n");
    REQUIRE(page.document.blocks.size() == 3);
    CHECK(plain_text(block<Paragraph>(page, 0).text) == "One, two [^2].");
    CHECK(block<List>(page, 1).items.size() == 1);
    const auto notes = block<List>(page, 2);
    REQUIRE(notes.notes.size() == 2);
    CHECK(plain_text(std::get<Paragraph>(notes.items[0].at(0).content).text) == "First line.");
    CHECK(notes.items[0].size() == 2);
    CHECK(plain_text(std::get<Paragraph>(notes.items[1].at(0).content).text) == "Ibid.");
    const Run mark = block<Paragraph>(page, 0).text.at(1);
    CHECK((mark.text == "1" && mark.link == "page.html#" + notes.notes[0].id && mark.id == notes.notes[0].mark_id));
    CHECK_THAT(page.messages, Contains("page.md:11:1: warning: nothing refers") && !Contains("error"));
    CHECK_THAT(read("One[^x]").messages, Contains("page.md:1:4: warning: there is no such footnote"));
}

TEST_CASE("a quotation that opens with an alert's name is that alert") {
    const auto alert = block<BlockQuote>(read("> [!NOTE]\n> Mind the gap."), 0);
    CHECK(alert.alert == "note");
    CHECK(plain_text(std::get<Paragraph>(alert.blocks.at(0).content).text) == "Mind the gap.");
    CHECK(block<BlockQuote>(read("> [!warning]\n>\n> - one"), 0).blocks.size() == 1);
    CHECK(block<BlockQuote>(read("> Said.\n> [!NOTE]"), 0).alert.empty());
}

TEST_CASE("an id keeps the vowels of Hindi, and the id without them still exists") {
    const Read page = read("## हिन्दी");
    CHECK(block<Heading>(page, 0).id == "हिन्दी");
    CHECK(page.document.former_ids.at("हिन्दी") == "हनद");
}
