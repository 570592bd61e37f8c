#include <catch2/catch.hpp>
#include <regex>

#include "page/address.h"
#include "project/build.h"
#include "project/memory_disk.h"
#include "support/made_up_language.h"
#include "support/pictures.h"
#include "support/sample_project.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;

namespace {

/// The text of some HTML or SVG, and the attributes that a browser or a script shows or reads aloud.
std::string words_in(const std::string& markup) {
    static const std::regex shown(R"re( (?:aria-label|title|alt|data-enlarge|data-close|data-words)="([^"]*)")re");
    std::string words;
    for (std::size_t at = 0; at < markup.size();) {
        const std::size_t open = std::min(markup.find('<', at), markup.size());
        const std::size_t close = std::min(markup.find('>', open), markup.size());
        words += markup.substr(at, open - at) + ' ';
        const std::string tag = markup.substr(open, close - open);
        at = close + 1;
        if (tag.starts_with("<path") || tag.starts_with("<use")) continue;
        for (auto found = std::sregex_iterator(tag.begin(), tag.end(), shown); found != std::sregex_iterator();
             ++found) {
            words += found->str(1) + ' ';
        }
    }
    return words;
}

/// What follows the first small English letter, leaving out troop codes, scales, placeholders, keys and entities.
std::string english_in(const std::string& words) {
    static const std::regex signs(
        R"(&quot;[a-z.]+&quot;:|&[a-z]+;|\{[a-z]+\}|[12]5mm|\b[A-Z]+[a-z]{1,2}\b(?=[(,]| *\d|\n))");
    const std::string rest = std::regex_replace(words, signs, "");
    return rest.substr(std::min(rest.find_first_of("abcdefghijklmnopqrstuvwxyz"), rest.size()), 80);
}

}  // namespace

TEST_CASE("in a made-up language, no English is left in a whole site or its PDFs") {
    MemoryDisk disk;
    disk.write("table.html", "");
    disk.write("scenes/0.yaml", made_up_edition_yaml());
    const std::string head = "format: 2\nrules: 0.yaml\ntitle: '1'\n";
    disk.write("scenes/1.yaml", head + R"(
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  B: {side: own, type: Wb(F), at: [0, -20]}
  X: {side: enemy, type: Bd(O), at: [400, 100]}
moves:
  - {element: A, path: [forward: 30, forward: 50], expect: {verdict: illegal}}
  - {element: A, outcome: recoil}
  - next: bound
  - {element: A, path: [forward: 90], ruling: {verdict: legal, because: "2"}}
  - {element: B, path: [wheel: {left: 20}], ruling: none}
  - {element: X, outcome: destroyed}
)");
    disk.write("scenes/2.yaml", head + "elements: {A: {side: own, type: Wb(F), at: [0, 0]}}");
    disk.write("scenes/3.md", "## 1\n\n[2](4.md)[^1]\n\n> [!NOTE]\n> 3\n\n## 4\n\n![](1.yaml)\n\n[^1]: 5\n");
    disk.write("scenes/4.md", "![](1.yaml#I)");
    disk.write("scenes/5.md", "6");
    const BuildResult result = build_site(disk, disk, {.table = "table.html"});
    INFO(format_diagnostics(result.diagnostics));
    REQUIRE(result.status == Status::ok);

    int read = 0;
    for (const auto& [file, bytes] : contents_of(disk, "output")) {
        INFO(file);
        const std::string type = extension_of(file);
        if (type == ".pdf") {
            CHECK_THAT(english_in(text_of_pdf(bytes)), Catch::Equals(""));
            CHECK(bytes.find("/Lang (qaa)") != std::string::npos);
        } else if (file != "sponno.html" && (type == ".html" || (type == ".svg" && file != "icon.svg"))) {
            CHECK_THAT(english_in(words_in(bytes)), Catch::Equals(""));
            CHECK(bytes.find("lang=\"qaa\"") != std::string::npos);
        } else {
            continue;
        }
        ++read;
    }
    CHECK(read == 16);
}
