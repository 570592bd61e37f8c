#include "yaml/decode.h"

#include <catch2/catch.hpp>

#include "scene/load_scene.h"

using namespace sponno;
using namespace std::string_literals;

TEST_CASE("every way that Notepad saves a file gives the same text, and can be saved again") {
    const std::string bytes =
        GENERATE("é€\nb"s, "\xEF\xBB\xBFé€\r\nb"s, "\xE9\x80\r\nb"s, "\xFF\xFE\xE9\0\xAC\x20\r\0\n\0b\0"s,
                 "\xFE\xFF\0\xE9\x20\xAC\0\n\0b"s, "\xE9\0\xAC\x20\n\0b\0"s);
    const Decoded decoded = decode(bytes);
    CHECK(decoded.problem.empty());
    CHECK(decoded.text == "é€\nb");
    CHECK(encode(decoded.text, decoded.format) == bytes);
}

TEST_CASE("a character outside the basic plane survives UTF-16") {
    const std::string bytes = "\xFF\xFE\x3D\xD8\x0E\xDC"s;
    CHECK(decode(bytes).text == "\U0001F40E");
    CHECK(encode("\U0001F40E", decode(bytes).format) == bytes);
}

TEST_CASE("each kind of line ending is one line") {
    CHECK(decode("a\rb\r\nc\r\r\nd\n\ne\r\rf\x1A").text == "a\nb\nc\nd\n\ne\n\nf");
}

TEST_CASE("text that Windows-1252 cannot hold is saved as UTF-8") {
    CHECK(encode("é Ω\n", {Encoding::windows_1252, false, true}) == "é Ω\r\n");
    // In Windows-1252 these two letters are the bytes of a UTF-8 "é".
    CHECK(decode(encode("Ã©", {Encoding::windows_1252})).text == "Ã©");
}

TEST_CASE("what is not text is refused by name, at its place") {
    using Catch::Contains;
    CHECK_THAT(decode("PK\3\4").problem, Contains("word processor"));
    CHECK_THAT(decode("ab\0c"s).problem, Contains("not a text file"));
    CHECK_THAT(decode("\xFF\xFE\x3D\xD8z\0"s).problem, Contains("UTF-16"));
    CHECK_THAT(decode("\uFEFFété \xE9t").problem, Contains("UTF-8 up to here"));
    CHECK_THAT(decode("a\x9D").problem, Contains("neither UTF-8 nor Windows-1252"));
    const Decoded escape = decode("ab\x1B[2J");
    CHECK_THAT(escape.problem, Contains("U+001B"));
    CHECK(escape.text == "ab");
}

TEST_CASE("a scene or an edition that is not UTF-8 opens, with a warning at the first doubtful letter") {
    // "Łucznicy" in Windows-1250, and "Лучники" in Windows-1251.
    const std::string title = GENERATE("\xA3ucznicy"s, "\xCB\xF3\xF7\xED\xE8\xEA\xE8"s);
    const std::string start = "# Bows\r\ntitle: " + title + "\r\n";
    const LoadedScene scene = load_scene(start);
    CHECK(scene.scene.has_value());
    CHECK_THAT(format_diagnostics(scene.diagnostics), Catch::Contains(":2:8: warning: this file is not UTF-8"));

    const auto club = [&](const std::string&) { return FileContents{start + "extends: dbm-3.0\r\n"}; };
    const LoadedEdition edition = load_edition("club.yaml", club);
    CHECK(edition.edition != nullptr);
    CHECK_THAT(format_diagnostics(edition.diagnostics), Catch::Contains("club.yaml:2:8: warning"));

    const Decoded decoded = decode(start);
    CHECK(encode(decoded.text, decoded.format) == start);
}

TEST_CASE("one stray byte among UTF-8 is pointed at") {
    const Decoded decoded = decode("\r\né \xE9");
    CHECK(decoded.text.substr(decoded.assumed_at.value_or(0)) == "é");
    CHECK_FALSE(decode("é").assumed_at);
}
