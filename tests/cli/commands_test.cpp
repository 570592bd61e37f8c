#include <unistd.h>

#include <catch2/catch.hpp>

#include "cli/workplace.h"
#include "support/pictures.h"
#include "support/scenes.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;
using Catch::StartsWith;

TEST_CASE_METHOD(Workplace, "check exits 0, 1 or 2 by the worst scene, and judges them all") {
    write("scènes du club/b.yaml", walk_scene);
    write("scènes du club/club.yaml", "extends: dbm-3.0\n");
    RunResult result = sponno({"check", "scènes du club"});
    CHECK(result.exit_code == 0);
    CHECK_THAT(result.out, Contains("A: legal, 30 of 75 mm") && Contains("1 scene,") && Contains("Not judged"));
    CHECK(sponno({"--quiet", "check", "scènes du club"}).out.empty());

    write("scènes du club/c.YML", failing_scene());
    result = sponno({"check", "scènes du club"});
    CHECK(result.exit_code == 1);
    CHECK_THAT(result.err, Contains("c.YML:6:") && Contains("expected verdict legal, but found illegal"));

    write("scènes du club/a.yaml", broken_scene());
    result = sponno({"check", "scènes du club", "-j", "3"});
    CHECK(result.exit_code == 2);
    CHECK_THAT(result.out, StartsWith("ERROR scènes du club/a.yaml\nok    scènes du club/b.yaml\n"));
    CHECK_THAT(result.err, Contains("a.yaml:3:24: error: unknown troop type"));
}

TEST_CASE_METHOD(Workplace, "a JSON report is printed even when there is nothing to read") {
    write("empty/notes.txt", "");
    const RunResult result = sponno({"check", GENERATE("missing.yaml", "empty"), "--format", "json"});
    CHECK(result.exit_code == 2);
    CHECK(run({"jq", "-c", "[.format, .ok, (.scenes[0].errors | length)]"}, {.input = result.out}).out ==
          "[1,false,1]\n");
}

TEST_CASE_METHOD(Workplace, "a scene is judged by another edition when --rules names one") {
    write("slow.yaml", "extends: dbm-3.0\ngrades: {bonus: {F: 0p}}\n");
    const std::string scene = replaced(walk_scene, "forward: 30", "forward: 60");
    CHECK(sponno({"check", "-"}, scene).exit_code == 0);
    CHECK(sponno({"check", "-", "--rules", "slow.yaml"}, scene).exit_code == 1);
    CHECK_THAT(sponno({"check", "-", "--rules", "dbm-3.1"}, scene).err, Contains("unknown edition"));
}

TEST_CASE_METHOD(Workplace, "solve prints the position after as a scene, and explain the reasoning") {
    const RunResult solved = sponno({"solve", "-"}, walk_scene);
    CHECK(solved.exit_code == 0);
    CHECK(scene_from(solved.out).elements.at(0).pose.at == Point{0, 30});
    const RunResult explained = sponno({"explain", "-"}, failing_scene());
    CHECK(explained.exit_code == 1);
    CHECK_THAT(explained.out, Contains("move.distance"));
}

TEST_CASE_METHOD(Workplace, "render chooses its format by the extension, and its panel by the label") {
    write("walk.yaml", walk_scene);
    for (const char* name : {"a.svg", "new/a.PDF", "a.png"})
        CHECK(sponno({"render", "walk.yaml", "-o", name}).exit_code == 0);
    CHECK_THAT(read("a.svg"), StartsWith("<svg"));
    CHECK_THAT(read("new/a.PDF"), StartsWith("%PDF"));
    CHECK_THAT(read("a.png"), StartsWith("\x89PNG"));
    CHECK((sponno({"render", "walk.yaml", "-o", "-"}).out == read("a.svg")));
    const auto words = [&](const std::string& label) {
        return text_of_pdf(sponno({"render", "walk.yaml", "-o", "-", "--type", "pdf", "--figure", label}).out);
    };
    CHECK_THAT(words("I"), !Contains("30 of 75"));
    CHECK_THAT(words("II"), Contains("30 of 75"));
}

