#include <catch2/catch.hpp>

#include "report/github.h"
#include "report/json.h"
#include "report/junit.h"
#include "report/markup.h"
#include "report/plain.h"
#include "support/process.h"
#include "support/sample_project.h"

using namespace sponno;
using namespace sponno::testing;
using Catch::Contains;
using Catch::StartsWith;

namespace {

/// What another program makes of a report.
std::string output_of(const std::vector<std::string>& command, const std::string& report) {
    const RunResult result = run(command, {.input = report});
    INFO(result.err);
    REQUIRE(result.exit_code == 0);
    return result.out.substr(0, result.out.find_last_not_of('\n') + 1);
}

std::string json_of(std::string_view yaml, const std::string& filter) {
    return output_of({"jq", "-c", filter}, scene_json(check_scene(yaml)));
}

}  // namespace

TEST_CASE("the JSON report gives the position before and each step's end to six decimals") {
    // A right wheel of 30 degrees about (20, 0) takes the middle of the front to (20 - 20 cos 30, 20 sin 30).
    const std::string yaml = replaced(walk_scene, "forward: 30", "wheel: {right: 30}");
    CHECK(json_of(yaml, ".elements.A") ==
          R"j({"side":"own","type":"Wb(F)","width":40,"depth":20,"at":[0,0],"facing":0})j");
    CHECK(json_of(yaml, ".moves[0].path") ==
          R"([{"step":"wheel","about":[20,0],"by":30,"at":[2.679492,10],"facing":30}])");
    CHECK(json_of(yaml, ".moves[0] | [.verdict, .rule, .broken, .allowance, .allowance_source, .target]") ==
          R"(["legal",null,[],75,"edition",null])");
}

TEST_CASE("the JSON report names the rule broken and the expectation missed") {
    CHECK(json_of(failing_scene(), "[.ok, .errors, (.moves[0] | .rule, .broken, .distance, .end.at)]") ==
          R"([false,[],"move.distance",["move.distance"],80,[0,80]])");
    CHECK(json_of(failing_scene(), ".moves[0].mismatches[0] | [.field, .expected, .line]") ==
          R"(["verdict","legal",6])");
}

TEST_CASE("a group's shared verdict is one error, and an element's own expectation another") {
    const CheckedScene checked = check_scene(R"(
groups: {line: {side: own, type: Sp, at: [0, 0], ranks: [[A, B, C]]}}
moves:
  - {group: line, path: [wheel: {right: 30}]}
  - {group: line, path: [forward: 10], expect: {each: {B: {distance: 20}}}}
)");
    std::vector<std::string> messages;
    for (const Diagnostic& each : all_diagnostics(checked)) messages.push_back(each.message);
    CHECK(messages == std::vector<std::string>{"line: expected verdict legal, but found illegal",
                                               "B: expected distance 20 mm, but found 10 mm"});
    // C's outer corner goes 80 sin 15 = 20.7 mm; it is A's that goes too far.
    CHECK_THAT(scene_lines(checked, false), Contains("C: illegal with its group (move.distance, a ruling), 20.7 of"));
}

TEST_CASE("the JSON report says why each candidate was ignored") {
    const std::string yaml = R"(
elements:
  A: {side: own, type: Wb(F), at: [0, 0]}
  P: {side: enemy, type: Ps(O), at: [120, 40]}
  H: {side: enemy, type: Bd(O), at: [-120, 60], hidden: true}
  I: {side: enemy, type: Bd(O), at: [130, 100]}
  X: {side: enemy, type: Bd(O), at: [0, 300]}
moves: [{element: A, spontaneous: true, ignore: [I]}]
)";
    CHECK(json_of(yaml, ".moves[0].candidates | map([.element, .ignored])") ==
          R"([["P","spontaneous.skirmishers"],["H","hidden"],["I","author"],["X",null]])");
}

TEST_CASE("a bad scene's JSON has every field, and its errors' places") {
    CHECK(json_of(broken_scene(), "[.ok, .elements, .moves, (.errors[0] | .line, .column)]") == "[false,{},[],3,24]");
    CHECK_THAT(json_of(broken_scene(), ".errors[0].message"), Contains("Wb(F)"));
}

TEST_CASE("a caption that cannot be filled is an error in the scene") {
    const CheckedScene checked = check_scene(replaced(walk_scene, "30]}", "30], caption: '{{Q.target}}'}"));
    CHECK(checked.status() == Status::bad_input);
    CHECK(checked.diagnostics.at(0).line == 6);
}

TEST_CASE("JUnit counts moves, failures and bad files, and keeps names as text") {
    Tally tally;
    std::vector<std::string> suites;
    for (const std::string& yaml : {std::string(walk_scene), failing_scene(), broken_scene()}) {
        const CheckedScene checked = check_scene(yaml, {.name = "<script>&\".yaml"});
        tally.add(checked);
        suites.push_back(scene_junit(checked));
    }
    const auto xpath = [&](const std::string& path) {
        return output_of({"xmllint", "--xpath", path, "-"}, junit_report(suites, tally));
    };
    CHECK(xpath("concat(/*/@tests, /*/@failures, /*/@errors)") == "311");
    CHECK(xpath("concat(count(//testcase), count(//failure), count(//error))") == "311");
    CHECK(xpath("string(//testcase[failure]/@line)") == "6");
    CHECK(xpath("string(//testsuite/@name)") == "<script>&\".yaml");
    CHECK(tally_line(tally) == "3 scenes, 2 moves: 1 move not as expected, 1 scene with errors.\n");
}

TEST_CASE("an annotation is one line, whatever the file's name and the message hold") {
    const Diagnostic fault{.file = "./a,b:c.yaml", .line = 4, .column = 2, .message = "100%\n::warning::x"};
    CHECK(github_annotations({&fault, 1}) ==
          "::error file=a%2Cb%3Ac.yaml,line=4,col=2,title=sponno::100%25%0A::warning::x\n");
    CHECK_THAT(github_annotations(all_diagnostics(check_scene(failing_scene()))),
               StartsWith("::error file=scene.yaml,line=6,"));
}

TEST_CASE("markup is escaped, and bytes that XML cannot hold are replaced") {
    CHECK(escape_markup("<a href='x'>&\"é") == "&lt;a href=&#39;x&#39;&gt;&amp;&quot;é");
    CHECK(escape_markup(std::string("\x01\xff\0z\xc3", 5)) == "\uFFFD\uFFFD\uFFFDz\uFFFD");
}
