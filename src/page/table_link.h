#pragma once

#include <string>
#include <string_view>

#include "scene/load_scene.h"

namespace sponno {

/// What to put after the address of the table (docs/table.md) for it to open a scene, with every edition file that the
/// scene needs: "#file:PATH=TEXT&yaml=TEXT". Empty if the scene has an error, or is too long for a link.
std::string table_fragment(std::string_view text, const LoadOptions& options);

}  // namespace sponno
