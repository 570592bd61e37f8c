#pragma once

#include <span>
#include <vector>

#include "rules/situation.h"

namespace sponno {

/// contact.conform (page 18): the enemies that at once line up on a group whose front edge ends against them, each with
/// where it then stands.
std::vector<Member> conforming(const Position& position, const Rulebook& rules, std::span<const Member> body);

}  // namespace sponno
