#include "project/build.h"

#include <catch2/catch.hpp>

#include "project/digest.h"
#include "project/manifest.h"
#include "project/memory_disk.h"
#include "support/pictures.h"
#include "support/sample_project.h"
#include "support/temp_folder.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;

namespace {

/// A disk that fails from some write on: as a full one does, or with no chance to tidy up, as in a killed build.
class FailingDisk : public MemoryDisk {
public:
    struct Killed {};

    void write(const FilePath& path, std::string_view bytes) override {
        if (writes_left == 0 && kills) throw Killed();
        if (writes_left == 0) throw DiskError("cannot write " + path.string() + ": the disk is full");
        --writes_left;
        MemoryDisk::write(path, bytes);
    }

    std::size_t writes_left = 1'000'000;
    bool kills = false;
};

/// A page that places one scene, and a second scene, judged by a club's edition, that no page places.
struct Club {
    Club() {
        disk.write("scenes/moves.md", "# Moves\n\nA goes {{walk.A.distance}}.\n\n![The walk](walk.yaml)\n");
        disk.write("scenes/walk.yaml", walk_scene);
        disk.write("scenes/more/loose.yaml", replaced(walk_scene, "A short walk", "Loose\nrules: ../club.yaml"));
        disk.write("scenes/club.yaml", "extends: dbm-3.0\ntitle: Club rules\n");
    }

    BuildResult build() {
        BuildResult result = build_site(disk, disk, options);
        said = format_diagnostics(result.diagnostics);
        UNSCOPED_INFO(said);
        return result;
    }
    void build_well() { REQUIRE(build().status == Status::ok); }
    Status check() {
        const auto before = contents_of(disk, "/");
        options.check = true;
        const Status status = build().status;
        options.check = false;
        REQUIRE((contents_of(disk, "/") == before));
        return status;
    }
    void edit(const std::string& file, std::string_view from, std::string_view to) {
        disk.write(file, replaced(disk.read_all(file), from, to));
    }
    [[nodiscard]] std::string made(const std::string& file) const { return disk.read_all("output/" + file); }
    [[nodiscard]] std::map<std::string, std::string> output() const { return contents_of(disk, "output"); }

    FailingDisk disk;
    BuildOptions options;
    std::string said;
};

}  // namespace

TEST_CASE_METHOD(Club, "a build makes every page, handout and figure, and takes no edition for a scene") {
    const BuildResult result = build();
    CHECK(result.status == Status::ok);
    CHECK(result.scenes == 2);
    CHECK(disk.list("output") == std::vector<std::string>{"booklet.pdf",
                                                          "enlarge.js",
                                                          "figures/club.yaml",
                                                          "figures/more/loose.pdf",
                                                          "figures/more/loose.png",
                                                          "figures/more/loose.svg",
                                                          "figures/more/loose.yaml",
                                                          "figures/walk.pdf",
                                                          "figures/walk.png",
                                                          "figures/walk.svg",
                                                          "figures/walk.yaml",
                                                          "handouts/moves.fit.pdf",
                                                          "handouts/moves.pdf",
                                                          "icon.svg",
                                                          "index.html",
                                                          "moves.html",
                                                          "player.js",
                                                          "rule-index.html",
                                                          "rules-summary.pdf",
                                                          "sponno-manifest.jsonl",
                                                          "style.css"});
    CHECK_THAT(made("moves.html"), Contains("A goes 30 mm.") && Contains(R"(href="figures/walk.yaml")"));
    CHECK_THAT(made("index.html"), Contains(R"(href="figures/more/loose.svg")"));
    CHECK_THAT(made("rule-index.html"), Contains("moves.html#figure-walk") && Contains("figures/more/loose.svg"));
    CHECK(check() == Status::ok);
}

TEST_CASE_METHOD(Club, "only what a change touches is drawn again, and the result is that of a fresh build") {
    build_well();
    CHECK(build().drawn == 0);
    std::size_t expected = 0;
    SECTION("a scene that no page places") {
        edit("scenes/more/loose.yaml", "[0, 100]", "[3, 100]");
        expected = 1;
    }
    SECTION("a scene, and the page that places it") {
        edit("scenes/walk.yaml", "forward: 30", "forward: 33");
        expected = 2;
    }
    SECTION("an edition, and so the scene that uses it") {
        edit("scenes/club.yaml", "Club rules", "House rules");
        expected = 1;
    }
    SECTION("a template, and so both pages but no scene") {
        disk.write("looks/foot.html", "<p>Ours</p>");
        options.templates = "looks";
        expected = 2;
    }
    SECTION("the paper, and so the scenes and the page with a handout") {
        options.paper = Paper::letter;
        expected = 3;
    }
    CHECK(check() == Status::unexpected);
    CHECK(build().drawn == expected);
    CHECK(check() == Status::ok);
    const auto incremental = output();
    options.redraw = true;
    const BuildResult again = build();
    CHECK(again.drawn == 4);
    CHECK((output() == incremental));
}

