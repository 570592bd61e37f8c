#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/request_fields.h"
#include "model/outcome.h"
#include "scene/load_scene.h"

// The way into the editor, for the server and for the browser's worker alike. Nothing is kept between requests: each
// brings the text that it is about. Each of these may throw `BadRequest`.
namespace sponno::editor {

nlohmann::json parse_request(std::string_view body);
std::string reply_text(const nlohmann::json& reply);

/// The reply to a call that needs no more than the request's "text" and its editions. Nothing if there is no such call.
std::optional<nlohmann::json> answer(std::string_view call, const RequestFields& request, const LoadOptions& options);

struct Played {
    Scene scene;
    Outcome outcome;
};

/// What a download or a print shows. Throws `Refusal` if there is nothing to draw.
Played played_for_print(const RequestFields& request, const LoadOptions& options);

}  // namespace sponno::editor
