#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "rules/situation.h"

namespace sponno {

/// contact.conform (page 18): the enemies that at once line up on a group whose front edge ends against them, each with
/// where it then stands.
std::vector<Member> conforming(const Position& position, const Rulebook& rules, std::span<const Member> body);

/// Why an enemy need not conform to a group of so many, room apart: the key to move.contact's words for that.
std::optional<std::string_view> excuse_from_conforming(const Position& position, const Rulebook& rules, ElementId enemy,
                                                       std::size_t against);

}  // namespace sponno
