#include "editor/editing.h"

#include <algorithm>

#include "editor/requests.h"
#include "support/scenes.h"

namespace sponno::testing {

std::string Reply::at(const std::string& pointer) const {
    const nlohmann::json value = nlohmann::json::parse(json_).at(nlohmann::json::json_pointer(pointer));
    return value.is_string() ? value.get<std::string>() : value.dump();
}

Reply called(const std::string& call, const std::string& text, const std::string& more) {
    std::string fields = '{' + more + '}';
    std::replace(fields.begin(), fields.end(), '\'', '"');
    nlohmann::json request = editor::parse_request(fields);
    request["text"] = text;
    return Reply(editor::reply_text(editor::answer(call, editor::RequestFields(request), {}).value_or(nullptr)));
}

Reply attempt(const std::string& text, const std::string& edit, const std::string& more) {
    return called("view", text, "'edit': {" + edit + '}' + (more.empty() ? "" : ", " + more));
}

std::string edited(const std::string& text, const std::string& edit, const std::string& more) {
    const Reply reply = attempt(text, edit, more);
    if (!reply.at("/refusal").empty()) throw std::runtime_error(reply.at("/refusal"));
    return reply.at("/text");
}

std::string dragged(const std::string& name, double x, double y, double facing, const char* action) {
    return "'do': '" + std::string(action) + "', 'name': '" + name + "', 'at': [" + std::to_string(x) + ", " +
           std::to_string(y) + "], 'facing': " + std::to_string(facing) + ", 'reach': 5";
}

Pose pose_of(const std::string& text, const std::string& name) {
    const Scene scene = scene_from(text);
    return scene.elements[id_of(scene, name)].pose;
}

}  // namespace sponno::testing