TEST_CASE_METHOD(Club, "a check names the file and the cause") {
    build_well();
    std::string expected;
    SECTION("stale") {
        edit("scenes/walk.yaml", "[0, 100]", "[3, 100]");
        expected = "output/figures/walk.svg: error: stale: walk.yaml has changed";
    }
    SECTION("missing") {
        disk.remove("output/handouts/moves.pdf");
        expected = "output/handouts/moves.pdf: error: missing";
    }
    SECTION("edited") {
        edit("output/moves.html", "30 mm", "31 mm");
        expected = "output/moves.html: error: edited by hand";
    }
    SECTION("left over") {
        disk.remove("scenes/more/loose.yaml");
        expected = "output/figures/more/loose.pdf: error: left over";
    }
    CHECK(check() == Status::unexpected);
    CHECK_THAT(said, Contains(expected));
    build_well();
    CHECK(check() == Status::ok);
}

TEST_CASE_METHOD(Club, "a check passes output that other fonts or another Cairo drew, but not another outcome") {
    build_well();
    const std::string ours = made("figures/walk.svg");
    const std::string theirs = ours + "\n";
    disk.write("output/figures/walk.svg", theirs);
    edit("output/sponno-manifest.jsonl", digest_of(ours), digest_of(theirs));
    CHECK(check() == Status::ok);

    Manifest manifest = parse_manifest(made(manifest_name));
    manifest.records.at("figures/walk.pdf").inputs.at("outcome") = "0";
    disk.write("output/sponno-manifest.jsonl", manifest_text(manifest));
    CHECK(check() == Status::unexpected);
    CHECK_THAT(said, Contains("the outcome has changed") && Contains("--redraw"));
}

TEST_CASE_METHOD(Club, "another version of sponno redraws, and other line endings change nothing") {
    build_well();
    edit("scenes/walk.yaml", "\n", "\r\n");
    CHECK(build().drawn == 0);
    Manifest manifest = parse_manifest(made(manifest_name));
    for (auto& [key, record] : manifest.records) record.version = "0.9.0";
    disk.write("output/sponno-manifest.jsonl", manifest_text(manifest));
    CHECK(check() == Status::ok);
    CHECK(build().drawn == 4);
}

TEST_CASE_METHOD(Club, "a scene that fails keeps its old figures and its page, and does not stop the others") {
    build_well();
    const auto before = output();
    const bool broken = GENERATE(false, true);
    disk.write("scenes/walk.yaml", broken ? broken_scene() : failing_scene());
    edit("scenes/more/loose.yaml", "[0, 100]", "[3, 100]");
    const Status expected = broken ? Status::bad_input : Status::unexpected;
    CHECK(build().status == expected);
    CHECK_THAT(said, Contains(broken ? "scenes/walk.yaml:3:24: error" : "scenes/walk.yaml:6:"));
    for (const char* file : {"figures/walk.svg", "moves.html", "booklet.pdf"}) CHECK((made(file) == before.at(file)));
    CHECK((made("figures/more/loose.svg") != before.at("figures/more/loose.svg")));
    CHECK(check() == expected);
}

TEST_CASE_METHOD(Club, "a forced build marks a failing scene, and does not pass it the next time") {
    disk.write("scenes/walk.yaml", failing_scene());
    options.force = true;
    CHECK(build().status == Status::unexpected);
    CHECK_THAT(text_of_pdf(made("figures/walk.pdf")), Contains("FAILED"));
    CHECK_THAT(text_of_pdf(made("handouts/moves.pdf")), Contains("FAILED"));
    options.force = false;
    CHECK(build().status == Status::unexpected);
    CHECK(check() == Status::unexpected);
}

TEST_CASE_METHOD(Club, "a build stops rather than overwrite a file that it did not make") {
    disk.write("output/moves.html", "Mine");
    CHECK(build().status == Status::bad_input);
    CHECK_THAT(said, Contains("output/moves.html: error: sponno did not make this file"));
    CHECK(output() == std::map<std::string, std::string>{{"moves.html", "Mine"}});
}

TEST_CASE_METHOD(Club, "a build removes its own leftovers and nobody else's") {
    disk.write("output/CNAME", "club.example");
    build_well();
    disk.remove("scenes/more/loose.yaml");
    disk.write("output/figures/more/loose.svg", "Touched up by hand");
    CHECK(build().removed == 3);
    CHECK(made("CNAME") == "club.example");
    CHECK(made("figures/more/loose.svg") == "Touched up by hand");
    CHECK_THAT(said, Contains("loose.svg: warning: left over"));
}

TEST_CASE_METHOD(Club, "a manifest that is damaged, newer or names a file elsewhere is refused") {
    const std::string manifest = GENERATE("{", R"({"format":2})", R"({"intended":"../scenes/walk.yaml"})",
                                          R"({"intended":"/scenes/walk.yaml"})");
    disk.write("output/sponno-manifest.jsonl", manifest);
    CHECK(build().status == Status::bad_input);
    CHECK_THAT(said, Contains("sponno-manifest.jsonl"));
    CHECK(output().size() == 1);
}

