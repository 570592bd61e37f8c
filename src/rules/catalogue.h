#pragma once

#include <span>

#include "model/rule_id.h"

namespace sponno {

class Rule;

struct Listed {
    RuleId id;
    const Rule* restriction = nullptr;  ///< Null for a rule that the checker or the solver applies by name.
};

/// Every rule that the engine knows, in the order in which a report leads with them.
std::span<const Listed> catalogue();

}  // namespace sponno
