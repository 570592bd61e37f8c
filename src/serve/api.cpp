#include "serve/api.h"

#include "editor/requests.h"
#include "figure/panels.h"
#include "handout/handout.h"
#include "render/render.h"
#include "serve/media_type.h"

namespace sponno::serve {
namespace {

using editor::RequestFields;
using Json = nlohmann::json;

enum class Download { svg, pdf, png, handout };

HttpResponse download(const RequestFields& request, const SceneStore& folder) {
    const auto type = request.choice<Download>("type", word_list("svg", "pdf", "png", "handout"));
    const auto paper = request.choice<Paper>("paper", word_list("a4", "letter"));
    const auto [scene, outcome] = editor::played_for_print(request, folder.options(request.text("file")));
    if (type == Download::handout) return {.type = media_type("a.pdf"), .body = scene_handout(scene, outcome, paper)};
    const Drawing sheet = Panels(scene, outcome).sheet();
    return {.type = media_type("a." + request.text("type")),
            .body = type == Download::svg   ? render_svg(sheet)
                    : type == Download::pdf ? render_pdf(sheet)
                                            : render_png(sheet)};
}

Json site_problems(LiveSite& site) {
    Json problems = Json::array();
    for (const Diagnostic& problem : site.problems()) {
        problems.push_back({{"file", problem.file}, {"words", format_diagnostic(problem)}});
    }
    return problems;
}

Json answer(const std::string& call, const RequestFields& request, SceneStore& folder, LiveSite& site) {
    if (call == "stamp") return {{"stamp", folder.stamp()}};
    if (call == "scenes") return {{"files", folder.scenes()}};
    if (call == "site") return {{"problems", site_problems(site)}};
    if (call == "open") {
        const OpenedScene scene = folder.open(request.text("file"));
        return {{"text", scene.text}, {"version", scene.version}};
    }
    if (call == "save") {
        return {{"version", folder.save(request.text("file"), request.text("text"), request.text("version"))}};
    }
    const LoadOptions options = folder.options(request.has("file") ? request.text("file") : "");
    if (std::optional<Json> reply = editor::answer(call, request, options)) return std::move(*reply);
    throw HttpError(HttpError::not_found, "there is no call named " + in_quotes(call));
}

}  // namespace

HttpResponse answer_call(const std::string& call, const std::string& body, SceneStore& folder, LiveSite& site) {
    try {
        const Json json = editor::parse_request(body);
        const RequestFields request(json);
        if (call == "download") return download(request, folder);
        return {.type = "application/json", .body = editor::reply_text(answer(call, request, folder, site))};
    } catch (const editor::BadRequest& error) {
        throw HttpError(HttpError::bad_request, error.what());
    } catch (const editor::Refusal& error) {
        throw HttpError(HttpError::unusable, error.what());
    } catch (const DrawingError& error) {
        throw HttpError(HttpError::unusable, error.what());
    }
}

}  // namespace sponno::serve