TEST_CASE_METHOD(Club, "a build mends a manifest that git could not merge") {
    build_well();
    const std::string clean = made(manifest_name);
    disk.write("output/sponno-manifest.jsonl", "<<<<<<< HEAD\n" + clean + "=======\n" + clean + ">>>>>>> theirs\n");
    build_well();
    CHECK(made(manifest_name) == clean);
}

TEST_CASE("a build that is killed or runs out of disk at any write is completed by the next") {
    Club whole;
    whole.build_well();
    Club club;
    club.disk.writes_left = GENERATE(0, 1, 3, 9, 17);
    club.disk.kills = GENERATE(false, true);
    if (club.disk.kills) {
        CHECK_THROWS_AS(club.build(), FailingDisk::Killed);
    } else {
        CHECK(club.build().status == Status::bad_input);
        CHECK_THAT(club.said, Contains("the disk is full"));
    }
    club.disk.writes_left = 1000;
    club.build_well();
    CHECK((club.output() == whole.output()));
}

TEST_CASE_METHOD(Club, "the output may lie in the source or round it, but may not be it") {
    options.output = GENERATE("scenes/site", "/");
    build_well();
    CHECK(build().scenes == 2);
    CHECK(check() == Status::ok);
    CHECK(disk.read_all("scenes/walk.yaml") == walk_scene);
    options.output = "scenes";
    CHECK(build().status == Status::bad_input);
}

TEST_CASE_METHOD(Club, "a broken link is an error at its line, and a good one brings its file along") {
    disk.write("scenes/photos/our table.png", "pixels");
    disk.write("scenes/secret.txt", "not linked");
    disk.write("scenes/notes/a.md",
               "![Table](../photos/our%20table.png) [x](../moves.md#moves) [y](../rule-index.html#gap.straight)\n");
    build_well();
    CHECK(made("photos/our table.png") == "pixels");
    CHECK_FALSE(disk.is_file("output/secret.txt"));
    CHECK_THAT(made("notes/a.html"), Contains(R"(<img src="../photos/our%20table.png" alt="Table">)"));

    disk.write("scenes/notes/a.md", "[x](../move.md)\n\n[y](../moves.md#figure-wlak)\n");
    CHECK(build().status == Status::bad_input);
    CHECK_THAT(said, Contains("a.md:1:5: error: broken link") && Contains("a.md:3:5: error: broken link") &&
                         Contains("\"figure-walk\"?"));
}

TEST_CASE_METHOD(Club, "a fault in a page's own scene is shown on the page's line") {
    disk.write("scenes/inline.md", "Words.\n\n```scene\n" + broken_scene() + "```\n");
    CHECK(build().status == Status::bad_input);
    CHECK_THAT(said, Contains("scenes/inline.md:6:24: error: unknown troop type"));
}

TEST_CASE_METHOD(Club, "two sources that would make one file are an error") {
    disk.write("scenes/walk.yml", walk_scene);
    CHECK(build().status == Status::bad_input);
    CHECK_THAT(said, Contains("both scenes/walk.yaml and scenes/walk.yml"));
}

TEST_CASE_METHOD(Club, "a mistake in a template is an error at its place") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"\n{{titel}}", "looks/foot.html:2:3: error: there is no value called \"titel\""},
        {"{{> foot}}", "\"foot.html\" includes itself"},
        {"{{> missing}}", "there is no template \"missing.html\""},
        {"\n\n{{#pages}}", "looks/foot.html:3:1: error: Unclosed section"},
    }));
    disk.write("looks/foot.html", text);
    options.templates = "looks";
    CHECK(build().status == Status::bad_input);
    CHECK_THAT(said, Contains(message));
}

TEST_CASE("a build reads and writes nothing through a link that leaves its folders") {
    const TempFolder folder;
    folder.write("outside/walk.yaml", walk_scene);
    folder.write("outside/club.yaml", "extends: dbm-3.0\n");
    folder.write("outside/notes.txt", "private");
    folder.write("scenes/good.yaml", walk_scene);
    SECTION("a scene") { std::filesystem::create_symlink(folder / "outside/walk.yaml", folder / "scenes/walk.yaml"); }
    SECTION("a linked file") {
        std::filesystem::create_symlink(folder / "outside/notes.txt", folder / "scenes/notes.txt");
        folder.write("scenes/page.md", "[x](notes.txt)");
    }
    SECTION("an edition") {
        folder.write("scenes/walk.yaml", "rules: ../outside/club.yaml\n" + std::string(walk_scene));
    }
    SECTION("an output") {
        std::filesystem::create_directory(folder / "output");
        std::filesystem::create_directory_symlink(folder / "outside", folder / "output/figures");
    }
    const BuildResult result =
        build_site(real_disk(), real_disk(), {.source = folder / "scenes", .output = folder / "output"});
    CHECK(result.status == Status::bad_input);
    CHECK_THAT(format_diagnostics(result.diagnostics), Contains("outside the source") || Contains("behind a link"));
    CHECK(real_disk().list(folder / "outside").size() == 3);
    for (const std::string& file : real_disk().list(folder / "output")) {
        CHECK_THAT(file, !Contains("walk") && !Contains("notes"));
    }
}
