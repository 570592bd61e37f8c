#include <catch2/catch.hpp>

#include "figure/drawn.h"

namespace sponno {
namespace {

using Catch::Contains;
using testing::Drawn;
using testing::words_of;

const std::string face_to_face = R"(
format: 2
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [0, 120]}
)";

long count_of(const Drawing& drawing, const std::string& words) {
    const std::vector<Text> texts = testing::texts_of(drawing);
    return std::count_if(texts.begin(), texts.end(), [&](const Text& text) { return text.text == words; });
}

}  // namespace

TEST_CASE("a first figure shows every move that led up to it, a group's included") {
    const Drawn drawn(face_to_face + R"(
groups: {line: {side: own, type: Sp, at: [100, 0], ranks: [[B, C]]}}
moves:
  - {element: A, path: [forward: 10]}
  - {element: X, what_if: true, path: [forward: 5]}
  - {group: line, path: [forward: 30]}
figures: [{after: 3}]
)");
    CHECK(drawn.panels.all()[0].moves == std::vector<std::size_t>{0, 2, 3});
    CHECK_THAT(drawn.words(0), Contains("A: 10 of 75 mm") && Contains("30 of 50 mm"));
}

TEST_CASE("a move that doubles back has its stages numbered, and one that only bends does not") {
    const auto table = [](const std::string& path) {
        return Drawn(face_to_face + "moves: [{element: A, path: [" + path + "]}]").panels.table(1);
    };
    const Drawing back = table("forward: 30, back: 15, shift: {right: 25}");
    for (const char* number : {"1", "2", "3"}) CHECK(count_of(back, number) == 1);
    CHECK_THAT(words_of(back), Contains("back") && Contains("shift right"));
    CHECK(count_of(table("forward: 30, shift: {right: 25}, forward: 15"), "1") == 0);
}

TEST_CASE("a ghost carries its base's name, even if only a strip of it shows") {
    const std::string length = GENERATE("60", "6");
    const Drawn drawn(face_to_face + "moves: [{element: A, path: [forward: " + length + "]}]");
    CHECK(count_of(drawn.panels.table(1), "A") == 2);
}

TEST_CASE("a default caption is one short sentence, and a base that stays put has no length") {
    const auto [move, caption] = GENERATE(table<std::string, std::string>({
        {"path: []", "A stays where it is."},
        {"path: [forward: 3, shift: {left: 1}, forward: 6]", "A moves 10 mm."},
        {"spontaneous: true", "A advances on X."},
        {"what_if: true, path: [back: 5]", "A could move like this."},
        {"outcome: recoil", "A recoils."},
    }));
    const Drawn drawn(face_to_face + "moves: [{element: A, " + move + "}]");
    CHECK(drawn.panels.all()[1].caption == caption);
    CHECK_THAT(words_of(drawn.panels.table(1)), !Contains(" 0 of") && !Catch::StartsWith("0 of"));
    CHECK_THAT(words_of(drawn.panels.draw(1)), !Contains("what if") && !Contains("move.") && !Contains("spontaneous."));
}

TEST_CASE("a reason that holds for several elements is given once") {
    const Drawn drawn(R"(
elements:
  A: {side: own, type: Sp, at: [0, 0]}
  B: {side: own, type: Sp, at: [60, 0]}
  C: {side: own, type: Sp, at: [120, 0]}
moves: [{element: A, path: [forward: 9]}, {element: B, path: [forward: 19]}, {element: C, path: [forward: 29]}]
figures: [{after: 3}]
)");
    const Panel& panel = drawn.panels.all()[0];
    REQUIRE(panel.reasons.size() == 1);
    CHECK_THAT(panel.reasons[0], Catch::EndsWith("Likewise B and C."));
    REQUIRE(panel.verdicts.size() == 1);
    CHECK(panel.verdicts[0].text == "A, B and C – Legal");
}

TEST_CASE("an umpire's ruling has its own sign, a move with no ruling has none, and a waiver is stated") {
    const auto panel = [](const std::string& keys) {
        const Drawn drawn(face_to_face + "moves: [{element: A, path: [forward: 78], " + keys + "}]");
        CHECK_THAT(words_of(drawn.panels.table(1)), !Contains("too far"));
        return drawn.panels.all()[1];
    };
    const Panel ruled = panel("ruling: {verdict: legal, because: Close enough., page: 18}");
    REQUIRE(ruled.verdicts.size() == 1);
    CHECK(ruled.verdicts[0].sign == VerdictSign::umpire_legal);
    CHECK(ruled.verdicts[0].reference == "page 18");
    CHECK(panel("ruling: none").verdicts.empty());
    CHECK_THAT(panel("waive: [move.distance]").verdicts.at(1).text, Contains("Length of a move"));
}

TEST_CASE("a destroyed base is crossed out in one panel and gone from the next, and a pushed one says so") {
    const Drawn drawn(face_to_face + R"(
  B: {side: own, type: Wb(F), behind: A}
moves: [{element: X, outcome: destroyed}, {next: bound}, {element: A, outcome: recoil}]
)");
    REQUIRE(drawn.panels.all().size() == 3);
    CHECK_THAT(drawn.words(1), Contains("X is destroyed") && Contains("Bound 1"));
    CHECK(count_of(drawn.panels.table(2), "X") == 0);
    CHECK_THAT(drawn.words(2), Contains("B is pushed back") && Contains("Bound 2"));
}

TEST_CASE("the edges that an element can reach are each given their verdict") {
    const Drawn drawn(R"(
elements:
  A: {side: own, type: Cv, at: [0, 0]}
  X: {side: enemy, type: Bd(O), at: [0, 50]}
figures: [{show: [{options: A}]}]
)");
    CHECK_THAT(drawn.words(0), Contains("X's front") && Contains("50 of 100 mm"));
}

TEST_CASE("moves that meet different edges each keep their own reason") {
    const Drawn drawn(R"(
elements:
  X: {side: enemy, type: Bd, at: [0, 0]}
  A: {side: own, type: Ax, contact: X, edge: left, offset: {back: 20}}
  B: {side: own, type: Ax, contact: X, edge: rear, offset: {back: 45}}
moves: [{element: A, to: {contact: X, edge: left}}, {element: B, to: {contact: X, edge: rear}}]
figures: [{after: 2}]
)");
    const Panel& panel = drawn.panels.all()[0];
    REQUIRE(panel.reasons.size() == 2);
    CHECK_THAT(panel.reasons[1], Catch::Contains("X's rear"));
}

}  // namespace sponno
