#include "editor/view.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "editor/draft.h"
#include "editor/drawing_json.h"
#include "editor/move_list.h"
#include "editor/pictures.h"
#include "editor/selection_view.h"
#include "model/tolerance.h"
#include "report/checked_scene.h"
#include "report/words.h"

namespace sponno::editor {
namespace {

using Json = nlohmann::json;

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

    [[nodiscard]] Json view(const Showing& showing) const {
        const std::optional<std::size_t> entry = showing.entry;
        Json view = choices();
        view["bases"] = bases(entry);
        view["terrain"] = terrain();
        view["moves"] = moves();
        view["shown"] = entry ? Json(*entry) : Json();
        view["picture"] = nullptr;
        view["selected"] = selected_json(scene_, outcome_, yaml_, showing);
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
        Json view{{"baseWidth", scene_.units().base_width},
                  {"pace", scene_.units().pace},
                  {"notJudged", not_judged_words(scene_)}};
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
            if (move.entry != entry) continue;
            elements[move.element].pose = move.path.end();
            for (const Effect& effect : move.effects) elements[effect.element].pose = effect.path.end();
        }
        Json list = Json::array();
        for (ElementId id = 0; id < elements.size(); ++id) {
            const Element& element = elements[id];
            if (element.destroyed) continue;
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
                            {"kind", keyword(piece.kind)},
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
                    {"umpired", scene_.moves[move.entry].ruling && move.verdict != Verdict::unjudged},
                    {"words", verdict_words(scene_, move)},
                    {"distance", distance_words(scene_, move)},
                    {"reason", reason(scene_, move)},
                    {"rule", move.rule ? rule_reference(*move.edition, *move.rule) : ""},
                    {"start", footprint_json(mover.footprint_at(move.path.start))},
                    {"end", footprint_json(mover.footprint_at(move.path.end()))},
                    {"trail", points_json(trail(mover, move.path))},
                    {"steps", Json::array()},
                    {"mismatches", Json::array()}};
        if (move.verdict == Verdict::undecided && move.allowance.source == Allowance::Source::missing)
            ruling["missing"] = {{"name", scene_.elements[move.allowance.of].name},
                                 {"going", keyword(move.allowance.going)}};
        for (const Step& step : move.path.steps)
            ruling["steps"].push_back(step_words(scene_.ruler(*move.edition), step));
        // A move that has no `expect` yet is not contradicting its author.
        if (yaml_.find(moves_path / move.entry / "expect") == nullptr) return ruling;
        for (const Mismatch& mismatch : move.mismatches) {
            ruling["mismatches"].push_back(fmt::format("For {}, the text expects {}: {}, but it is now {}.", mover.name,
                                                       mismatch.field, mismatch.expected, mismatch.found));
        }
        return ruling;
    }

    [[nodiscard]] std::string text_at(const YamlPath& path) const {
        const YamlNode* node = yaml_.find(path);
        return node != nullptr ? node->text : "";
    }

    [[nodiscard]] std::string label(std::size_t entry) const {
        const Move& move = scene_.moves[entry];
        if (move.movers.empty()) return "A new bound";
        std::string words = move.group.value_or(scene_.elements[move.movers.front()].name);
        if (move.spontaneous()) words += ", spontaneous";
        if (move.as<Expansion>() != nullptr) words += ", expanding";
        if (const auto* combat = move.as<OutcomeMove>()) {
            std::string outcome(keyword(combat->outcome));
            std::replace(outcome.begin(), outcome.end(), '-', ' ');
            words += ", " + outcome;
        }
        return words + (move.what_if ? ", what if" : "");
    }

    [[nodiscard]] Json umpire(std::size_t entry) const {
        const std::optional<Ruling>& given = scene_.moves[entry].ruling;
        const Ruling said = given.value_or(Ruling{});
        const std::string_view verdict = !given                              ? ""
                                         : said.verdict == Verdict::unjudged ? "none"
                                                                             : keyword(said.verdict);
        return {{"verdict", verdict}, {"because", said.because}, {"page", said.page}};
    }

