#pragma once

#include <nlohmann/json_fwd.hpp>

#include "drawing/drawing.h"

namespace sponno::editor {

/// A drawing's shapes and texts, for templates/editor/picture.js to paint.
nlohmann::json items_json(const Drawing& drawing);

/// [x, y], and a list of those.
nlohmann::json point_json(Point point);
nlohmann::json points_json(const std::vector<Point>& points);

}  // namespace sponno::editor
