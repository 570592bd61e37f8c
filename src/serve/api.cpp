#include "serve/api.h"

#include "editor/edit_request.h"
#include "serve/media_type.h"
#include "serve/pictures.h"
#include "serve/view.h"
#include "solver/play.h"

namespace sponno::serve {
namespace {

using Json = nlohmann::json;

Json parse(const std::string& body) {
    constexpr int deepest = 8;
    const auto shallow = [](int depth, Json::parse_event_t, Json&) {
        if (depth > deepest) throw HttpError(HttpError::bad_request, "the request's JSON is nested too deeply");
        return true;
    };
    Json json = Json::parse(body, shallow, false);
    if (!json.is_object()) throw HttpError(HttpError::bad_request, "the request is not a JSON object");
    return json;
}

Json view(const RequestFields& request, const SceneStore& folder) {
    const std::string text = request.text("text");
    const LoadOptions options = folder.options(request.text("file"));
    const std::optional<std::size_t> move = request.has("move") ? std::optional(request.index("move")) : std::nullopt;
    const double lettering = request.has("lettering") ? std::clamp(request.number("lettering"), 1.0, 3.0) : 1;
    Json reply{{"text", text}, {"refusal", ""}, {"notice", ""}, {"select", nullptr}};
    if (!request.has("edit")) {
        reply.update(judged(load_scene(text, options), {move, lettering}));
        return reply;
    }
    try {
        Draft draft(text, options);
        draft.move = move;
        apply_edit(draft, request.object("edit"));
        draft.scene();
        reply.update(judged(draft.loaded(), {draft.move, lettering}));
        reply["text"] = draft.yaml().text();
        reply["notice"] = draft.notice;
        if (draft.chosen) {
            reply["select"] = {{"kind", draft.chosen == Thing::Kind::element ? "base" : "terrain"},
                               {"name", draft.chosen_name}};
        }
    } catch (const Refusal& refusal) {
        reply["refusal"] = refusal.what();
    } catch (const PatchError& error) {
        reply["refusal"] = "That has to be typed into the text: " + std::string(error.what()) + '.';
    }
    return reply;
}

HttpResponse download(const RequestFields& request, const SceneStore& folder) {
    const auto type = request.choice<Download>("type", word_list("svg", "pdf", "png", "handout"));
    const auto paper = request.choice<Paper>("paper", word_list("a4", "letter"));
    const LoadedScene loaded = load_scene(request.text("text"), folder.options(request.text("file")));
    if (!loaded.scene) throw HttpError(HttpError::unusable, "the text has an error, which must be mended first");
    if (loaded.scene->elements.empty()) throw HttpError(HttpError::unusable, "there are no bases on the table yet");
    try {
        return {.type = media_type(type == Download::handout ? "a.pdf" : "a." + request.text("type")),
                .body = download_bytes(*loaded.scene, play(*loaded.scene), type, paper)};
    } catch (const DrawingError& error) {
        throw HttpError(HttpError::unusable, error.what());
    }
}

Json site_problems(LiveSite& site) {
    Json problems = Json::array();
    for (const Diagnostic& problem : site.problems()) {
        problems.push_back({{"file", problem.file}, {"words", format_diagnostic(problem)}});
    }
    return problems;
}

Json answer(const std::string& call, const RequestFields& request, SceneStore& folder, LiveSite& site) {
    if (call == "view") return view(request, folder);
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
    throw HttpError(HttpError::not_found, "there is no call named " + in_quotes(call));
}

}  // namespace

HttpResponse answer_call(const std::string& call, const std::string& body, SceneStore& folder, LiveSite& site) {
    const Json json = parse(body);
    if (call == "download") return download(RequestFields(json), folder);
    return {
        .type = "application/json",
        .body = answer(call, RequestFields(json), folder, site).dump(-1, ' ', false, Json::error_handler_t::replace)};
}

}  // namespace sponno::serve
