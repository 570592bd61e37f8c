#include <fstream>
#include <map>
#include <sstream>

#include "scene/loading.h"
#include "scene/troop_type.h"

using namespace sponno;
using namespace sponno::testing;

namespace {

using Files = std::map<std::string, std::string>;

LoadOptions among(const Files& files) {
    return {.name = "site/scene.yaml", .read_file = [files](const std::string& path) {
                return files.contains(path) ? FileContents{files.at(path)} : FileContents{.problem = "no such file"};
            }};
}

Edition club(const std::string& yaml) {
    const LoadedEdition loaded = load_edition("club.yaml", among({{"club.yaml", yaml}}).read_file);
    INFO(format_diagnostics(loaded.diagnostics));
    REQUIRE(loaded.edition);
    return *loaded.edition;
}

}  // namespace

TEST_CASE("DBM 3.0 gives each kind of troops its base and its move") {
    const Edition& edition = *builtin_edition("dbm-3.0");
    const auto [code, grade, small, large, paces] =
        GENERATE(table<std::string, char, double, double, double>({{"LH", 'O', 30, 40, 250},
                                                                   {"Cv", 'S', 30, 40, 200},
                                                                   {"Cm", 'O', 30, 40, 200},
                                                                   {"Exp", 'O', 40, 80, 200},
                                                                   {"Kn", 'F', 30, 40, 200},
                                                                   {"El", 'X', 40, 80, 150},
                                                                   {"Ax", 'I', 20, 30, 150},
                                                                   {"Ps", 'O', 20, 30, 150},
                                                                   {"Bd", 'O', 15, 20, 100},
                                                                   {"Bd", 'F', 20, 30, 150},
                                                                   {"Wb", 'S', 15, 20, 100},
                                                                   {"Wb", 'F', 20, 30, 150},
                                                                   {"Sp", 'O', 15, 20, 100},
                                                                   {"Pk", 'O', 15, 20, 100},
                                                                   {"Bw", 'O', 20, 30, 100},
                                                                   {"Hd", 'O', 30, 40, 100},
                                                                   {"Art", 'O', 40, 80, 100},
                                                                   {"WWg", 'O', 80, 120, 100},
                                                                   {"Bg", 'O', 40, 80, 0}}));
    INFO(code);
    CHECK(base_size({code, grade}, edition, Scale::mm15).depth == small);
    CHECK(base_size({code, grade}, edition, Scale::mm25).depth == large);
    CHECK(*edition.troop(code)->move[Going::good] + edition.grade_bonus.at(grade) == paces);
    CHECK(edition.troop(code)->move_verified == (code == "Cv" || code == "Ax"));
    CHECK_FALSE(edition.troop(code)->depth_verified[1]);
}

TEST_CASE("DBM 2.1 closes gaps, and both editions have words for every rule") {
    CHECK(builtin_edition("dbm-3.0")->rule({"gap.straight"}).in_force);
    CHECK(builtin_edition("DBM 2.1")->rule({"gap.entry"}).in_force);
    CHECK_FALSE(builtin_edition("dbm-1.0"));
    for (const std::string_view id : builtin_edition_ids) {
        for (const EditionRule& text : builtin_edition(id)->rules) CHECK(text.summary.ends_with('.'));
    }
}

TEST_CASE("a copy of the built-in edition's file stands alone as a club's") {
    std::ostringstream file;
    file << std::ifstream(SPONNO_SOURCE_DIR "/src/scene/editions/dbm-3.0.yaml").rdbuf();
    const Edition copy = club(file.str());
    CHECK(copy.troops.size() == 17);
    CHECK(copy.rule({"gap.straight"}).summary == builtin_edition("dbm-3.0")->rule({"gap.straight"}).summary);
}

