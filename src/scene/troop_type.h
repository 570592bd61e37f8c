#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/edition.h"
#include "model/element.h"

namespace sponno {

/// Reads "Wb(F)", "wb (f)", "Irr Warband (F)" or "Bg" as one of the edition's troops.
std::optional<TroopType> parse_troop_type(std::string_view text, const Edition& edition);

/// What to tell an author whose type `parse_troop_type` did not take.
std::string troop_type_hint(std::string_view text, const Edition& edition);

/// The base that the edition gives a type which it knows.
Size base_size(const TroopType& type, const Edition& edition, Scale scale);

}  // namespace sponno
