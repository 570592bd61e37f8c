#pragma once

#include "handout/sheets.h"

// For this folder only.
namespace sponno {

/// Sets crowded figures larger, wherever that takes no more sheets and parts no more figures between them.
void use_spare_room(Slabs& slabs, Paper paper);

}  // namespace sponno
