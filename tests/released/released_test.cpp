// The folders beside this file hold what each release shipped and wrote. They are never edited: every later version
// must take them as they are.

#include <algorithm>
#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <sstream>

#include "project/disk.h"
#include "project/manifest.h"
#include "support/process.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;
using nlohmann::json;

namespace {

const FilePath release = SPONNO_SOURCE_DIR "/tests/released/1.0";

std::string succeeds(const std::vector<std::string>& arguments) {
    const RunResult result = run_sponno(arguments, {.folder = release});
    INFO(result.out << result.err);
    REQUIRE(result.exit_code == 0);
    return result.out;
}

/// Each field of `then` is in `now`, and of the same kind. Values may have been corrected.
void check_fields(const json& then, const json& now, const std::string& path) {
    if (then.is_null() || now.is_null()) return;
    INFO(path);
    REQUIRE(std::string(now.type_name()) == then.type_name());
    if (then.is_array()) {
        for (std::size_t i = 0; i < std::min(then.size(), now.size()); ++i) {
            check_fields(then[i], now[i], path + '/' + std::to_string(i));
        }
    } else if (then.is_object()) {
        for (auto field = then.begin(); field != then.end(); ++field) {
            INFO(field.key());
            REQUIRE(now.contains(field.key()));
            check_fields(field.value(), now[field.key()], path + '/' + field.key());
        }
    }
}

}  // namespace

TEST_CASE("the released scenes check, with the released verdicts and JSON fields") {
    const json then = json::parse(real_disk().read_all(release / "check.json"));
    const json now = json::parse(succeeds({"check", "--format", "json", "scenes"}));
    CHECK(now.at("format") == then.at("format"));
    check_fields(then, now, "");

    REQUIRE(now.at("scenes").size() == then.at("scenes").size());
    for (std::size_t i = 0; i < then.at("scenes").size(); ++i) {
        const json& scene = then["scenes"][i];
        INFO(scene.at("file"));
        CHECK(now["scenes"][i].at("elements").size() == scene.at("elements").size());
        const json& moves = now["scenes"][i].at("moves");
        REQUIRE(moves.size() == scene.at("moves").size());
        for (std::size_t move = 0; move < moves.size(); ++move) {
            for (const char* field : {"element", "line", "verdict", "rule", "target"}) {
                CHECK(moves[move].value(field, json()) == scene["moves"][move].value(field, json()));
            }
        }
    }
}

TEST_CASE("the released site builds on top of its manifest, and keeps every address") {
    const TempFolder output;
    const std::string text = real_disk().read_all(release / manifest_name);
    output.write(manifest_name, text);
    std::vector<std::string> files;
    for (const auto& [key, record] : parse_manifest(text).records) {
        for (const auto& [file, digest] : record.files) files.push_back(file);
    }
    REQUIRE(files.size() > 100);
    for (const std::string& file : files) output.write(file, "as released");

    succeeds({"build", "scenes", "-o", output.path()});
    for (const std::string& file : files) {
        INFO(file);
        CHECK((output.read(file) != "as released"));
    }
    succeeds({"build", "scenes", "-o", output.path(), "--check"});
}

TEST_CASE("the released starter builds with the released templates") {
    const TempFolder output;
    const RunResult result =
        run_sponno({"build", "starter", "-o", output.path(), "--templates", "templates"}, {.folder = release});
    INFO(result.err);
    REQUIRE(result.exit_code == 0);
    CHECK(result.err.empty());
    CHECK(output.read("style.css") == real_disk().read_all(release / "templates/style.css"));
    CHECK_THAT(output.read("impetuous-troops.html"), Contains("<figure") && Contains("handouts/impetuous-troops.pdf"));
    CHECK_THAT(output.read("index.html"), Contains("impetuous-troops.html"));
    CHECK_THAT(output.read("rule-index.html"), Contains("spontaneous.closest"));
}

TEST_CASE("the released site builds with the released templates") {
    const TempFolder output;
    succeeds({"build", "scenes", "-o", output.path(), "--templates", "templates"});
    CHECK_THAT(output.read("gaps.html"), Contains("<figure") && Contains("Sideways inside a gap"));
}

TEST_CASE("every released command and option is still offered") {
    std::istringstream lines(real_disk().read_all(release / "options.txt"));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string command;
        words >> command;
        const std::string help = succeeds({command, "--help"});
        for (std::string option; words >> option;) CHECK_THAT(help, Contains(option));
    }
}
