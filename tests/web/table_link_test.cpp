#include "page/table_link.h"

#include <catch2/catch.hpp>

#include "support/sample_project.h"

namespace sponno::testing {

TEST_CASE("a link to the table holds the scene last, with nothing that would end an attribute or a field") {
    CHECK(table_fragment("title: \"<Ä> & =\"\r\n", {}) == "#yaml=title%3A%20%22%3C%C3%84%3E%20%26%20%3D%22%0A");
}

TEST_CASE("a link to the table holds each edition that the scene reads, and no other file") {
    const std::map<std::string, std::string> files{{"../a=b.yaml", "extends: base.yaml"},
                                                   {"../base.yaml", "extends: dbm-2.1"},
                                                   {"other.yaml", "extends: dbm-3.0"}};
    const LoadOptions options{.read_file = [&](const std::string& path) { return FileContents{files.at(path)}; }};
    CHECK(table_fragment("rules: ../a=b.yaml", options) ==
          "#file:../a%3Db.yaml=extends%3A%20base.yaml&file:../base.yaml=extends%3A%20dbm-2.1"
          "&yaml=rules%3A%20../a%3Db.yaml");
}

TEST_CASE("there is no link to a scene that has an error, or that a browser's address cannot hold") {
    CHECK(table_fragment(broken_scene(), {}).empty());
    CHECK(table_fragment(std::string(walk_scene) + '#' + std::string(400'000, '#'), {}).empty());
}

}  // namespace sponno::testing
