#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "embedded/embedded.h"
#include "model/edition.h"
#include "scene/fields.h"

namespace sponno {

/// The files in editions/words. Each holds the built-in phrases whose keys start with its name and a dot.
std::vector<EmbeddedFile> builtin_word_files();
/// The built-in phrase, or null. A file is parsed when it is first needed. Safe to call from any thread.
const std::string* builtin_phrase(std::string_view key);
std::vector<std::string_view> builtin_phrase_keys();

/// Reads an edition's `language`, `colours` and `words` over what it inherits.
void read_wording(const Fields& top, Edition& edition, Problems& problems);

/// "#c0141c", "c0141c", "#c00" or a name.
std::optional<Rgb> read_colour(const YamlNode* node, Problems& problems);

}  // namespace sponno
