#include "editor/view.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "editor/draft.h"
#include "editor/drawing_json.h"
#include "editor/pictures.h"
#include "report/placeholders.h"
#include "report/words.h"
#include "solver/play.h"

namespace sponno::editor {
namespace {

using Json = nlohmann::json;

Json point_json(Point point) { return Json::array({point.x, point.y}); }

Json points_json(const std::vector<Point>& points) {
    Json list = Json::array();
    for (const Point point : points) list.push_back(point_json(point));
    return list;
}

Json footprint_json(const Footprint& base) {
    return {{"at", point_json(base.pose.at)},
            {"facing", base.pose.facing},
            {"width", base.size.width},
            {"depth", base.size.depth}};
}

/// Where the centre of a base goes.
std::vector<Point> trail(const Element& mover, const Path& path) {
    std::vector<Point> points{mover.footprint_at(path.start).centre()};
    for (const Step& step : path.steps) {
        const int parts = step.kind == StepKind::turn ? 1 : 1 + static_cast<int>(std::abs(step.motion.by) / 10);
        for (int part = 1; part <= parts; ++part) {
            points.push_back(mover.footprint_at(step.motion.at(1.0 * part / parts)).centre());
        }
    }
    return points;
}

class Viewer {
public:
    Viewer(const Scene& scene, const Outcome& outcome, const std::string& text)
        : scene_(scene), outcome_(outcome), yaml_(text) {}

    [[nodiscard]] Json view(std::optional<std::size_t> entry) const {
        Json view = choices();
        view["bases"] = bases(entry);
        view["terrain"] = terrain();
        view["moves"] = moves();
        view["shown"] = entry ? Json(*entry) : Json();
        view["picture"] = nullptr;
        return view;
    }

private:
    [[nodiscard]] Json lines(const YamlPath& path) const {
        const YamlLayout& layout = yaml_.layout();
        const YamlNode& parent = *yaml_.find(path.parent());
        const auto* key = std::get_if<std::string>(&path.steps.back());
        const Span span = key != nullptr ? layout.extent(*parent.entry(*key))
                                         : layout.extent(parent, std::get<std::size_t>(path.steps.back()));
        return Json::array({layout.line(span.begin), layout.line(span.end)});
    }

    [[nodiscard]] Json choices() const {
        const Edition& edition = *scene_.edition;
        Json view{{"baseWidth", scene_.units().base_width}, {"notJudged", not_judged_words(edition)}};
        const auto builtin = builtin_edition(scene_.rules);
        view["settings"] = {{"title", scene_.title},
                            {"rules", builtin ? builtin->id : scene_.rules},
                            {"scale", keyword(scene_.scale)},
                            {"measure", keyword(scene_.measure)}};
        for (const std::string_view id : builtin_edition_ids) {
            view["editions"].push_back({{"id", id}, {"title", builtin_edition(id)->title}});
        }
        if (!builtin) view["editions"].push_back({{"id", scene_.rules}, {"title", edition.title}});
        for (const Troop& troop : edition.troops)
            view["troops"].push_back({{"code", troop.code}, {"name", troop.name}});
        std::string grades;
        for (const auto& [grade, bonus] : edition.grade_bonus) grades += grade;
        constexpr std::string_view usual_order = "SOIFX";
        std::stable_sort(grades.begin(), grades.end(),
                         [&](char a, char b) { return usual_order.find(a) < usual_order.find(b); });
        for (const char grade : grades) view["grades"].push_back(std::string(1, grade));
        return view;
    }

    [[nodiscard]] Json bases(std::optional<std::size_t> entry) const {
        std::vector<Element> elements =
            elements_after(scene_, outcome_, moves_played(outcome_, {.after = entry.value_or(0)}));
        // An illegal move is not played, but its base is taken hold of where the attempt ends.
        for (const MoveOutcome& move : outcome_.moves) {
            if (move.entry == entry) elements[move.element].pose = move.path.end();
        }
        Json list = Json::array();
        for (ElementId id = 0; id < elements.size(); ++id) {
            const Element& element = elements[id];
            const Group* group = group_of(scene_, id);
            Json& base = list.emplace_back(footprint_json(element.footprint()));
            base["name"] = element.name;
            base["side"] = keyword(element.side);
            base["troop"] = element.type.code;
            base["grade"] = std::string(1, element.type.grade);
            base["group"] = group != nullptr ? group->name : "";
            base["lines"] = lines(path_of(scene_, id));
        }
        return list;
    }

