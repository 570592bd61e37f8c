#pragma once

#include "serve/http.h"
#include "serve/live_site.h"
#include "serve/scene_store.h"

namespace sponno::serve {

/// Where the editor is. Every other address is the site's.
inline constexpr std::string_view editor_route = "/_editor/";

HttpResponse route(const HttpRequest& request, SceneStore& folder, LiveSite& site);

}  // namespace sponno::serve
