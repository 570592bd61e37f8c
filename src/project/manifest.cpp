#include "project/manifest.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "page/address.h"
#include "rules/catalogue.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

using Json = nlohmann::json;

constexpr int format = 1;

/// Thrown for a line that is JSON, but not what a build writes.
struct Damaged {};

/// A build removes what the manifest names, so no name may lead out of the output folder.
std::string checked_path(std::string path) {
    if (path.empty() || path == manifest_name || path_beside("", path) != composed(path)) throw Damaged();
    return path;
}

Json facts_json(const SceneFacts& facts) {
    Json rules = Json::array();
    for (const RuleShown& shown : facts.rules) {
        rules.push_back(Json::array({keyword(shown.rule), shown.broken, shown.label}));
    }
    return {{"title", facts.title}, {"edition", facts.edition}, {"rules", std::move(rules)}};
}

SceneFacts read_facts(const Json& json) {
    SceneFacts facts{json.at("title"), json.at("edition")};
    for (const Json& shown : json.at("rules")) {
        for (const Listed& listed : catalogue()) {
            if (shown.at(0).get_ref<const std::string&>() == listed.id.text)
                facts.rules.push_back({listed.id, shown.at(1), shown.at(2)});
        }
    }
    return facts;
}

void read_line(const Json& json, Manifest& manifest) {
    if (json.contains("format")) {
        if (json.at("format").get<int>() > format) throw std::runtime_error("it needs a newer sponno");
    } else if (json.contains("intended")) {
        manifest.intended.insert(checked_path(json.at("intended")));
    } else {
        Record record{json.at("files"), json.at("sponno"), json.at("inputs")};
        if (record.files.empty()) throw Damaged();
        for (const auto& [path, digest] : record.files) checked_path(path);
        if (json.contains("scene")) record.facts = read_facts(json.at("scene"));
        const std::string key = record.files.begin()->first;
        manifest.records[key] = std::move(record);
    }
}

/// Both sides of a conflict that git could not merge are ours, and a build mends whichever is stale.
bool is_conflict_marker(std::string_view line) {
    return line.starts_with("<<<<<<<") || line.starts_with("=======") || line.starts_with(">>>>>>>") ||
           line.starts_with("|||||||");
}

}  // namespace

std::string manifest_text(const Manifest& manifest) {
    std::string text = Json{{"format", format}}.dump() + '\n';
    for (const auto& [key, record] : manifest.records) {
        Json json{{"files", record.files}, {"sponno", record.version}, {"inputs", record.inputs}};
        if (record.facts) json["scene"] = facts_json(*record.facts);
        text += json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
    }
    for (const std::string& path : manifest.intended) text += Json{{"intended", path}}.dump() + '\n';
    return text;
}

Manifest parse_manifest(std::string_view text) {
    Manifest manifest;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (line.find_first_not_of(" \r") == std::string_view::npos || is_conflict_marker(line)) continue;
        try {
            read_line(Json::parse(line), manifest);
            continue;
        } catch (const Json::exception&) {
        } catch (const Damaged&) {
        }
        throw std::runtime_error(fmt::format("line {} is damaged", number));
    }
    return manifest;
}

}  // namespace sponno
