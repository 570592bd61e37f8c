#include <catch2/catch.hpp>

#include "serve/served.h"

namespace sponno::testing {
namespace {

const std::string scene = "title: First\nelements:\n  A: {side: own, type: Bd(O), at: [0, 0]}\n";
const std::string nudge = "'do': 'place', 'name': 'A', 'at': [5, 0], 'facing': 0";

std::string utf16(const std::string& ascii) {
    std::string bytes = "\xff\xfe";
    for (const char letter : ascii) bytes += {letter, '\0'};
    return bytes;
}

}  // namespace

TEST_CASE("a file keeps its comments, line endings and encoding through an edit") {
    const Served served;
    const auto file = [](const std::string& comment, const std::string& x) {
        return "# " + comment + "\r\nelements:\r\n  A: {side: own, type: Bd(O), at: [" + x + ", 0]}  # ours\r\n";
    };
    const auto after_edit = [&](const std::string& bytes) {
        served.folder.write("scenes/a.yaml", bytes);
        const Answer opened = served.open("a.yaml");
        CHECK(served.save("a.yaml", served.edited(opened.at("/text"), nudge), opened.at("/version")).status == 200);
        return served.folder.read("scenes/a.yaml");
    };
    CHECK(after_edit(file("L\xe9gion", "0")) == file("L\xe9gion", "5"));
    CHECK(after_edit("\xef\xbb\xbf" + file("Légion", "0")) == "\xef\xbb\xbf" + file("Légion", "5"));
    CHECK(after_edit(utf16(file("Legion", "0"))) == utf16(file("Legion", "5")));
}

TEST_CASE("a save over a file that has changed on disk is caught") {
    const Served served;
    served.folder.write("scenes/a.yaml", scene);
    const std::string version = served.open("a.yaml").at("/version");
    served.folder.write("scenes/a.yaml", scene + "# theirs\n");

    const Answer conflict = served.save("a.yaml", scene + "# mine\n", version);
    CHECK(conflict.status == 409);
    CHECK(conflict.says("changed on disk"));
    CHECK(served.save("a.yaml", "title: A new scene\n", "").status == 409);
    CHECK(served.folder.read("scenes/a.yaml") == scene + "# theirs\n");

    CHECK(served.save("a.yaml", scene + "# mine\n", served.open("a.yaml").at("/version")).status == 200);
    CHECK(served.folder.read("scenes/a.yaml") == scene + "# mine\n");
}

TEST_CASE("each kind of download is a file of that kind") {
    const Served served;
    const auto download = [&](const std::string& type, const std::string& text) {
        return served.call("download",
                           R"({"file": "", "paper": "a4", "type": )" + json(type) + R"(, "text": )" + json(text) + '}');
    };
    const std::string too_far = scene + "moves:\n  - {element: A, path: [forward: 90]}\n";
    CHECK(download("svg", too_far).body.starts_with("<svg"));
    CHECK(download("png", too_far).body.starts_with("\x89PNG"));
    CHECK(download("pdf", too_far).body.starts_with("%PDF"));
    CHECK(download("pdf", "elements: [").status == 422);

    served.folder.write("handout.pdf", download("handout", too_far).body);
    const std::string words = run({"pdftotext", served.folder / "handout.pdf", "-"}).out;
    CHECK_THAT(words, Catch::Contains("Illegal"));
    CHECK(std::count(words.begin(), words.end(), '\f') == 1);
}

TEST_CASE("the site is served from memory, and follows its sources") {
    const Served served;
    served.folder.write("scenes/a.yaml", scene);
    served.folder.write("scenes/page.md", "# A page\n\nOld words.\n\n![](a.yaml)\n");
    CHECK(served.get("/").says("A page"));
    CHECK(served.get("/page.html").says("Old words."));
    served.folder.write("scenes/page.md", "# A page\n\nSome new words.\n\n![](a.yaml)\n");
    CHECK(served.get("/page.html").says("Some new words."));
    CHECK(served.get("/absent.html").status == 404);

    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(served.folder.path())) {
        files.push_back(entry.path().filename());
    }
    CHECK_THAT(files, Catch::UnorderedEquals<std::string>({"scenes", "a.yaml", "page.md"}));
}

}  // namespace sponno::testing
