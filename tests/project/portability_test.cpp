// Projects that have been through another system: a Mac's file names, Windows's line endings.

#include <catch2/catch.hpp>

#include "project/build.h"
#include "project/memory_disk.h"
#include "support/sample_project.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;

namespace {

struct Travelled {
    Status build(bool check = false) {
        BuildOptions options;
        options.check = check;
        const BuildResult result = build_site(disk, disk, options);
        said = format_diagnostics(result.diagnostics);
        UNSCOPED_INFO(said);
        return result.status;
    }

    MemoryDisk disk;
    std::string said;
};

}  // namespace

TEST_CASE_METHOD(Travelled, "an accent in a file's name is found however it is stored and typed") {
    const std::string joined = "l\u00E9gion";
    const std::string apart = "le\u0301gion";
    const std::string stored = GENERATE_COPY(joined, apart);
    const std::string typed = GENERATE_COPY(joined, apart);
    disk.write("scenes/" + stored + "/" + stored + ".yaml",
               replaced(walk_scene, "elements", "rules: " + typed + "-rules.yaml\nelements"));
    disk.write("scenes/" + stored + "/" + stored + "-rules.yaml", "extends: dbm-3.0\n");
    disk.write("scenes/" + stored + ".md", "# Legion\n");
    disk.write("scenes/" + stored + ".txt", "notes");
    disk.write("scenes/index.md",
               "![A](" + typed + "/" + typed + ".yaml)\n\n[page](" + typed + ".md) [notes](" + typed + ".txt)\n");
    REQUIRE(build() == Status::ok);
    CHECK(said.empty());
    CHECK(disk.read_all("output/" + joined + ".txt") == "notes");
    CHECK(disk.is_file("output/" + joined + ".html"));
    CHECK_THAT(disk.read_all("output/index.html"), Contains("l%C3%A9gion.html"));
    CHECK(build(true) == Status::ok);
}

TEST_CASE_METHOD(Travelled, "outputs that differ only in letter case draw a warning") {
    const std::string twin = GENERATE("Index.md", "Gaps.md");
    disk.write("scenes/gaps.md", "# Gaps\n");
    disk.write("scenes/" + twin, "# Twin\n");
    CHECK(build() == Status::ok);
    CHECK_THAT(said, Contains("warning") && Contains(twin) && Contains("Windows and macOS"));
}

TEST_CASE_METHOD(Travelled, "an output whose line endings git has changed is not said to be edited by hand") {
    disk.write("scenes/index.md", "# Home\n");
    REQUIRE(build() == Status::ok);
    const std::string page = disk.read_all("output/index.html");
    std::string converted;
    for (const char byte : page) converted += byte == '\n' ? "\r\n" : std::string(1, byte);
    disk.write("output/index.html", converted);
    CHECK(build(true) == Status::unexpected);
    CHECK_THAT(said, Contains("line endings") && Contains("-text") && !Contains("by hand"));

    disk.write("output/index.html", converted + "more");
    CHECK(build(true) == Status::unexpected);
    CHECK_THAT(said, Contains("by hand"));
}
