#include "scene/loading.h"
#include "scene/read_wording.h"
#include "scene/write_edition.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;

namespace {

LoadedEdition edition_of(const std::string& yaml) {
    return load_edition("club.yaml", [&](const std::string&) { return FileContents{yaml}; });
}

}  // namespace

TEST_CASE("a built-in edition, printed in full, reads back with every phrase and colour") {
    for (const std::string_view id : builtin_edition_ids) {
        const LoadedEdition loaded = edition_of(write_builtin_edition(id).value_or(""));
        CHECK(format_diagnostics(loaded.diagnostics).empty());
        REQUIRE(loaded.edition);
        CHECK(loaded.edition->title == builtin_edition(id)->title);
        CHECK(loaded.edition->colours.colours == Palette().colours);
        const auto& phrases = loaded.edition->words.own;
        CHECK(phrases.size() == builtin_phrase_keys().size());
        for (const auto& [key, phrase] : phrases) {
            INFO(key);
            CHECK(phrase == *builtin_phrase(key));
        }
    }
    CHECK_FALSE(write_builtin_edition("dbm-9"));
}

TEST_CASE("a slip in an edition's words, colours or language is an error at its line") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"words: {common.length.pace: x}", "did you mean \"common.length.paces\""},
        {"words: {common.length.mm: '{nombre} mm'}", "unknown placeholder \"nombre\""},
        {"words: {common.length.mm: {number} }", "double quotes"},
        {"colours: {own: 'red\" onload=\"x'}", "is not a colour"},
        {"colours: {own: '#12345'}", "is not a colour"},
        {"colours: {onw: red}", "did you mean \"own\""},
        {"language: 'en\"><b'", "is not a language code"},
        {"language: French", "like fr"},
    }));
    const LoadedEdition loaded = edition_of("extends: dbm-3.0\n" + line);
    REQUIRE(loaded.diagnostics.size() == 1);
    CHECK(loaded.diagnostics[0].line == 2);
    CHECK_THAT(loaded.diagnostics[0].sentence(), Contains(cause));
}

TEST_CASE("a colour is a name or a code, with or without its #") {
    const auto [written, rgb] = GENERATE(table<std::string, Rgb>(
        {{"'#C0141c'", 0xc0141c}, {"0a0b0c", 0x0a0b0c}, {"'#1af'", 0x11aaff}, {"White", 0xffffff}}));
    CHECK(scene_from("elements: {A: {side: own, type: Sp, at: [0, 0], colour: " + written + "}}").elements[0].colour ==
          rgb);
    only_error("elements:\n  A:\n    side: own\n    type: Sp\n    at: [0, 0]\n    colour: #c0141c\n", "double quotes");
}

TEST_CASE("a length is in the reader's unit, and never seems to equal what it does not") {
    const Wording& words = builtin_edition("dbm-3.0")->words;
    const Ruler paces{words, LengthUnit::paces, 0.5};
    CHECK(Ruler{words}.length(62.46) == "62.5 mm");
    CHECK(Ruler{words, LengthUnit::inches}.length(62.5) == "2.46 in");
    CHECK(paces.length(62.4) == "125p");
    CHECK(paces.part_of(75, 75) == "150 of 150p");
    CHECK(paces.part_of(75.2, 75) == "150.4 of 150p");
    CHECK(paces.length(0.2) == "0.4p");
    CHECK(words.number(-0.01) == "0");
    CHECK(words.list({"A", "B", "C"}) == "A, B and C");
}

TEST_CASE("a mark that cannot be drawn is refused with the reason") {
    const auto [show, cause] = GENERATE(table<std::string, std::string>({
        {"{arrow: [A]}", "2 to 200 points"},
        {"{arrow: [10, 20]}", "2 to 200 points"},
        {"{line: [A.centre, A.centre]}", "different ends"},
        {"{area: [A, X]}", "3 to 200 points"},
        {"{line: [A.front-lft, X]}", "front-left"},
        {"{line: [{from: wall, forward: 5}, X]}", "terrain has no front"},
        {"{text: Here}", "needs \"at\""},
        {"{extend: X}", "X.left"},
        {"{range: 200p}", "needs \"from\""},
        {"{range: 200p, from: wall}", "not from terrain"},
        {"{highlight: A, at: X}", "goes only with"},
        {"{targets: A, colour: red}", "own marks"},
        {"{highlight: A, colour: 'url(#x)'}", "is not a colour"},
    }));
    CHECK(only_error(small_table + "figures: [{show: [" + show + "]}]", cause).line == 7);
}

TEST_CASE("many moves get a few panels in format 2, and a panel each with a warning in format 1") {
    std::string yaml = "elements:\n";
    std::string moves = "moves:\n";
    for (int i = 0; i < 140; ++i) {
        const std::string name = "E" + std::to_string(i);
        yaml += "  " + name + ": {side: own, type: Sp, at: [" + std::to_string(i * 50) + ", 0]}\n";
        moves += "  - {element: " + name + ", path: [forward: 9]" + (i == 50 ? ", what_if: true}\n" : "}\n");
    }
    const LoadedScene old = load_scene(yaml + moves);
    REQUIRE(old.diagnostics.size() == 1);
    CHECK(old.diagnostics[0].severity == Severity::warning);
    CHECK(old.scene.value_or(Scene{}).figures.size() == 141);

    std::vector<std::size_t> moments;
    const Scene newer = scene_from("format: 2\n" + yaml + moves);
    for (const Figure& figure : newer.figures) moments.push_back(figure.after);
    CHECK(moments == std::vector<std::size_t>{0, 35, 50, 51, 70, 105, 140});
}
