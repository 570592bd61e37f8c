#include "scene/loading.h"
#include "scene/write_scene.h"
#include "yaml/decode.h"

using namespace sponno;
using namespace sponno::testing;

TEST_CASE("each placement puts a base where the manual says, in any order") {
    const Scene scene = scene_from(R"(
elements:
  Turned: {side: own, type: Sp, right_of: Right, offset: {right: 1bw, back: 1cm}, rotate: 90}
  Right: {side: own, type: Sp, right_of: A}
  A: {side: own, type: Cv, at: [10, 20]}
  Left: {side: own, type: Sp, left_of: A}
  Rear: {side: own, type: Sp, behind: A}
  Ahead: {side: own, type: Ax, ahead_of: Left}
  X: {side: enemy, type: Bd, opposite: A, gap: 400p}
  Flank: {side: own, type: Sp, contact: X, edge: left}
  Front: {side: own, type: Sp, contact: X}
  Over: {side: own, type: Sp, overlap: X, edge: right}
  Y: {side: enemy, type: Bd, at: [500, 0]}
)");
    check_pose(scene, "Right", {50, 20}, 0);
    check_pose(scene, "Turned", {130, 10}, 90);
    check_pose(scene, "Left", {-30, 20}, 0);
    check_pose(scene, "Rear", {10, -10}, 0);
    check_pose(scene, "Ahead", {-30, 40}, 0);
    check_pose(scene, "X", {10, 220}, 180);
    check_pose(scene, "Flank", {30, 240}, 270);
    check_pose(scene, "Front", {10, 220}, 0);
    check_pose(scene, "Over", {-30, 220}, 0);
    check_pose(scene, "Y", {500, 0}, 180);
}

TEST_CASE("groups opposite each other have their fronts centred, and ranks may be ragged") {
    const Scene scene = scene_from(R"(
groups:
  foe: {side: enemy, type: Bd, opposite: host, gap: 100, ranks: [X, Y]}
  host: {side: own, type: Wb(F), at: [0, 0], facing: right, ranks: [[A, B, C], [D], [E]]}
elements:
  Lone: {side: enemy, type: Ps, opposite: host, gap: 30}
)");
    check_pose(scene, "C", {0, -80}, 90);
    check_pose(scene, "E", {-40, 0}, 90);
    check_pose(scene, "X", {100, -60}, 270);
    check_pose(scene, "Y", {100, -20}, 270);
    check_pose(scene, "Lone", {30, -40}, 270);
    CHECK(scene.elements.front().name == "X");
    CHECK(scene.elements.back().name == "Lone");
}

TEST_CASE("the scale and the measure set the size of bases and paces") {
    const std::string elements = "elements: {A: {side: own, type: Wb(F), at: [0, 0], allowance: 100p}}";
    const Element large = scene_from("scale: 25 MM\n" + elements).elements[0];
    CHECK(large.size.width == 60);
    CHECK(large.size.depth == 30);
    CHECK(large.allowance == ByGoing::all(80));
    CHECK(scene_from("measure: Imperial\n" + elements).elements[0].allowance[Going::good].value_or(0) == Approx(50.8));
}

TEST_CASE("a file as people type it gives the same position as the clean form") {
    const auto position = [](const std::string& bytes) {
        const Scene scene = scene_from(bytes);
        return write_scene(scene, scene.elements);
    };
    const std::string clean = position(R"(elements:
  Légion: {side: own, type: Wb(F), at: [30, 50.8], facing: 45}
  "No": {side: own, type: Wb(F), right_of: Légion, hidden: true}
  "1": {side: own, type: Wb(F), behind: "No"}
  "Null": {side: own, type: Wb(F), behind: "1"}
)");
    const std::string typed = R"(X-Troops: &wb {Side: OWN, type: Irr Warband (f)}
ELEMENTS:
  Légion: &first
    <<: *wb
    At: ['30 mm', 2"]
    facing: 45°
  No: {<<: *first, Right Of: légion, hidden: Yes}
  1: {<<: *wb, behind: No}
  Null: {<<: *wb, behind: 1}
)";
    const Encoding encoding =
        GENERATE(Encoding::utf8, Encoding::utf16_little, Encoding::utf16_big, Encoding::windows_1252);
    CHECK(position(encode(typed, {encoding, true, true})) == clean);
}

