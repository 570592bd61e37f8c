#pragma once

#include "serve/http.h"
#include "serve/live_site.h"
#include "serve/scene_store.h"

namespace sponno::serve {

/// Answers one of the calls that the editor's own pages make. The server keeps nothing between calls: each brings the
/// text that it is about.
HttpResponse answer_call(const std::string& call, const std::string& body, SceneStore& folder, LiveSite& site);

}  // namespace sponno::serve
