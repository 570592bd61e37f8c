#pragma once

#include "model/keywords.h"

namespace sponno {

/// The mark that stands before a verdict. An umpire's cannot be taken for the solver's.
enum class VerdictSign { legal, illegal, undecided, umpire_legal, umpire_illegal, unjudged };
template <>
inline constexpr auto keywords<VerdictSign> = word_list("legal", "illegal", "undecided", "umpire-legal",
                                                        "umpire-illegal", "unjudged");

}  // namespace sponno
