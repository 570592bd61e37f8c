#include <catch2/catch.hpp>
#include <csignal>

#include "cli/workplace.h"
#include "figure/style.h"
#include "support/pictures.h"
#include "support/waiting.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;

TEST_CASE_METHOD(Workplace, "a new project builds and passes its check, until a base moves 3 mm") {
    const RunResult fresh = shell(R"("$0" init club && cd club && "$0" build && "$0" build --check)");
    INFO(fresh.err);
    REQUIRE(fresh.exit_code == 0);
    CHECK(fresh.err.empty());
    CHECK(read("club/scene.schema.json") == sponno({"schema"}).out);
    CHECK_THAT(read("club/.github/workflows/sponno.yml"),
               Contains("sponno build --check") && Contains("sponno build --table") &&
                   Contains("actions/deploy-pages") && !Contains("{sponno_") && !Contains("vars."));
    CHECK_THAT(read("club/scenes/nearest-enemy.yaml"), Contains("format: 2"));

    const std::string scene = "club/scenes/nearest-enemy.yaml";
    write(scene, replaced(read(scene), "[-10, 85]", "[-13, 85]"));
    const RunResult moved = shell(R"(cd club && "$0" build --check)");
    CHECK(moved.exit_code == 1);
    CHECK_THAT(moved.err, Contains("output/figures/nearest-enemy.svg: error: stale"));
}

TEST_CASE_METHOD(Workplace, "init writes nothing if it would overwrite anything") {
    write("club/README.md", "Mine");
    CHECK(sponno({"init", "club"}).exit_code == 2);
    CHECK(contents_of(real_disk(), path()) == std::map<std::string, std::string>{{"club/README.md", "Mine"}});
}

TEST_CASE_METHOD(Workplace, "every PDF of a site is sound, holds its prose and shows a base at true size") {
    write("scenes/walk.yaml", walk_scene);
    write("scenes/moves.md", "# Moves\n\nThe warband goes {{walk.A.distance}}.\n\n![The start](walk.yaml#I)\n");
    const auto [paper, size] = GENERATE(table<std::string, std::string>({{"a4", "(A4)"}, {"letter", "(letter)"}}));
    REQUIRE(sponno({"build", "--paper", paper}).exit_code == 0);
    for (const char* file : {"booklet.pdf", "rules-summary.pdf", "handouts/moves.pdf", "figures/walk.pdf"}) {
        CHECK_NOTHROW(inspect_pdf(read(std::string("output/") + file), {"qpdf", "--check"}));
    }
    for (const char* file : {"output/booklet.pdf", "output/handouts/moves.pdf"}) {
        CHECK_THAT(text_of_pdf(read(file)), Contains("The warband goes 30 mm."));
        CHECK_THAT(inspect_pdf(read(file), {"pdfinfo"}), Contains(size));
    }
    const Raster sheet = Raster::of_pdf(read("output/handouts/moves.pdf"));
    CHECK(sheet.extent_of(style::livery(Side::own).edge).width() == Approx(40).margin(0.2));
}

TEST_CASE_METHOD(Workplace, "builds with different threads, folders, locales and time zones are the same") {
    for (const std::string club : {"one", "le deuxième/club"}) {
        REQUIRE(sponno({"init", club}).exit_code == 0);
        for (const char* name : {"a", "B", "é"}) write(club + "/scenes/" + name + ".yaml", walk_scene);
    }
    REQUIRE(run_sponno({"build", "-j", "1"}, {*this / "one", "", {"LC_ALL=C", "TZ=UTC"}}).exit_code == 0);
    REQUIRE(run_sponno({"build", *this / "le deuxième/club/scenes", "-o", "two", "-j", "4"},
                       {path(), "", {"LC_ALL=tr_TR.UTF-8", "LANGUAGE=ja", "TZ=Asia/Tokyo"}})
                .exit_code == 0);
    const auto first = contents_of(real_disk(), *this / "one/output");
    REQUIRE(real_disk().list(*this / "two") == real_disk().list(*this / "one/output"));
    for (const auto& [file, bytes] : first) {
        INFO(file);
        CHECK((read("two/" + file) == bytes));
    }
}

TEST_CASE_METHOD(Workplace, "a build killed half-way leaves only whole files, and the next one completes it") {
    for (int i = 100; i < 160; ++i) write("scenes/" + std::to_string(i) + ".yaml", walk_scene);
    REQUIRE(sponno({"build", "-o", "whole"}).exit_code == 0);
    const auto whole = contents_of(real_disk(), *this / "whole");

    Process build({SPONNO_PROGRAM, "build", "-j", "1"}, {.folder = path()});
    REQUIRE(eventually([&] { return has("output/figures/101.svg"); }));
    build.signal(SIGKILL);
    build.wait();
    for (const auto& [file, bytes] : contents_of(real_disk(), *this / "output")) {
        INFO(file);
        CHECK((file == "sponno-manifest.jsonl" || bytes == whole.at(file)));
    }
    CHECK(sponno({"build"}).exit_code == 0);
    CHECK((contents_of(real_disk(), *this / "output") == whole));
}
