#pragma once

#include <vector>

#include "model/edition.h"
#include "scene/fields.h"

namespace sponno {

/// The rules of an edition that extends no other: the catalogue's, with the titles, figures and phrases of `builtin`.
/// That is null while the built-in edition is itself being read.
std::vector<EditionRule> default_rules(const Edition* builtin);

/// Reads an edition's `rules`, `gaps`, `baggage_corridor` and `corner_reduction` over what it inherits. Only the
/// built-in edition may bring in settings and phrases of its own.
void read_rules(const Fields& top, bool is_builtin, std::vector<EditionRule>& rules, Problems& problems);

/// One of the ids that the engine knows.
std::optional<RuleId> read_rule_id(const YamlNode* node, Problems& problems);
/// One id or a list, each once.
std::vector<RuleId> read_rule_ids(const YamlNode* node, Problems& problems);

}  // namespace sponno
