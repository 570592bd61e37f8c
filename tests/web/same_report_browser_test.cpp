#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <map>

#include "project/scene_file.h"
#include "scene/write_scene.h"
#include "support/process.h"
#include "support/random_tables.h"
#include "support/sample_project.h"
#include "web/table_page.h"

namespace sponno::testing {
namespace {

using Json = nlohmann::json;
using Files = std::map<std::string, std::string>;

/// The scene and edition files, and each scene that a page holds.
Files shipped_scenes() {
    Files files;
    for (const auto& [name, text] : contents_of(real_disk(), SPONNO_SOURCE_DIR "/scenes")) {
        if (name.ends_with(".yaml")) files[name] = text;
        if (!name.ends_with(".md")) continue;
        for (std::size_t at = 0; (at = text.find("\n```scene", at)) != std::string::npos;) {
            at = text.find('\n', at + 1);
            files[fmt::format("{}.{}.yaml", name, at)] = text.substr(at + 1, text.find("\n```", at) - at);
        }
    }
    return files;
}

/// A crowded table on which a few bases each try a move of some kind, legal or not.
std::string seeded_scene(unsigned seed) {
    RandomTables random(seed);
    Scene scene = seed % 3 == 0 ? random.spontaneous_bound() : random.table(3 + random.below(10));
    scene.format = random.chance(0.5) ? 2 : 1;
    std::string text = write_scene(scene, scene.elements) + "moves:\n";
    for (const Move& move : scene.moves) {
        text += fmt::format("  - {{element: {}, spontaneous: true}}\n", scene.elements[move.movers[0]].name);
    }
    if (!scene.moves.empty()) return text;

    const Element& mover = scene.elements[0];
    const auto add = [&](const std::string& how) {
        text += fmt::format("  - {{element: {}, what_if: true, {}}}\n", mover.name, how);
    };
    const double across = random.between(-40, 40);
    const Point end = mover.pose.to_table({across, random.between(0, 60)});
    const double facing = normal_bearing(mover.pose.facing + random.between(-60, 60));
    add(fmt::format("to: {{at: [{:.2f}, {:.2f}], facing: {:.2f}}}", end.x, end.y, facing));
    add(fmt::format("path: [forward: {:.1f}, wheel: {{left: 25}}]", random.between(1, 40)));
    const Element& other = scene.elements[random.below(scene.elements.size())];
    if (other.side != mover.side) add(fmt::format("to: {{contact: {}, edge: front}}", other.name));
    return text + fmt::format("  - {{element: {}, outcome: recoil}}\n", other.name);
}

/// Checks the files with the program and with the table. Returns how many moves got each verdict.
std::map<std::string, int> compare_reports(const Files& files) {
    const TempFolder folder;
    Files editions;
    for (const auto& [name, text] : files) {
        folder.write("scenes/" + name, text);
        if (is_edition(text)) editions["scenes/" + name] = text;
    }
    const Json native = Json::parse(run_sponno({"check", "scenes", "--format", "json"}, {.folder = folder.path()}).out);
    REQUIRE(native.at("scenes").size() == files.size() - editions.size());

    Json requests;
    for (const Json& scene : native.at("scenes")) {
        const FilePath file = scene.at("file").get<std::string>();
        Json carried = Json::object();
        for (const auto& [path, text] : editions) carried[FilePath(path).lexically_relative(file.parent_path())] = text;
        requests.push_back({{"text", folder.read(file.string())}, {"file", file.string()}, {"carried", carried}});
    }
    TablePage page;
    const Json reports =
        Json::parse(page.evaluate("Promise.all(" + requests.dump() + ".map(r => sponno.check(r.text, r)))"));

    std::map<std::string, int> verdicts;
    for (std::size_t i = 0; i < requests.size(); ++i) {
        const Json& scene = native.at("scenes").at(i);
        INFO(requests[i].at("file") << '\n' << requests[i].at("text").get<std::string>());
        const Json report = Json::parse(reports.at(i).get<std::string>());
        CHECK(Json::diff(scene, report.at("scenes").at(0)).dump() == "[]");
        for (const Json& move : scene.value("moves", Json::array())) {
            if (move.at("verdict").is_string()) ++verdicts[move.at("verdict")];
        }
    }
    return verdicts;
}

}  // namespace

TEST_CASE("the table's report on every shipped scene is the program's", "[.table]") {
    CHECK(compare_reports(shipped_scenes())["legal"] > 25);
}

TEST_CASE("the table's report on 500 seeded scenes is the program's", "[.table]") {
    Files files;
    for (unsigned seed = 0; seed < trials(500); ++seed) files[fmt::format("{}.yaml", seed)] = seeded_scene(seed);
    auto verdicts = compare_reports(files);
    CHECK(verdicts["legal"] > 300);
    CHECK(verdicts["illegal"] > 300);
}

}  // namespace sponno::testing
