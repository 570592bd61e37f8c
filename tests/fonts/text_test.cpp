#include <catch2/catch.hpp>

#include "drawing/drawing_error.h"
#include "drawing/shaping.h"
#include "drawing/wrap.h"

namespace sponno {
namespace {

std::vector<std::string> lines_of(const std::vector<StyledText>& paragraph, double width) {
    std::vector<std::string> lines;
    for (const WrappedLine& line : wrap(paragraph, width)) {
        CHECK(line.width <= width + 0.01);
        std::string& text = lines.emplace_back();
        for (const WrappedLine::Piece& piece : line.pieces) text += piece.text;
    }
    return lines;
}

/// Every letter of Liberation Mono is 0.6 em wide, so this font takes 1 mm for each.
constexpr Font ruled{.points = 1 / 0.6001 / mm_per_point, .mono = true};

}  // namespace

TEST_CASE("small text is as wide as the font's design says, with no hinting") {
    // Like Arial's, its digits are 1139 units of an em of 2048.
    CHECK(text_width("0000000000", {7}) == Approx(10 * 1139 / 2048.0 * 7 * 25.4 / 72).epsilon(1e-4));
}

TEST_CASE("Latin, Greek and Cyrillic all come from Liberation Sans") {
    const auto shaped = shape("Légion Φάλαγξ Дружина 45°", {});
    REQUIRE_FALSE(shaped->runs.empty());
    for (const GlyphRun& run : shaped->runs) CHECK_THAT(run.file, Catch::EndsWith("LiberationSans-Regular.ttf"));
}

TEST_CASE("only the characters that Liberation Sans lacks fall back to another font") {
    const auto shaped = shape("Guard حرس", {});
    REQUIRE(shaped->runs.size() == 2);
    CHECK_THAT(shaped->runs[0].file, Catch::EndsWith("LiberationSans-Regular.ttf"));
    CHECK_THAT(shaped->runs[1].file, Catch::EndsWith("DejaVuSans.ttf"));
    CHECK(shaped->runs[1].right_to_left);
}

TEST_CASE("a character that no font has is an error that names it and a package") {
    // Cuneiform is in none of the listed fonts.
    CHECK_THROWS_AS(shape("Ur \U00012328", {}), MissingCharacter);
    CHECK_THROWS_WITH(shape("Ur \U00012328", {}), Catch::Contains("U+12328") && Catch::Contains("fonts-"));
}

TEST_CASE("control characters and broken UTF-8 are made harmless") {
    CHECK(printable("a\tb\x01"
                    "c\xff") == "a b c\uFFFD");
}

TEST_CASE("a text is the same after the cache has forgotten it") {
    const double before = text_width("Warband", {});
    for (int i = 0; i < 8000; ++i) shape(std::to_string(i), {});
    CHECK(text_width("Warband", {}) == before);
}

TEST_CASE("lines break between words, at newlines, and inside a word only if it is too long") {
    using Lines = std::vector<std::string>;
    CHECK(lines_of({{"one two three", ruled}}, 8) == Lines{"one two", "three"});
    CHECK(lines_of({{"one\n\n  two", ruled}}, 8) == Lines{"one", "", "  two"});
    CHECK(lines_of({{"abcdefghijk", ruled}}, 8) == Lines{"abcdefgh", "ijk"});
    CHECK(lines_of({{"goes 75 mm", ruled}}, 8) == Lines{"goes", "75 mm"});
    CHECK(lines_of({{"one tw", ruled}, {"enty", ruled}}, 8) == Lines{"one", "twenty"});
}

TEST_CASE("a shortened text ends in an ellipsis and keeps its letters whole") {
    CHECK(shortened("Légionnaires", ruled, 5) == "Légi…");
    CHECK(shortened("Légion", ruled, 6) == "Légion");
}

}  // namespace sponno
