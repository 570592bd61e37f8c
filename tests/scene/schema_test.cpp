#include "scene/schema.h"

#include <catch2/catch.hpp>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "model/figure.h"
#include "rules/catalogue.h"
#include "scene/fields.h"
#include "scene/keys.h"

using namespace sponno;
using nlohmann::json;
using valijson::adapters::NlohmannJsonAdapter;

namespace {

/// The values that a text editor would see in the YAML.
json as_json(const YamlNode& node) {
    if (node.is_null()) return nullptr;
    if (node.is_scalar()) {
        const json typed = json::parse(node.text, nullptr, false);
        return node.style == YamlNode::Style::plain && (typed.is_number() || typed.is_boolean()) ? typed
                                                                                                 : json(node.text);
    }
    json value = node.is_list() ? json::array() : json::object();
    for (const YamlNode* item : node.items) value.push_back(as_json(*item));
    for (const YamlEntry& entry : node.entries) value[entry.key->text] = as_json(*entry.value);
    return value;
}

json from_yaml(std::string text) {
    const SourceText source("scene", std::move(text));
    Problems problems(source);
    const YamlTree tree = parse_yaml(problems);
    REQUIRE(tree.root != nullptr);
    return as_json(*tree.root);
}

std::string complaints_about(const json& scene) {
    static const json text = json::parse(scene_schema());
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(text), schema);
    valijson::ValidationResults results;
    std::string complaints;
    if (valijson::Validator().validate(schema, NlohmannJsonAdapter(scene), &results)) return complaints;
    for (const auto& error : results) {
        for (const std::string& step : error.context) complaints += step;
        complaints += ": " + error.description + '\n';
    }
    return complaints;
}

std::set<std::string> set_of(Words words) { return {words.begin(), words.end()}; }

}  // namespace

TEST_CASE("every scene that we ship fits the schema") {
    int scenes = 0;
    for (const char* folder : {"/scenes", "/templates", "/tests/fuzz/seeds"}) {
        for (const auto& file :
             std::filesystem::recursive_directory_iterator(SPONNO_SOURCE_DIR + std::string(folder))) {
            if (file.path().extension() != ".yaml" && file.path().extension() != ".yml") continue;
            std::ostringstream text;
            text << std::ifstream(file.path()).rdbuf();
            INFO(file.path());
            const json scene = from_yaml(text.str());
            // Editions and CI workflows are YAML too.
            if (scene.contains("extends") || scene.contains("jobs")) continue;
            CHECK(complaints_about(scene).empty());
            ++scenes;
        }
    }
    CHECK(scenes > 1);
}

TEST_CASE("the schema catches what the loader would refuse") {
    const auto [yaml, complaint] = GENERATE(table<std::string, std::string>({
        {"elements: {A: {side: own, type: Sp, at: [0, 0], facign: 9}}", "facign"},
        {"elements: {A: {type: Sp, at: [0, 0]}}", "side"},
        {"elements: {A: {side: own, type: Sp, at: [12,5, 0]}}", "[at]"},
        {"moves: [{element: A, path: [forward: far]}]", "[forward]"},
        {"moves: [{element: A, path: [], expect: maybe}]", "[expect]"},
    }));
    CHECK_THAT(complaints_about(from_yaml(yaml)), Catch::Contains(complaint));
}

TEST_CASE("the schema and the loader know the same keys and keywords") {
    const json schema = json::parse(scene_schema());
    static const std::vector<std::string_view> rule_ids = [] {
        std::vector<std::string_view> ids;
        for (const Listed& listed : catalogue()) ids.push_back(listed.id.text);
        return ids;
    }();
    const auto [path, words] = GENERATE(table<std::string, Words>({
        {"/properties", keys::scene},
        {"/properties/scale/enum", keywords<Scale>},
        {"/properties/measure/enum", keywords<Measure>},
        {"/definitions/placement/properties", keys::placement},
        {"/definitions/placement/properties/edge/enum", keywords<Edge>},
        {"/definitions/directions/properties", keys::directions},
        {"/definitions/element/properties", keys::element},
        {"/definitions/element/properties/side/enum", keywords<Side>},
        {"/definitions/group/properties", keys::group},
        {"/definitions/terrain/properties", keys::terrain},
        {"/definitions/terrain/properties/kind/enum", keywords<TerrainKind>},
        {"/definitions/move/properties", keys::move},
        {"/definitions/move/properties/deviate/enum", keywords<Deviation>},
        {"/definitions/step/properties", keywords<StepKind>},
        {"/definitions/step/properties/shift/properties", keywords<Hand>},
        {"/definitions/step/properties/wheel/properties", keywords<Hand>},
        {"/definitions/step/properties/pivot/properties", keys::pivot},
        {"/definitions/step/properties/pivot/properties/about/enum", keywords<Spot>},
        {"/definitions/expect/properties", keys::expect},
        {"/definitions/expectation/properties", keys::expectation},
        {"/definitions/verdict/enum", keywords<Verdict>},
        {"/definitions/rule/enum", rule_ids},
        {"/definitions/figure/properties", keys::figure},
        {"/properties/legend/enum", keywords<Legend>},
        {"/properties/units/enum", keywords<LengthUnit>},
        {"/definitions/terrain/properties/look/enum", keywords<Look>},
        {"/definitions/offset_point/properties", keys::point},
        {"/definitions/show/properties", keys::show},
    }));
    const json& part = schema.at(json::json_pointer(path));
    std::set<std::string> known;
    for (const auto& item : part.items()) known.insert(part.is_array() ? item.value().get<std::string>() : item.key());
    INFO(path);
    CHECK(known == set_of(words));
}
