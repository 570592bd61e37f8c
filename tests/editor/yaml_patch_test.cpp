#include "editor/yaml_patch.h"

#include <catch2/catch.hpp>

#include "model/keywords.h"

namespace sponno {
namespace {

const YamlPath base = YamlPath("elements") / "A";
const YamlPath moves("moves");
constexpr auto placement = word_list("at", "facing", "behind", "offset");

template <typename Change>
std::string patched(const std::string& text, const Change& change) {
    YamlPatch patch(text);
    change(patch);
    return patch.text();
}

std::string placed(const std::string& text, const std::vector<YamlField>& fields) {
    return patched(text, [&](YamlPatch& patch) { patch.update(base, fields, placement); });
}

std::string without(const std::string& text, const YamlPath& path) {
    return patched(text, [&](YamlPatch& patch) { patch.remove(path); });
}

}  // namespace

TEST_CASE("setting a value rewrites only the scalars that differ") {
    CHECK(placed("elements:\n  A: { at: [ 0,   60 ] , type: Bd }   # here\n", {{"at", "[0, 75]"}}) ==
          "elements:\n  A: { at: [ 0,   75 ] , type: Bd }   # here\n");
    CHECK(placed("elements:\n  A:\n    at:\n      - 1  # across\n      - 2  # up\n", {{"at", "[5, 6]"}}) ==
          "elements:\n  A:\n    at:\n      - 5  # across\n      - 6  # up\n");
}

TEST_CASE("a new key takes the place of the one that it replaces") {
    CHECK(placed("elements:\n  A: {at: [0, 0], facing: 90, type: Bd}\n", {{"behind", "B"}}) ==
          "elements:\n  A: {behind: B, type: Bd}\n");
    CHECK(placed("elements:\n  A: {behind: B, type: Bd}\n", {{"at", "[1, 2]"}, {"facing", "9"}}) ==
          "elements:\n  A: {at: [1, 2], facing: 9, type: Bd}\n");
}

TEST_CASE("the comments of keys that are replaced stay in a block map") {
    CHECK(placed("elements:\n  A:\n    At:\n      - 1  # across\n      - 2\n    facing: 9  # askew\n    type: Bd\n",
                 {{"behind", "B"}}) == "elements:\n  A:\n    # across\n    behind: B\n    # askew\n    type: Bd\n");
}

TEST_CASE("a hash inside quotes is not a comment") {
    CHECK(placed("elements:\n  A:\n    behind: 'No #2'\n    offset: {left: 1}\n", {{"offset", "{left: 1}"}}) ==
          "elements:\n  A:\n    offset: {left: 1}\n");
}

TEST_CASE("a new entry is laid out like the one before it") {
    const auto added = [](const std::string& text) {
        return patched(text, [](YamlPatch& patch) { patch.add(YamlPath("elements"), {"B", "{x: 1, at: [2, 3]}"}); });
    };
    CHECK(added("elements:\n    A: {x: 0} # a\n\nmoves: []") ==
          "elements:\n    A: {x: 0} # a\n    B: {x: 1, at: [2, 3]}\n\nmoves: []");
    CHECK(added("elements:\n  A:\n     x: 0\n") == "elements:\n  A:\n     x: 0\n  B:\n     x: 1\n     at: [2, 3]\n");
    CHECK(added("elements: {A: {x: 0}}\n") == "elements: {A: {x: 0}, B: {x: 1, at: [2, 3]}}\n");
    CHECK(added("elements: {\n  A: {x: 0} # a\n}\n") == "elements: {\n  A: {x: 0}, # a\n  B: {x: 1, at: [2, 3]}\n}\n");
    CHECK(added("elements:  # none yet\n") == "elements:  # none yet\n  B: {x: 1, at: [2, 3]}\n");
    CHECK(added("elements: {}\n") == "elements:\n  B: {x: 1, at: [2, 3]}\n");
}

TEST_CASE("a key can be added to an empty document, or before others") {
    CHECK(patched("# Mine", [](YamlPatch& patch) { patch.set(YamlPath("title"), "T"); }) == "# Mine\ntitle: T\n");
    CHECK(patched("# Mine\nmoves: []\n", [](YamlPatch& patch) {
              patch.add({}, {"title", "T"}, word_list("moves"));
          }) == "# Mine\ntitle: T\nmoves: []\n");
}

TEST_CASE("a new item is laid out like the last") {
    const auto appended = [](const std::string& text) {
        return patched(text, [](YamlPatch& patch) { patch.append(moves, "{a: 1, b: 2}"); });
    };
    CHECK(appended("moves:\n- {a: 0} # x\n") == "moves:\n- {a: 0} # x\n- {a: 1, b: 2}\n");
    CHECK(appended("moves:\n  - a: 0\n    b: |\n      text\nz: 1\n") ==
          "moves:\n  - a: 0\n    b: |\n      text\n  - a: 1\n    b: 2\nz: 1\n");
    CHECK(appended("moves: []\n") == "moves:\n  - {a: 1, b: 2}\n");
    CHECK(appended("{moves: []}") == "{moves: [{a: 1, b: 2}]}");
}

TEST_CASE("removing takes the comma, the dash or the lines with it") {
    const std::size_t first = 0;
    CHECK(without("moves: [A, B, C]", moves / first) == "moves: [B, C]");
    CHECK(without("moves: [A, B, C]", moves / 2) == "moves: [A, B]");
    CHECK(without("moves: [\n  A,\n  B,\n]", moves / 1) == "moves: [\n  A,\n]");
    CHECK(without("moves:\n  - a: 1 # one\n    b: 2\n  # two\n  - c\n", moves / first) == "moves:\n  # two\n  - c\n");
    CHECK(without("moves:\n  - a: 1\n    b: 2\n", moves / first / "a") == "moves:\n  - b: 2\n");
    CHECK(without("moves: [A]", YamlPath("absent")) == "moves: [A]");
}

TEST_CASE("items that change places take their comments along") {
    const auto swapped = [](const std::string& text) {
        return patched(text, [](YamlPatch& patch) { patch.swap_with_next(moves, 0); });
    };
    CHECK(swapped("moves:\n  # one\n  - a: 1 # x\n    b: 2\n\n  # two\n  - c # y") ==
          "moves:\n  # two\n  - c # y\n\n  # one\n  - a: 1 # x\n    b: 2");
    CHECK(swapped("moves: [{a: 1}, b]") == "moves: [b, {a: 1}]");
    CHECK(swapped("moves: [&m {a: 1}, {<<: *m, b: 2}]") == "moves: [{a: 1, b: 2}, &m {a: 1}]");
}

TEST_CASE("a change to an anchored map leaves those that merge it as they were") {
    const std::string text = "elements:\n  A: &a {type: Bd, at: [0, 0]}\n  B: {<<: *a, at: [50, 0]}\n";
    CHECK(placed(text, {{"at", "[1, 0]"}}) ==
          "elements:\n  A: &a {type: Bd, at: [1, 0]}\n  B: {<<: *a, at: [50, 0]}\n");
    CHECK(placed(text, {{"at", "[0, 0]"}, {"facing", "9"}}) ==
          "elements:\n  A: &a {type: Bd, at: [0, 0], facing: 9}\n  B: {type: Bd, at: [50, 0]}\n");
    CHECK(without(text, base) == "elements:\n  B: {type: Bd, at: [50, 0]}\n");
}

TEST_CASE("a change to a map that merges another leaves the other as it was") {
    const std::string start = "elements:\n  B: &b {type: Bd, at: [0, 0]}\n  A:\n";
    CHECK(placed(start + "    <<: *b\n", {{"at", "[1, 2]"}}) == start + "    <<: *b\n    at: [1, 2]\n");
    CHECK(placed(start + "    <<: *b\n    at: [1, 2]\n", {{"behind", "B"}}) == start + "    type: Bd\n    behind: B\n");
}

TEST_CASE("a change inside an alias gives it a copy of its own") {
    CHECK(placed("elements:\n  B: &b {at: [0, 0]}\n  A: *b\n", {{"at", "[1, 0]"}}) ==
          "elements:\n  B: &b {at: [0, 0]}\n  A: {at: [1, 0]}\n");
}

TEST_CASE("a change that would spoil the text is refused, and the text is kept") {
    YamlPatch patch("title: T\n");
    CHECK_THROWS_AS(patch.set(YamlPath("title"), "[unclosed"), PatchError);
    CHECK_THROWS_AS(patch.set(YamlPath("title") / "key", "1"), PatchError);
    CHECK(patch.text() == "title: T\n");
}

}  // namespace sponno
