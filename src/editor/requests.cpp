#include "editor/requests.h"

#include <algorithm>

#include "editor/edit_request.h"
#include "editor/options_view.h"
#include "editor/view.h"
#include "solver/play.h"

namespace sponno::editor {
namespace {

using Json = nlohmann::json;

Showing showing_of(const RequestFields& request) {
    const auto name = [&](const char* key) { return request.has(key) ? request.text(key) : ""; };
    return {.entry = request.has("move") ? std::optional(request.index("move")) : std::nullopt,
            .lettering = request.has("lettering") ? std::clamp(request.number("lettering"), 1.0, 3.0) : 1,
            .moving = request.has("move"),
            .selected = name("selected"),
            .neighbour = name("neighbour"),
            .with = request.names("with")};
}

Json view(const RequestFields& request, const LoadOptions& options) {
    const std::string text = request.text("text");
    Showing showing = showing_of(request);
    Json reply{{"text", text}, {"refusal", ""}, {"notice", ""}, {"select", nullptr}};
    if (!request.has("edit")) {
        reply.update(judged(load_scene(text, options), showing));
        return reply;
    }
    try {
        Draft draft(text, options);
        draft.move = showing.entry;
        apply_edit(draft, request.object("edit"));
        draft.scene();
        showing.entry = draft.move;
        if (draft.chosen == Thing::Kind::element) showing.selected = draft.chosen_name;
        reply.update(judged(draft.loaded(), showing));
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

}  // namespace

Json parse_request(std::string_view body) {
    constexpr int deepest = 8;
    const auto shallow = [](int depth, Json::parse_event_t, Json&) {
        if (depth > deepest) throw BadRequest("the request's JSON is nested too deeply");
        return true;
    };
    Json json = Json::parse(body, shallow, false);
    if (!json.is_object()) throw BadRequest("the request is not a JSON object");
    return json;
}

std::string reply_text(const Json& reply) { return reply.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::optional<Json> answer(std::string_view call, const RequestFields& request, const LoadOptions& options) {
    if (call == "view") return view(request, options);
    if (call == "options")
        return Json{{"options", options_json(load_scene(request.text("text"), options), showing_of(request))}};
    return std::nullopt;
}

Played played_for_print(const RequestFields& request, const LoadOptions& options) {
    LoadedScene loaded = load_scene(request.text("text"), options);
    if (!loaded.scene) throw Refusal("the text has an error, which must be mended first");
    if (loaded.scene->elements.empty()) throw Refusal("there are no bases on the table yet");
    Played played{std::move(*loaded.scene), {}};
    played.outcome = play(played.scene);
    if (request.has("move")) {
        if (request.index("move") >= played.scene.moves.size()) throw Refusal("there is no such move");
        keep_only_move(played.scene, played.outcome, request.index("move"));
    }
    // What the text expects is no concern of a picture, which shows the engine's own verdicts.
    for (MoveOutcome& move : played.outcome.moves) move.mismatches.clear();
    return played;
}

}  // namespace sponno::editor
