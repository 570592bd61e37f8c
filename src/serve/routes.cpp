#include "serve/routes.h"

#include "embedded/embedded.h"
#include "serve/api.h"
#include "serve/media_type.h"

namespace sponno::serve {
namespace {

HttpResponse editor_file(const std::string& name) {
    const std::optional<std::string_view> bytes = embedded_file("templates/editor/" + name);
    if (!bytes) throw HttpError(HttpError::not_found, "the editor has no file " + in_quotes(name));
    return {.type = media_type(name),
            .body = std::string(*bytes),
            .headers = {{"Content-Security-Policy", "default-src 'self'"}}};
}

}  // namespace

HttpResponse route(const HttpRequest& request, SceneStore& folder, LiveSite& site) {
    const std::string& path = request.path;
    const std::string editor(editor_route);
    const std::string calls = editor + "api/";
    if (path.starts_with(calls) != (request.method == "POST")) {
        throw HttpError(HttpError::wrong_method, "POST is for the addresses under " + calls + ", and GET for the rest");
    }
    if (path.starts_with(calls)) return answer_call(path.substr(calls.size()), request.body, folder, site);
    if (path.starts_with(editor)) return editor_file(path == editor ? "index.html" : path.substr(editor.size()));
    if (path + '/' == editor) return {.status = 302, .type = "text/plain", .headers = {{"Location", editor}}};
    if (!path.starts_with('/')) throw HttpError(HttpError::bad_request, "the address must start with a slash");
    return site.file(path.substr(1));
}

}  // namespace sponno::serve