    [[nodiscard]] Json terrain() const {
        Json list = Json::array();
        for (const Terrain& piece : scene_.terrain) {
            list.push_back({{"name", piece.name},
                            {"points", points_json(piece.points)},
                            {"closed", piece.closed},
                            {"blocksSight", piece.blocks_sight},
                            {"lines", lines(terrain_path / piece.name)}});
        }
        return list;
    }

    [[nodiscard]] Json ruling(const MoveOutcome& move) const {
        const Element& mover = scene_.elements[move.element];
        Json ruling{{"name", mover.name},
                    {"verdict", keyword(move.verdict)},
                    {"words", verdict_words(move)},
                    {"distance", distance_words(move)},
                    {"reason", reason(scene_, move)},
                    {"rule", move.rule ? rule_reference(*move.edition, *move.rule) : ""},
                    {"start", footprint_json(mover.footprint_at(move.path.start))},
                    {"end", footprint_json(mover.footprint_at(move.path.end()))},
                    {"trail", points_json(trail(mover, move.path))},
                    {"steps", Json::array()},
                    {"mismatches", Json::array()}};
        for (const Step& step : move.path.steps) ruling["steps"].push_back(step_words(step));
        // A move that has no `expect` yet is not contradicting its author.
        if (yaml_.find(moves_path / move.entry / "expect") == nullptr) return ruling;
        for (const Mismatch& mismatch : move.mismatches) {
            ruling["mismatches"].push_back(fmt::format("For {}, the text expects {}: {}, but it is now {}.", mover.name,
                                                       mismatch.field, mismatch.expected, mismatch.found));
        }
        return ruling;
    }

    [[nodiscard]] Json moves() const {
        Json list = Json::array();
        for (const Move& move : scene_.moves) {
            const std::string who = move.group.value_or(scene_.elements[move.movers.front()].name);
            list.push_back(
                {{"label", who + (move.spontaneous ? ", spontaneous" : "") + (move.what_if ? ", what if" : "")},
                 {"caption", move.caption},
                 {"spontaneous", move.spontaneous},
                 {"drawn", move.to || move.path},
                 {"whatIf", move.what_if},
                 {"lines", lines(moves_path / list.size())}});
        }
        for (const MoveOutcome& move : outcome_.moves) list[move.entry]["rulings"].push_back(ruling(move));
        return list;
    }

    const Scene& scene_;
    const Outcome& outcome_;
    YamlPatch yaml_;
};

Json problem_json(const Diagnostic& problem, const std::string& own_file) {
    return {{"file", problem.file == own_file ? "" : problem.file.substr(problem.file.rfind('/') + 1)},
            {"line", problem.line},
            {"column", problem.column},
            {"severity", problem.severity == Severity::error ? "error" : "warning"},
            {"message", problem.sentence()}};
}

}  // namespace

Json judged(const LoadedScene& loaded, Showing showing) {
    std::optional<std::size_t>& entry = showing.entry;
    std::vector<Diagnostic> problems = loaded.diagnostics;
    // These leave the bases where they are, so the table stays in use.
    const auto warn = [&](TextPlace place, const std::string& message) {
        problems.push_back({loaded.source.name(), place.line, place.column, 0, Severity::warning, message});
    };
    Json reply{{"view", nullptr}, {"problems", Json::array()}};
    if (loaded.scene) {
        const Scene& scene = *loaded.scene;
        if (entry) entry = scene.moves.empty() ? std::nullopt : std::optional(std::min(*entry, scene.moves.size() - 1));
        const Outcome outcome = play(scene);
        for (const CaptionProblem& problem : caption_problems(scene, outcome)) warn(problem.place, problem.message);
        reply["view"] = Viewer(scene, outcome, loaded.source.text()).view(entry);
        try {
            if (auto picture = table_picture(scene, outcome, showing)) {
                reply["view"]["picture"] = {{"topLeft", point_json(picture->view.top_left)},
                                            {"width", picture->view.width},
                                            {"height", picture->view.height},
                                            {"description", picture->drawing.description}};
                reply["view"]["picture"]["items"] = items_json(picture->drawing);
            }
        } catch (const DrawingError& error) {
            problems.push_back({.file = loaded.source.name(), .message = error.what()});
            reply["view"] = nullptr;
        }
    }
    for (const Diagnostic& problem : problems) reply["problems"].push_back(problem_json(problem, loaded.source.name()));
    return reply;
}

}  // namespace sponno::editor
