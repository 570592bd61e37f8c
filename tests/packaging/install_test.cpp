#include <algorithm>
#include <catch2/catch.hpp>
#include <set>
#include <sstream>

#include "support/process.h"

using namespace sponno::testing;
using Catch::Contains;
namespace fs = std::filesystem;

namespace {

const fs::path build_folder = fs::path(SPONNO_PROGRAM).parent_path();
const std::string completion_script = SPONNO_SOURCE_DIR "/src/packaging/completion.bash";

std::string output_of(const std::vector<std::string>& command, const RunOptions& options = {}) {
    const RunResult result = run(command, options);
    INFO(command[0] << ": " << result.out << result.err);
    REQUIRE(result.exit_code == 0);
    return result.out;
}

/// The words that bash would offer for the last of `words`.
std::set<std::string> completions(const std::vector<std::string>& words, const fs::path& folder = {}) {
    std::vector<std::string> command{
        "bash", "-c", R"(. "$0"; COMP_WORDS=(sponno "$@"); COMP_CWORD=$#; _sponno; printf '%s\n' "${COMPREPLY[@]}")",
        completion_script};
    command.insert(command.end(), words.begin(), words.end());
    std::istringstream lines(output_of(command, {.folder = folder}));
    std::set<std::string> offered;
    for (std::string line; std::getline(lines, line);) offered.insert(line);
    return offered;
}

/// What stands first on each line of one section of a help text.
std::set<std::string> listed_in(const std::string& help, const std::string& section) {
    std::istringstream lines(help.substr(help.find(section + ":\n") + section.size() + 2));
    std::set<std::string> names;
    for (std::string line; std::getline(lines, line) && !line.empty();) {
        if (line.at(2) == ' ') continue;
        const std::string name = line.substr(2, line.find(' ', 2) - 2);
        names.insert(name.substr(name.rfind(',') + 1));
    }
    return names;
}

void check_works_when_installed(const fs::path& prefix) {
    const std::string program = prefix / "bin/sponno";
    const TempFolder work;
    output_of({program, "init", "my club"}, {.folder = work.path()});
    output_of({program, "build"}, {.folder = work / "my club"});
    CHECK(work.has("my club/output/index.html"));
    CHECK(fs::exists(prefix / "share/man/man1/sponno.1.gz"));
    CHECK(fs::exists(prefix / "share/bash-completion/completions/sponno"));
    CHECK(fs::exists(prefix / "share/doc/sponno/scene-format.md"));
    // Only the server knows that the folder is missing, so this shows that it was found and run.
    CHECK_THAT(run({program, "serve", "nowhere"}, {.folder = work.path()}).err, Contains("nowhere"));
}

}  // namespace

TEST_CASE("an install under a prefix and a staging folder works from any folder") {
    const TempFolder stage;
    output_of({"cmake", "--install", build_folder, "--prefix", "/opt/war games"},
              {.environment = {"DESTDIR=" + stage.path().string()}});
    check_works_when_installed(stage / "opt/war games");
}

TEST_CASE("the Debian package names its libraries and fonts, and what it holds works") {
    if (!fs::exists("/etc/debian_version")) {
        WARN("skipped: this is not a Debian system");
        return;
    }
    const TempFolder folder;
    output_of({"cpack", "--config", build_folder / "CPackConfig.cmake", "-B", folder.path()});
    const auto package = std::find_if(fs::directory_iterator(folder.path()), fs::directory_iterator(),
                                      [](const auto& file) { return file.path().extension() == ".deb"; });
    REQUIRE(package != fs::directory_iterator());
    const std::string depends = output_of({"dpkg-deb", "--field", package->path(), "Depends"});
    for (const char* name : {"fonts-liberation", "libcairo2", "libpango", "libyaml-cpp", "libcpp-httplib"}) {
        CHECK_THAT(depends, Contains(name));
    }
    output_of({"dpkg-deb", "--extract", package->path(), folder / "root"});
    check_works_when_installed(folder / "root/usr");
}

TEST_CASE("the man page and the completion know every command and option that the program has") {
    const std::string manual = output_of({"groff", "-man", "-Tascii", "-P-cbou", build_folder / "generated/sponno.1"});
    const std::set<std::string> commands = listed_in(run_sponno({"--help"}).out, "Subcommands");
    CHECK(completions({""}) == commands);
    for (const std::string& command : commands) {
        INFO(command);
        CHECK_THAT(manual, Contains("\n       " + command));
        const std::set<std::string> options = listed_in(run_sponno({command, "--help"}).out, "Options");
        CHECK(completions({command, "--"}) == options);
        for (const std::string& option : options) CHECK_THAT(manual, Contains(option));
    }
}

TEST_CASE("completion offers an option's values, and only files of the right kind") {
    using Words = std::set<std::string>;
    const TempFolder folder;
    for (const char* name : {"a charge.yaml", "a.md", "a.pdf", "ancients/b.yml"}) folder.write(name, "");
    CHECK(completions({"check", "a"}, folder.path()) == Words{"a charge.yaml", "ancients"});
    CHECK(completions({"-j", "2", "build", "a"}, folder.path()) == Words{"ancients"});
    CHECK(completions({"render", "-o", "a"}, folder.path()) == Words{"a.pdf", "ancients"});
    CHECK(completions({"check", "--format", "j"}) == Words{"json", "junit"});
    CHECK(completions({"build", "--paper", "=", "l"}) == Words{"letter"});
    CHECK(completions({"solve", "--rules", "dbm-2"}) == Words{"dbm-2.1"});
}
