#include "report/json.h"

#include <nlohmann/json.hpp>

#include "report/words.h"

namespace sponno {
namespace {

using Json = nlohmann::ordered_json;

/// Six decimals: enough that a path which is written back into a scene ends where it did.
Json number(double value) {
    const double rounded = std::round(value * 1e6) / 1e6;
    if (rounded == std::floor(rounded) && std::abs(rounded) < 1e15) return static_cast<std::int64_t>(rounded);
    return rounded;
}

Json point_json(Point point) { return Json::array({number(point.x), number(point.y)}); }

void add_pose(Json& to, const Pose& pose) {
    to["at"] = point_json(pose.at);
    to["facing"] = number(normal_bearing(std::round(pose.facing * 1e6) / 1e6));
}

Json pose_json(const Pose& pose) {
    Json json;
    add_pose(json, pose);
    return json;
}

template <typename Items, typename Convert>
Json list_of(const Items& items, const Convert& convert) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(convert(item));
    return list;
}

template <typename Value, typename Convert>
Json or_null(const std::optional<Value>& value, const Convert& convert) {
    return value ? Json(convert(*value)) : Json();
}

Json rule_json(RuleId rule) { return keyword(rule); }

Json step_json(const Step& step) {
    Json json;
    json["step"] = keyword(step.kind);
    if (step.motion.about && step.kind != StepKind::turn) {
        json["about"] = point_json(*step.motion.about);
        json["by"] = number(step.motion.by);
    }
    add_pose(json, step.motion.to);
    return json;
}

Json ignored_json(Ignored ignored) {
    switch (ignored) {
        case Ignored::skirmisher: return keyword(rule::spontaneous_skirmishers);
        case Ignored::hidden: return "hidden";
        case Ignored::author: return "author";
        case Ignored::no: break;
    }
    return nullptr;
}

Json mismatch_json(const Mismatch& mismatch) {
    return {{"field", mismatch.field},
            {"expected", mismatch.expected},
            {"found", mismatch.found},
            {"line", mismatch.place.line},
            {"column", mismatch.place.column}};
}

void add_advance(Json& json, const Scene& scene, const MoveOutcome& move) {
    const auto name = [&](ElementId id) { return scene.elements[id].name; };
    json["target"] = or_null(move.target(), name);
    json["candidates"] = Json::array();
    if (!move.choice) return;
    json["candidates"] = list_of(move.choice->candidates, [&](const Candidate& candidate) {
        return Json{{"element", name(candidate.element)},
                    {"distance", number(candidate.distance())},
                    {"ignored", ignored_json(candidate.ignored)}};
    });
    json["closest"] = list_of(move.choice->closest, name);
    json["baggage"] = or_null(move.choice->baggage, [&](const BaggageRoute& route) {
        return Json{{"element", name(route.baggage)},
                    {"visible", route.visible},
                    {"blocked_by", list_of(route.blockers, name)}};
    });
    json["aligned_with"] = or_null(move.aligned_with, name);
    json["held_up_by"] = or_null(move.held_up_by, name);
    json["reduction"] = number(move.reduction);
    json["proper_end"] = or_null(move.proper_path, [](const Path& path) { return pose_json(path.end()); });
}

Json move_json(const Scene& scene, const MoveOutcome& move) {
    const Move& written = entry_of(scene, move);
    Json json;
    json["element"] = scene.elements[move.element].name;
    if (written.group) json["group"] = *written.group;
    json["line"] = written.place.line;
    json["ok"] = move.ok();
    json["mismatches"] = list_of(move.mismatches, mismatch_json);
    json["rules"] = move.edition->id;
    json["verdict"] = keyword(move.verdict);
    json["solver_verdict"] = keyword(move.solver_verdict);
    json["ruling"] = or_null(written.ruling, [](const Ruling& ruling) {
        return Json{{"verdict", keyword(ruling.verdict)}, {"because", ruling.because}, {"page", ruling.page}};
    });
    json["waived"] = list_of(written.edition ? scene.left_unjudged(written) : scene.waive, rule_json);
    json["bound"] = move.bound + 1;
    json["outcome"] = written.as<OutcomeMove>() != nullptr ? Json(keyword(written.as<OutcomeMove>()->outcome)) : Json();
    json["rule"] = or_null(move.rule, rule_json);
    json["broken"] = list_of(move.breaches, [](const Breach& breach) { return keyword(breach.rule); });
    json["stopped_by"] = list_of(move.stopped_by, [&](Thing thing) { return scene.name_of(thing); });
    json["proof"] = keyword(move.proof);
    json["resolution"] = move.proof == Proof::search ? number(move.resolution) : Json();
    json["reason"] = reason(scene, move);
    json["recalled"] = Json::array();
    for (const RuleId id : move.applied) {
        if (move.edition->rule(id).source == RuleSource::recalled) json["recalled"].push_back(keyword(id));
    }
    json["going"] = keyword(move.allowance.going);
    json["applied"] = list_of(move.applied, rule_json);
    json["played"] = move.played;
    json["allowance"] = number(move.allowance.mm);
    json["allowance_source"] = keyword(move.allowance.source);
    json["allowance_verified"] = move.allowance.verified;
    json["distance"] = number(move.distance);
    add_advance(json, scene, move);
    json["contact"] = or_null(move.contact, [&](const std::pair<ElementId, Edge>& contact) {
        return Json{{"element", scene.elements[contact.first].name}, {"edge", keyword(contact.second)}};
    });
    json["start"] = pose_json(move.path.start);
    json["path"] = list_of(move.path.steps, step_json);
    json["end"] = pose_json(move.path.end());
    json["effects"] = list_of(move.effects, [&](const Effect& effect) {
        return Json{{"element", scene.elements[effect.element].name},
                    {"cause", keyword(effect.cause)},
                    {"end", effect.cause == Effect::Cause::destroyed ? Json() : pose_json(effect.path.end())}};
    });
    return json;
}

Json elements_json(const Scene& scene) {
    Json::object_t elements;
    elements.reserve(scene.elements.size());
    for (const Element& element : scene.elements) {
        Json json{{"side", keyword(element.side)},
                  {"type", element.type.text()},
                  {"width", number(element.size.width)},
                  {"depth", number(element.size.depth)}};
        add_pose(json, element.pose);
        // Names are unique, and adding by key would search all the earlier ones.
        elements.emplace_back(element.name, std::move(json));
    }
    return elements;
}

Json diagnostics_json(const CheckedScene& checked, Severity severity) {
    Json list = Json::array();
    for (const Diagnostic& each : checked.diagnostics) {
        if (each.severity != severity) continue;
        list.push_back({{"file", each.file},
                        {"line", std::max(each.line, 1)},
                        {"column", std::max(each.column, 1)},
                        {"message", each.sentence()}});
    }
    return list;
}

}  // namespace