TEST_CASE_METHOD(Workplace, "render draws a folder's good scenes, and a failing one only if forced") {
    write("in/deep/good.yaml", walk_scene);
    write("in/failing.yaml", failing_scene());
    CHECK(sponno({"render", "in", "-o", "out"}).exit_code == 1);
    CHECK(real_disk().list(*this / "out") == std::vector<std::string>{"deep/good.svg"});
    CHECK(sponno({"render", "in", "-o", "out", "--type", "pdf", "--force"}).exit_code == 1);
    CHECK_THAT(text_of_pdf(read("out/failing.pdf")), Contains("FAILED"));
}

TEST_CASE_METHOD(Workplace, "bad usage exits 2, says what to do and writes nothing") {
    write("a/walk.yaml", walk_scene);
    write("b/walk.yaml", walk_scene);
    const auto [arguments, message] = GENERATE(table<std::vector<std::string>, std::string>({
        {{"chekc", "a"}, "did you mean \"check\"?"},
        {{"check", "a", "--fromat", "json"}, "did you mean \"--format\"?"},
        {{"check", "a", "--format", "xml"}, "choose text, json, junit or github"},
        {{"check", "a", "-j", "0"}, "from 1 to"},
        {{"explain", "a/walk.yaml", "b/walk.yaml"}, "unexpected argument"},
        {{"render", "a/walk.yaml", "-o", "x.jpg"}, "cannot draw a .jpg"},
        {{"render", "a/walk.yaml", "-o", "x.svg", "--figure", "V"}, "choose I or II"},
        {{"render", "a/walk.yaml", "-o", "x.png", "--dpi", "nan"}, "--dpi"},
        {{"render", "a", "b", "-o", "x.svg"}, "give -o a folder"},
        {{"render", "a", "b", "-o", "x"}, "would both be drawn"},
        {{"check", "gaps.md"}, "this is a page, not a scene"},
        {{"build"}, "scenes: error: there is no such folder"},
    }));
    const RunResult result = sponno(arguments);
    CHECK(result.exit_code == 2);
    CHECK_THAT(result.err, Contains(message));
    CHECK(real_disk().list(path()).size() == 2);
}

TEST_CASE_METHOD(Workplace, "each command's help has examples") {
    for (const std::string command : {"check", "explain", "solve", "render", "build", "init", "schema", "serve"}) {
        const RunResult result = sponno({command, "--help"});
        CHECK(result.exit_code == 0);
        CHECK_THAT(result.out, Contains("Examples:\n  sponno " + command));
    }
    CHECK(sponno({"--version"}).out == "sponno " SPONNO_VERSION "\n");
    CHECK(sponno({}).exit_code == 2);
}

TEST_CASE_METHOD(Workplace, "a write that fails half-way exits 2 and leaves the old file whole") {
    write("walk.yaml", walk_scene);
    write("out/walk.svg", "old");
    const RunResult result = shell(R"(ulimit -f 4 && "$0" render walk.yaml -o out/walk.svg)");
    CHECK(result.exit_code == 2);
    CHECK_THAT(result.err, Contains("cannot write out/walk.svg"));
    CHECK(read("out/walk.svg") == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(*this / "out"), {}) == 1);
}

TEST_CASE_METHOD(Workplace, "a full disk or a closed pipe on standard output exits 2 with the cause") {
    write("walk.yaml", walk_scene);
    const RunResult full = shell(R"("$0" check walk.yaml > /dev/full)");
    CHECK(full.exit_code == 2);
    CHECK_THAT(full.err, Contains("cannot write standard output: the disk is full"));
    // Descriptor 4 is the writing end of a pipe whose only reader has gone.
    const RunResult closed = shell(R"(mkfifo pipe && exec 3<>pipe 4>pipe 3<&- && "$0" render walk.yaml -o - >&4)");
    CHECK(closed.exit_code == 2);
    CHECK_THAT(closed.err, Contains("the pipe was closed"));
}

TEST_CASE_METHOD(Workplace, "a read-only folder exits 2 and keeps its files") {
    write("walk.yaml", walk_scene);
    write("out/walk.svg", "old");
    // Root may write anywhere, unless it gives up that right.
    const std::string humbly = ::geteuid() == 0 ? "setpriv --bounding-set -dac_override " : "";
    const RunResult result =
        shell("chmod a-w out; " + humbly + R"("$0" render walk.yaml -o out; code=$?; chmod u+w out; exit $code)");
    CHECK(result.exit_code == 2);
    CHECK_THAT(result.err, Contains("cannot write out/walk.svg: permission is denied"));
    CHECK(read("out/walk.svg") == "old");
}
