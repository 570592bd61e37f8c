#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "site/scene_facts.h"

namespace sponno {

inline constexpr const char* manifest_name = "sponno-manifest.jsonl";

/// The digest of each thing that some outputs are made from, by a name such as "templates" or "file:gaps.md". None
/// depends on fonts, on Cairo or on where the project lies.
using Inputs = std::map<std::string, std::string>;

/// Some files that were made together.
struct Record {
    std::map<std::string, std::string> files;  ///< The digest of each one's bytes, by its path in the output folder.
    std::string version;                       ///< Of the sponno that made them.
    Inputs inputs;
    std::optional<SceneFacts> facts;
};

/// What builds have put in an output folder.
struct Manifest {
    std::map<std::string, Record> records;  ///< By the first of each one's files.
    std::set<std::string> intended;         ///< Files that a build was about to make for the first time.
};

/// A line of JSON for each record, so that git can merge two authors' builds.
std::string manifest_text(const Manifest& manifest);

/// Throws `std::runtime_error` with the cause, if the text is damaged or from a newer sponno.
Manifest parse_manifest(std::string_view text);

}  // namespace sponno