std::string scene_json(const CheckedScene& checked) {
    const std::optional<Scene>& scene = checked.scene;
    Json json;
    json["file"] = checked.file;
    json["title"] = scene ? Json(scene->title) : Json();
    json["ok"] = checked.status() == Status::ok;
    json["errors"] = diagnostics_json(checked, Severity::error);
    json["warnings"] = diagnostics_json(checked, Severity::warning);
    json["rules"] = scene ? Json(scene->edition->id) : Json();
    json["not_judged"] = scene ? Json(not_judged(*scene)) : Json::array();
    json["elements"] = scene ? elements_json(*scene) : Json::object();
    json["moves"] = Json::array();
    if (scene) {
        for (const MoveOutcome& move : checked.outcome.moves) json["moves"].push_back(move_json(*scene, move));
    }
    // A file's name may be any bytes.
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string options_json(const Scene& scene, ElementId id, std::span<const ContactOption> options) {
    const Json list = list_of(options, [&](const ContactOption& option) {
        const MoveOutcome& move = option.move;
        return Json{{"enemy", scene.elements[option.enemy].name},
                    {"edge", keyword(option.edge)},
                    {"verdict", keyword(move.verdict)},
                    {"rule", or_null(move.rule, rule_json)},
                    {"proof", keyword(move.proof)},
                    {"reason", reason(scene, move)},
                    {"distance", number(move.distance)},
                    {"allowance", number(move.allowance.mm)},
                    {"path", list_of(move.path.steps, step_json)},
                    {"end", pose_json(move.path.end())}};
    });
    const Json json{{"format", 1},
                    {"element", scene.elements[id].name},
                    {"rules", scene.edition->id},
                    {"not_judged", not_judged(scene)},
                    {"options", list}};
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string json_report(std::span<const std::string> scenes, bool ok) {
    std::string report = std::string(R"({"format":1,"ok":)") + (ok ? "true" : "false") + R"(,"scenes":[)";
    for (const std::string& scene : scenes) report.append(&scene == scenes.data() ? "\n" : ",\n").append(scene);
    return report + "\n]}\n";
}

}  // namespace sponno