TEST_CASE("a name is matched exactly before letter case is ignored") {
    const std::string pair =
        "elements:\n  ab: {side: own, type: Sp, at: [0, 0]}\n  AB: {side: own, type: Sp, at: [90, 0]}\n";
    check_pose(scene_from(pair + "  C: {side: own, type: Sp, behind: AB}"), "C", {90, -15}, 0);
    only_error(pair + "  C: {side: own, type: Sp, behind: Ab}", "there is no element Ab");
}

TEST_CASE("a scene with nothing in it loads, and takes its title from its file") {
    const std::string yaml = GENERATE("", "# nothing yet\n", "elements:\nmoves:\n", "elements: {}\nfigures: []");
    const Scene scene = load_scene(yaml, {.name = "club/new.v2.yaml"}).scene.value_or(Scene{});
    CHECK(scene.title == "new.v2");
    CHECK(scene.figures.size() == 1);
}

TEST_CASE("a file with no text draws a warning") {
    CHECK(format_diagnostics(load_scene("").diagnostics) == "scene.yaml:1:1: warning: this scene is empty\n");
}

TEST_CASE("a fault in an element is reported on its line, without errors that only follow from it") {
    const auto [details, cause] = GENERATE(table<std::string, std::string>({
        {"side: own, type: Sp, at: [90, 0], facign: 9", "did you mean \"facing\"?"},
        {"sid: own, type: Sp, at: [90, 0]", "did you mean \"side\"?"},
        {"side:own, type: Sp, at: [90, 0]", "a space between"},
        {"side: own, Side: own, type: Sp, at: [90, 0]", "already defined"},
        {"side: red, type: Sp, at: [90, 0]", "own or enemy"},
        {"type: Sp, at: [90, 0]", "needs \"side\""},
        {"side: , type: Sp, at: [90, 0]", "has no value"},
        {"side: own, type: Sq, at: [90, 0]", "\"Sp(O)\""},
        {"side: own, type: Sp", "placement is missing"},
        {"side: own, type: Sp, at: [90, 0], behind: C", "two placements"},
        {"side: own, type: Sp, at: [90,5, 0]", "for a decimal write 90.5"},
        {"side: own, type: Sp, opposite: C, gap: 90,5", "for a decimal write 90.5"},
        {"side: own, type: Sp, opposite: C, gap: -1", "cannot be negative"},
        {"side: own, type: Sp, at: [.inf, 0]", "not a finite number"},
        {"side: own, type: Sp, at: [0, 100001]", "100,000 mm"},
        {"side: own, type: Sp, behind: C, facing: 90", "use rotate"},
        {"side: own, type: Sp, behind: C, gap: 9", "only with \"opposite\""},
        {"side: own, type: Sp, overlap: X", "edge: left"},
        {"side: own, type: Sp, overlap: X, edge: rear", "left or right"},
        {"side: own, type: Sp, behind: Q", "there is no element Q"},
        {"side: own, type: Sp, behind: line", "is a group"},
        {"side: own, type: Sp, behind: wall", "is terrain"},
        {"side: own, type: Sp, behind: N", "placed by itself"},
        {"side: own, type: Sp, behind: Next", "N and Next are placed by each other"},
        {"side: own, type: Sp, behind: C, depth: 0", "at least 1 mm"},
        {"side: own, type: Sp, behind: C, advanced: true, moved: false", "cannot be false"},
        {"side: own, type: Sp, at: [0, -37.5]", "C and N overlap by 2.5 mm"},
        {"side: own, type: Sp, at: [240, 5]", "N overlaps wall"},
    }));
    CHECK(only_error(small_table + "  N: {" + details + "}\n  Next: {side: own, type: Sp, behind: N}", cause).line ==
          7);
}