    /// Of a group that moves as a body, the base that breaks the rule comes first, or else the one that goes furthest.
    [[nodiscard]] Json rulings(std::size_t entry) const {
        std::vector<const MoveOutcome*> parts;
        for (std::size_t i = moves_played(outcome_, {.after = entry});
             i < outcome_.moves.size() && outcome_.moves[i].entry == entry; ++i)
            parts.push_back(&outcome_.moves[i]);
        if (!parts.empty() && in_a_body(scene_, *parts.front())) {
            const auto weight = [](const MoveOutcome* part) {
                const bool at_fault = !part->breaches.empty() && part->breaches.front().element == part->element;
                if (at_fault) return infinity;
                return part->distance;
            };
            auto lead = parts.begin();
            for (auto part = lead; part != parts.end(); ++part) {
                if (weight(*part) > weight(*lead) + rounding) lead = part;
            }
            std::rotate(parts.begin(), lead, lead + 1);
        }
        Json list = Json::array();
        for (const MoveOutcome* part : parts) list.push_back(ruling(*part));
        return list;
    }

    [[nodiscard]] Json moves() const {
        Json list = Json::array();
        std::size_t bound = 0;
        for (std::size_t entry = 0; entry < scene_.moves.size(); ++entry) {
            const Move& move = scene_.moves[entry];
            if (move.movers.empty()) ++bound;
            const std::string rules = text_at(moves_path / entry / "rules");
            list.push_back({{"label", label(entry)},
                            {"caption", text_at(caption_path(yaml_, scene_, entry))},
                            {"spontaneous", move.spontaneous()},
                            {"drawn", move.to || move.path},
                            {"whatIf", move.what_if},
                            {"inABody", move.movers.size() > 1 && !move.spontaneous()},
                            {"bound", bound},
                            {"rules", !rules.empty() && builtin_edition(rules) ? move.edition->id : rules},
                            {"edition", move.edition->title},
                            {"umpire", umpire(entry)},
                            {"rulings", rulings(entry)},
                            {"lines", lines(moves_path / entry)}});
        }
        return list;
    }

    const Scene& scene_;
    const Outcome& outcome_;
    YamlPatch yaml_;
};

/// An error that leaves the bases where they are, such as one in a caption, is shown as a warning: the table stays in
/// use.
Json problem_json(const Diagnostic& problem, const std::string& own_file, bool has_view) {
    const bool fails = problem.severity == Severity::error;
    return {{"file", problem.file == own_file ? "" : problem.file.substr(problem.file.rfind('/') + 1)},
            {"line", problem.line},
            {"column", problem.column},
            {"severity", fails && !has_view ? "error" : "warning"},
            {"message", problem.sentence()},
            {"fails", fails}};
}

Json view_json(const CheckedScene& checked, const Scene& scene, Showing showing) {
    std::optional<std::size_t>& entry = showing.entry;
    if (entry) entry = scene.moves.empty() ? std::nullopt : std::optional(std::min(*entry, scene.moves.size() - 1));
    Json view = Viewer(scene, checked.outcome, checked.source.text()).view(showing);
    if (auto picture = table_picture(scene, checked.outcome, showing)) {
        view["picture"] = {{"topLeft", point_json(picture->view.top_left)},
                           {"width", picture->view.width},
                           {"height", picture->view.height},
                           {"description", picture->drawing.description}};
        view["picture"]["items"] = items_json(picture->drawing);
    }
    return view;
}

}  // namespace

Json judged(const LoadedScene& loaded, const Showing& showing) {
    const std::string& file = loaded.source.name();
    CheckedScene checked = check_loaded(file, loaded);
    Json reply{{"view", nullptr}, {"problems", Json::array()}};
    try {
        if (checked.scene) reply["view"] = view_json(checked, *checked.scene, showing);
    } catch (const DrawingError& error) {
        checked.diagnostics.push_back({.file = file, .message = error.what()});
    }
    reply["passes"] = checked.status() == Status::ok;
    for (const Diagnostic& problem : checked.diagnostics)
        reply["problems"].push_back(problem_json(problem, file, !reply["view"].is_null()));
    return reply;
}

}  // namespace sponno::editor