TEST_CASE("a club's edition changes only what it gives, and a changed figure is no longer verified") {
    const Edition edition = club(R"(extends: dbm-3.0
troops:
  wb: {move: 120p}
  Sp: {depth: {15mm: 2cm}}
  Pk: {move: 100, verified: true}
  Ch: {name: chariots, depth: [40, 80], move: 200p, passes_through: [Ps]}
corner_reduction: 20p
rules: {gap.straight: {ruling: Ask the umpire.}}
)");
    CHECK(edition.title == "club");
    CHECK(edition.troop("Wb")->move[Going::good] == 120);
    CHECK(edition.troop("Wb")->depth_verified[0]);
    CHECK(edition.troop("Sp")->depth == std::array<double, 2>{20, 20});
    CHECK_FALSE(edition.troop("Sp")->depth_verified[0]);
    CHECK(edition.troop("Pk")->move_verified);
    CHECK(edition.troop("Ps")->passes_through.back() == "Ch");
    CHECK(parse_troop_type("Chariot (S)", edition).value_or(TroopType{}).text() == "Ch(S)");
    CHECK(edition.rule(rule::spontaneous_corner_contact).settings.at("reduction").paces == 20);
    CHECK(edition.rule(rule::spontaneous_baggage).settings.at("corridor").paces == 200);
    CHECK(edition.rule({"gap.straight"}).ruling == "Ask the umpire.");
    CHECK(edition.rule({"gap.straight"}).page == "20");
}

TEST_CASE("an edition's path is from the file that names it") {
    const Files files{{"../rules/club.yaml", "Extends: old\\base.yaml"},
                      {"../rules/old/base.yaml", "extends: dbm-2.1"}};
    const Scene scene = load_scene("rules: ../rules/club.yaml", among(files)).scene.value_or(Scene{});
    REQUIRE(scene.edition);
    CHECK(scene.edition->rule({"gap.entry"}).in_force);
    CHECK(scene.rules == "../rules/club.yaml");
}

TEST_CASE("a fault in an edition is reported in the edition's file") {
    const auto [yaml, cause] = GENERATE(table<std::string, std::string>({
        {"title: Ours\nextends: club.yaml", "in a cycle"},
        {"title: Ours\nextends: dbm-3", "did you mean \"dbm-3.0\"?"},
        {"title: Ours\nextends: gone.yaml", "no such file"},
        {"title: Ours\nformat: 2", "newer sponno"},
        {"extends: dbm-3.0\ntroop: {}", "did you mean \"troops\"?"},
        {"extends: dbm-3.0\ntroops: {Ch: {move: 200p}}", "needs \"depth\""},
        {"extends: dbm-3.0\ntroops: {Wb(F): {move: 200p}}", "no grade"},
        {"extends: dbm-3.0\ntroops: {Wb: {move: 50mm}}", "number of paces"},
        {"extends: dbm-3.0\ntroops: {Wb: {passes_through: [Pz]}}", "unknown troop code"},
        {"extends: dbm-3.0\nscales: {15mm: {base_width: 0}}", "from 1 to 1,000 mm"},
        {"extends: dbm-3.0\ncorner_reduction: 0", "at least 1p"},
    }));
    const Diagnostic error = only_error("rules: club.yaml\nelements: {A: {side: own, type: Ch, at: [0, 0]}}", cause,
                                        among({{"club.yaml", yaml}}));
    CHECK(error.file == "site/club.yaml");
    CHECK(error.line == 2);
}

TEST_CASE("an edition that extends nothing must give every figure") {
    const LoadedEdition loaded = load_edition("club.yaml", among({{"club.yaml", "title: Ours"}}).read_file);
    CHECK_FALSE(loaded.edition);
    CHECK_THAT(format_diagnostics(loaded.diagnostics),
               Catch::Contains("needs \"troops\"") && Catch::Contains("extends: dbm-3.0"));
}

TEST_CASE("rules given from outside replace the scene's, but not a move's own") {
    const std::string yaml =
        small_table + "rules: gone.yaml\nmoves: [{element: A, path: []}, {element: B, path: [], rules: dbm-3.0}]";
    const Scene scene = load_scene(yaml, {.rules = builtin_edition("dbm-2.1")}).scene.value_or(Scene{});
    CHECK(scene.moves.at(0).edition->id == "dbm-2.1");
    CHECK(scene.moves.at(1).edition->id == "dbm-3.0");
}

TEST_CASE("a move cannot be judged by an edition that lacks the scene's troops") {
    only_error(
        "rules: club.yaml\nelements: {A: {side: own, type: Ch, at: [0, 0]}}\nmoves: [{element: A, path: [], rules: "
        "dbm-2.1}]",
        "no troop type Ch(O)", among({{"club.yaml", "extends: dbm-3.0\ntroops: {Ch: {depth: [40, 80], move: 200p}}"}}));
}
