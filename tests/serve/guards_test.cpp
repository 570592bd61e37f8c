#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <fstream>

#include "serve/served.h"

namespace sponno::testing {
namespace {

const std::string one_base = "elements:\n  A: {side: own, type: Bd(O), at: [0, 0]}\n";
const std::string saving = R"({"file": "new.yaml", "text": "title: T", "version": ""})";

/// The addresses on which the system lists a port as listening, in its own hexadecimal.
std::vector<std::string> listeners(int port) {
    std::vector<std::string> found;
    for (const char* table : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        std::ifstream lines(table);
        for (std::string line; std::getline(lines, line);) {
            std::string number, local, remote, state;
            std::istringstream(line) >> number >> local >> remote >> state;
            if (state == "0A" && local.ends_with(fmt::format(":{:04X}", port))) {
                found.push_back(local.substr(0, local.find(':')));
            }
        }
    }
    return found;
}

}  // namespace

TEST_CASE("the server listens on the loopback address and no other") {
    const Served served;
    CHECK(listeners(served.port()) == std::vector<std::string>{"0100007F"});
}

TEST_CASE("a port that is in use, or a source that is not a folder, is a clear error") {
    const Served served;
    const RunResult second = run_sponno({"serve", served.folder / "scenes", "--port", std::to_string(served.port())});
    CHECK(second.exit_code == 2);
    CHECK_THAT(second.err, Catch::Contains("is in use"));
    const RunResult lost = run_sponno({"serve", served.folder / "absent", "--port", "0"});
    CHECK(lost.exit_code == 2);
    CHECK_THAT(lost.err, Catch::Contains("absent is not a folder"));
}

TEST_CASE("a foreign Host is refused") {
    const Served served;
    for (const std::string host : {"club.example", "127.0.0.1.club.example", "localhost:80@club.example"}) {
        const Answer answer = served.request("GET", "/_editor/", "Host: " + host + "\r\n");
        CHECK(answer.status == 403);
        CHECK(answer.says("Host"));
    }
    CHECK(served.send("GET /_editor/ HTTP/1.1\r\n\r\n").status == 403);
    CHECK(served.request("GET", "/_editor/", fmt::format("Host: localhost:{}\r\n", served.port())).status == 200);
}

TEST_CASE("a foreign Origin is refused and saves nothing") {
    const Served served;
    for (const std::string origin : {"http://club.example", "null", "http://127.0.0.1:1"}) {
        const Answer answer = served.call("save", saving, "Origin: " + origin + "\r\n");
        CHECK(answer.status == 403);
        CHECK(answer.says("Origin"));
    }
    CHECK(served.request("GET", "/", "Sec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: image\r\n").status == 403);
    CHECK_FALSE(served.folder.has("scenes/new.yaml"));
    CHECK(served.call("save", saving, "Origin: " + served.url("") + "\r\n").status == 200);
    CHECK(served.folder.has("scenes/new.yaml"));
}

TEST_CASE("the body of a refused request is not taken for another request") {
    const Served served;
    const std::string inner = fmt::format(
        "POST /_editor/api/save HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        "Content-Length: {}\r\n\r\n{}",
        saving.size(), saving);
    CHECK(served.call("stamp", inner, "Origin: http://club.example\r\n").status == 403);
    CHECK_FALSE(served.folder.has("scenes/new.yaml"));
}

TEST_CASE("nothing outside the source folder is read or written, by a path or by a link") {
    const Served served;
    const TempFolder& folder = served.folder;
    folder.write("outside/private.yaml", "title: Private\n" + one_base);
    std::filesystem::create_symlink(folder / "outside/private.yaml", folder / "scenes/link.yaml");
    std::filesystem::create_directory_symlink(folder / "outside", folder / "scenes/door");

    for (const std::string& name :
         {std::string("../outside/private.yaml"), folder / "outside/private.yaml", std::string("link.yaml"),
          std::string("door/private.yaml"), std::string("door/new.yaml"), std::string("absent/../door/private.yaml")}) {
        INFO(name);
        CHECK(served.open(name).status == 403);
        CHECK(served.save(name, "title: Mine\n", "").status == 403);
        CHECK_FALSE(served.get('/' + name).says("Private"));
    }
    CHECK(folder.read("outside/private.yaml") == "title: Private\n" + one_base);
    CHECK_FALSE(folder.has("outside/new.yaml"));
    CHECK(served.call("scenes", "{}").at("/files") == "[]");
    CHECK_FALSE(served.get("/").says("Private"));
}

TEST_CASE("a link to a file that does not exist yet makes nothing outside the source folder") {
    const Served served;
    std::filesystem::create_symlink(served.folder / "made.yaml", served.folder / "scenes/link.yaml");
    static_cast<void>(served.save("link.yaml", one_base, ""));
    CHECK_FALSE(served.folder.has("made.yaml"));
}

TEST_CASE("a scene cannot take its edition from outside the source folder") {
    const Served served;
    served.folder.write("club.yaml", "extends: dbm-3.0\n");
    served.folder.write("scenes/club.yaml", "extends: dbm-3.0\n");
    const auto problems = [&](const std::string& rules) {
        return served.call("view", R"({"file": "", "text": "rules: )" + rules + R"("})").at("/problems");
    };
    CHECK_THAT(problems("../club.yaml"), Catch::Contains("outside the source folder"));
    CHECK(problems("club.yaml") == "[]");
}

TEST_CASE("only scenes that are not hidden can be saved") {
    const Served served;
    for (const std::string name : {"page.md", ".github/workflows/ci.yml", "a/.b.yaml", ""}) {
        CHECK(served.save(name, one_base, "").status == 403);
    }
    CHECK(served.save("new folder/é.yaml", one_base, "").status == 200);
    CHECK(served.folder.read("scenes/new folder/é.yaml") == one_base);
}

TEST_CASE("the size of a request is bounded") {
    const Served served;
    const Answer large = served.call("view", std::string(4 * 1024 * 1024 + 1, ' '));
    CHECK(large.status == 413);
    CHECK(large.says("4 MiB"));
    CHECK(served.save("big.yaml", std::string(1024 * 1024 + 1, '#'), "").status == 413);
    CHECK(
        served.request("POST", "/_editor/api/stamp", "Transfer-Encoding: chunked\r\n", "2\r\n{}\r\n0\r\n\r\n").status ==
        411);
    CHECK(served.call("stamp", "{}", "Content-Encoding: gzip\r\n").status == 415);

    std::string headers;
    while (headers.size() < 100'000) headers += "Padding: " + std::string(100, 'x') + "\r\n";
    CHECK(served.request("GET", "/_editor/", headers).status == 400);
    CHECK(served.get("/_editor/").status == 200);
}

TEST_CASE("a bad request gets a clear error and the server goes on") {
    const Served served;
    const auto refused = [](const Answer& answer, int status, const std::string& words) {
        CHECK(answer.status == status);
        CHECK_THAT(answer.body, Catch::Contains(words));
    };
    refused(served.send("what is this\r\n\r\n"), 400, "malformed");
    refused(served.request("DELETE", "/"), 405, "GET");
    refused(served.get("/_editor/api/save"), 405, "POST");
    refused(served.get("/_editor/absent.js"), 404, "absent.js");
    refused(served.request("POST", "/_editor/api/save", "Content-Length: 2\r\n", "{}"), 415, "application/json");
    refused(served.call("dance", "{}"), 404, "dance");
    refused(served.call("view", "{"), 400, "JSON");
    refused(served.call("view", std::string(100'000, '[')), 400, "nested");
    refused(served.call("view", R"({"file": "", "text": 5})"), 400, "\"text\" must be text");
    refused(served.open("absent.yaml"), 404, "absent.yaml");
    refused(served.attempt(one_base, "'do': 'dance'"), 400, "dance");
    refused(served.attempt(one_base, "'do': 'place', 'name': 'A', 'at': [1e300, 0], 'facing': 0"), 400, "\"at\"");
    refused(served.attempt(one_base, "'do': 'copy', 'name': 'Q'"), 200, "no base called");
    refused(served.attempt(one_base, "'do': 'earlier', 'move': 0"), 200, "no such move");
    refused(served.attempt(one_base, "'do': 'delete-move', 'move': 7"), 200, "no such move");
    CHECK(served.attempt(one_base, "'do': 'copy', 'name': 'A'").at("/view/bases/1/name") == "B");
}

}  // namespace sponno::testing
