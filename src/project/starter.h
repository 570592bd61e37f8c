#pragma once

#include <string>
#include <vector>

#include "project/disk.h"

namespace sponno {

/// Writes a small working project, and gives the paths of its files from `folder`. If any of them is there already, it
/// writes none and throws.
std::vector<std::string> write_starter(Disk& disk, const FilePath& folder);

/// Whether the starter's workflow can say where this sponno came from.
bool starter_knows_its_source();

}  // namespace sponno
