// The calls that templates/web makes: the editor's own, and those for which a server would use its files or Cairo.

#include <fmt/format.h>

#include "drawing/svg.h"
#include "editor/requests.h"
#include "figure/panels.h"
#include "handout/scene_sheets.h"
#include "report/json.h"
#include "web/opened_file.h"
#include "web/worker.h"

namespace sponno::web {
namespace {

using editor::RequestFields;
using Json = nlohmann::json;

/// Edition files come with the request. One that a player picked has lost its folder, and is known by its name alone.
LoadOptions options_for(const Json& request) {
    const auto read_file = [carried =
                                request.value("carried", Json::object())](const std::string& path) -> FileContents {
        for (const std::string& name : {path, path.substr(path.rfind('/') + 1)}) {
            if (carried.contains(name)) return {carried[name].get<std::string>(), {}};
        }
        return {{}, "it did not come with the scene, so choose Open and pick that file too"};
    };
    const std::string file = request.value("file", "");
    return {.name = file.empty() ? "scene.yaml" : file, .read_file = read_file};
}

Json sheet_json(const Drawing& drawing) {
    return {{"svg", write_plain_svg(drawing, {.lettering = Lettering::fitted})},
            {"width", drawing.width},
            {"height", drawing.height}};
}

/// The handout's sheets, less a blank edge. A browser that keeps a margin of its own would otherwise shrink them.
Json print(const RequestFields& request, const LoadOptions& options) {
    constexpr double margin = 7;
    const auto paper = request.choice<Paper>("paper", word_list("a4", "letter"));
    const auto [scene, outcome] = editor::played_for_print(request, options);
    Json reply{{"margin", margin}};
    for (Drawing& page : scene_sheets(scene, outcome, paper).pages) {
        // A sheet that fills the paper to the last fraction spills on to another.
        Drawing trimmed{page.width - 2 * margin - 1, page.height - 2 * margin - 1, scene.title};
        trimmed.place(std::move(page), {-margin, -margin});
        reply["sheets"].push_back(sheet_json(trimmed));
    }
    return reply;
}

std::string answer(const std::string& call, std::string_view body) {
    if (call == "read") return editor::reply_text(opened_file(body));
    const Json json = editor::parse_request(body);
    const RequestFields request(json);
    const LoadOptions options = options_for(json);
    if (call == "check") {
        const CheckedScene checked = check_scene(request.text("text"), options);
        return json_report(std::array{scene_json(checked)}, checked.status() == Status::ok);
    }
    if (call == "figure") {
        const auto [scene, outcome] = editor::played_for_print(request, options);
        return editor::reply_text(sheet_json(Panels(scene, outcome).sheet()));
    }
    if (call == "print") return editor::reply_text(print(request, options));
    if (const std::optional<Json> reply = editor::answer(call, request, options)) return editor::reply_text(*reply);
    throw editor::BadRequest(fmt::format("there is no call named {}", in_quotes(call)));
}

int reply(int status, std::string_view body) {
    reply_to_worker(body.data(), body.size());
    return status;
}

}  // namespace
}  // namespace sponno::web

int answer_request(std::size_t size) {
    using namespace sponno::web;
    try {
        const std::string request = held_by_worker(size);
        const std::size_t end = request.find('\n');
        return reply(200, answer(request.substr(0, end), std::string_view(request).substr(end + 1)));
    } catch (const std::exception& error) {
        return reply(422, error.what());
    }
}