TEST_CASE("a name may be given once, whether to an element, in a rank or to a group") {
    const std::string name = GENERATE("C", "A", "line", "wall");
    CHECK(only_error(small_table + "  " + name + ": {side: own, type: Sp, at: [500, 0]}", "already defined").line == 7);
}

TEST_CASE("all the errors in a file are shown at once, in order") {
    const LoadedScene loaded = load_scene(R"(moves: [{element: Z, path: []}]
scale: 28mm
elements:
  A: {side: own, type: Sp, at: [0, 0]}
  B: {side: own, type: Sp, at: [1, 0]}
  C: {side: own, type: Zz, left_of: A}
  C: {}
)",
                                          {.line_offset = 100});
    std::vector<int> lines;
    lines.reserve(loaded.diagnostics.size());
    for (const Diagnostic& each : loaded.diagnostics) lines.push_back(each.line);
    CHECK(lines == std::vector{101, 102, 105, 106, 107});
}

TEST_CASE("an outline may be concave or closed by hand, but may not cross itself or be empty") {
    const auto lake = [](const std::string& outline) {
        return "terrain: {lake: {kind: impassable, outline: " + outline + "}}";
    };
    CHECK(scene_from(lake("[[0, 0], [80, 0], [80, 0], [40, 10], [40, 50], [0, 0]]")).terrain[0].points.size() == 4);
    only_error(lake("[[0, 0], [80, 50], [80, 0], [0, 50]]"), "crosses itself");
    only_error(lake("[[0, 0], [80, 0], [0, 0]]"), "three or more");
    only_error(lake("[[0, 0], [40, 0], [80, 0]]"), "outline");
    only_error(lake("[0, 0, 80, 0, 60, 50]"), "its own brackets");
    only_error("terrain: {lake: {kind: scenery}}", "needs \"outline\"");
}

TEST_CASE("a comment that cuts a title short draws a warning") {
    const LoadedScene loaded = load_scene("title: Move #2\ndescription: plain # comment\n");
    CHECK(loaded.scene.value_or(Scene{}).title == "Move");
    REQUIRE(loaded.diagnostics.size() == 1);
    CHECK(loaded.diagnostics[0].severity == Severity::warning);
}

TEST_CASE("a newer format is the only thing reported") {
    only_error("format: 3\nweather: rain", "needs a newer sponno");
}

TEST_CASE("a written position loads back the same") {
    const Scene first = scene_from(R"(
title: "<b>: \"#1\" {{x}}\nand \\ more"
description: "null"
rules: DBM 2.1
scale: 25mm
terrain:
  "a, b": {kind: scenery, outline: [[0, 0], [8.25, 0], [6, 5]], blocks_sight: true}
  wall: {kind: fortification, line: [[900, 0], [980, 0]]}
elements:
  "~": {side: enemy, type: Kn(F), at: [1.5, -2], facing: 33.3, depth: 45, allowance: 100p, label: "Who?", hidden: true}
  "- x": {side: own, type: Ps, left_of: "~", passes_through: ["~"], advanced: true}
  "<<": {side: own, type: Bg, at: [300, 0], moved: true}
)");
    const Scene second = scene_from(write_scene(first, first.elements));
    CHECK(second.title == "<b>: \"#1\" {{x}}\nand \\ more");
    CHECK(second.description == "null");
    CHECK(second.edition->id == "dbm-2.1");
    CHECK(second.terrain[0].blocks_sight);
    CHECK(second.terrain[0].points == first.terrain[0].points);
    CHECK_FALSE(second.terrain[1].closed);
    for (const Element& was : first.elements) {
        const Element& now = second.elements[id_of(second, was.name)];
        check_pose(second, was.name, was.pose.at, was.pose.facing);
        CHECK(std::tie(now.side, now.size.width, now.size.depth, now.allowance, now.label, now.passes_through,
                       now.hidden, now.moved, now.advanced) == std::tie(was.side, was.size.width, was.size.depth,
                                                                        was.allowance, was.label, was.passes_through,
                                                                        was.hidden, was.moved, was.advanced));
        CHECK(now.type.text() == was.type.text());
    }
}
