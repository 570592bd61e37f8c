#include "editor/selection_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>

#include "editor/company.h"
#include "editor/drawing_json.h"
#include "editor/measuring.h"
#include "editor/move_edits.h"
#include "editor/move_list.h"
#include "geometry/polygon.h"
#include "model/has.h"
#include "rules/groups/column.h"
#include "rules/rule.h"
#include "scene/quantities.h"
#include "scene/write_scene.h"

namespace sponno::editor {
namespace {

using Json = nlohmann::json;
using Kind = Placement::Kind;

constexpr std::size_t most_neighbours = 30;

std::string relation_words(const Placement& relation) {
    switch (relation.kind) {
        case Kind::left_of: return "Left of";
        case Kind::right_of: return "Right of";
        case Kind::behind: return "Behind";
        case Kind::ahead_of: return "Ahead of";
        case Kind::overlap: return "Overlapping";
        default: break;
    }
    return relation.edge == Edge::front ? "Opposite" : relation.edge == Edge::rear ? "At rear of" : "On flank of";
}

Json measurement_json(const Measurement& found, const Element& base, const std::vector<Element>& elements,
                      Units units) {
    const auto tenths = [](double value) { return yaml_number(value, 1); };
    const std::string& from = elements[found.relation.anchor].name;
    std::string words = fmt::format("{} {}: gap {} mm ({}p)", relation_words(found.relation), from, tenths(found.gap),
                                    std::lround(found.gap / units.pace));
    const auto add = [&](double value, const char* unit, const char* positive, const char* negative) {
        if (tenths(value) != "0") words += ", " + tenths(std::abs(value)) + unit + (value > 0 ? positive : negative);
    };
    const bool sideways = found.along().x > 0;
    add(found.offset, " mm ", sideways ? "right" : "forward", sideways ? "left" : "back");
    add(found.angle, "° ", "right", "left");

    const Point away = found.away();
    const Pose start = resolve(found.relation, base, elements)
                           .moved({-away.x * base.size.width / 2, away.y > 0 ? -base.size.depth : 0});
    const Pose bend = start.moved(found.along() * found.offset);
    return {{"from", from},
            {"relation", relation_words(found.relation)},
            {"gap", tenths(found.gap)},
            {"offset", tenths(found.offset)},
            {"angle", tenths(found.angle)},
            {"words", words},
            {"legs", points_json({start.at, bend.at, bend.to_table(away * found.gap)})}};
}

/// A base as its move in the bound in the picture finds it, or as it stands at the start.
class Selected {
public:
    Selected(const Scene& scene, const Outcome& outcome, const YamlPatch& yaml, const Showing& showing, ElementId id)
        : scene_(scene),
          yaml_(yaml),
          id_(id),
          elements_(scene.elements),
          base_(scene.elements[id]),
          goes_along_(scene.elements.size()) {
        for (ElementId other = 0; other < elements_.size(); ++other)
            goes_along_[other] = other == id || has(showing.with, elements_[other].name);
        if (!showing.moving) {
            written_ = written_relation(yaml.find(path_of(scene, id)), scene);
            if (const Group* group = group_of(scene, id)) take_along(members_of(*group));
            return;
        }
        const std::optional<std::size_t> entry = entry_of(scene, showing.entry, id);
        const std::size_t start = entry.value_or(bound_in_picture(scene, showing.entry).second);
        elements_ = elements_after(scene, outcome, moves_played(outcome, {.after = start}));
        base_ = elements_[id];
        rules_ = entry ? scene.rulebook(scene.moves[*entry]) : scene.rulebook();
        if (!entry) return;
        written_ = written_relation(yaml.find(moves_path / *entry / "to"), scene);
        take_along(scene.moves[*entry].movers);
        for (const MoveOutcome& move : outcome.moves) {
            if (move.entry == entry && move.element == id) base_.pose = move.path.end();
        }
    }

    [[nodiscard]] Json json(const std::string& neighbour) const {
        const std::vector<ElementId> near = neighbours(neighbour);
        const Position position(scene_, elements_);
        const std::vector<ElementId> standing = standing_with(position, id_);
        Json json{{"name", base_.name},        {"standing", names(standing)}, {"head", head(position, standing)},
                  {"neighbours", names(near)}, {"measured", nullptr},         {"zones", zones()},
                  {"allowance", allowance()},  {"situation", situation()}};
        if (!near.empty())
            json["measured"] =
                measurement_json(measure(base_, elements_, near.front(), written_), base_, elements_, scene_.units());
        return json;
    }

private:
    void take_along(const std::vector<ElementId>& members) {
        for (const ElementId id : members) goes_along_[id] = true;
    }

    [[nodiscard]] Json names(const std::vector<ElementId>& elements) const {
        Json list = Json::array();
        for (const ElementId id : elements) list.push_back(elements_[id].name);
        return list;
    }

    /// The one that the player has chosen, the one that it is placed by, and then the nearest.
    [[nodiscard]] std::vector<ElementId> neighbours(const std::string& chosen) const {
        std::vector<std::pair<double, ElementId>> ranked;
        for (ElementId id = 0; id < elements_.size(); ++id) {
            if (goes_along_[id] || elements_[id].destroyed) continue;
            const double apart = clearance(base_.footprint().corners(), elements_[id].footprint().corners());
            ranked.emplace_back(elements_[id].name == chosen         ? -2
                                : written_ && written_->anchor == id ? -1
                                                                     : apart,
                                id);
        }
        std::sort(ranked.begin(), ranked.end());
        ranked.resize(std::min(ranked.size(), most_neighbours));
        std::vector<ElementId> nearest;
        nearest.reserve(ranked.size());
        for (const auto& [apart, id] : ranked) nearest.push_back(id);
        return nearest;
    }

    /// Of the column that goes with it, or else of the one that it stands in; or nothing.
    [[nodiscard]] std::string head(const Position& position, const std::vector<ElementId>& standing) const {
        std::vector<ElementId> company;
        for (ElementId id = 0; id < elements_.size(); ++id) {
            if (goes_along_[id]) company.push_back(id);
        }
        const std::optional<Column> column = column_of(position, company.size() > 1 ? company : standing);
        return column ? elements_[column->head()].name : "";
    }

    [[nodiscard]] Json zones() const {
        Json list = Json::array();
        if (!rules_) return list;
        // Those that move do not cut a zone short.
        std::vector<Element> others = elements_;
        for (ElementId id = 0; id < others.size(); ++id) others[id].destroyed = others[id].destroyed || goes_along_[id];
        const Position position(scene_, std::move(others));
        const double range = rules_->allowance(base_, id_).mm + 3 * rules_->base_width();
        for (const ElementId enemy :
             position.elements_near(elements_[id_].footprint(), range, opponent(base_.side), id_)) {
            for (const Rule* rule : rules_->restrictions()) {
                const std::optional<Patch> patch = rule->held_by(position, *rules_, enemy);
                if (!patch) continue;
                for (const std::vector<Point>& piece : patch->pieces) list.push_back(points_json(piece));
            }
        }
        return list;
    }

    /// A digest of all that its options depend on.
    [[nodiscard]] std::string situation() const {
        if (!rules_ || base_.destroyed) return "";
        const std::string facts = fmt::format("{} {} {} {}", id_, rules_->edition()->title,
                                              rules_->restrictions().size(), write_scene(scene_, elements_));
        return std::to_string(std::hash<std::string>{}(facts));
    }

    [[nodiscard]] Json allowance() const {
        Json paces = Json::object();
        const YamlNode* written = yaml_.find(path_of(scene_, id_) / "allowance");
        for (const std::string_view going : keywords<Going>) {
            const YamlNode* figure = written != nullptr && written->is_map() ? written->find(going) : written;
            const std::optional<double> mm =
                figure != nullptr ? parse_length(figure->text, scene_.units()).value : std::nullopt;
            if (mm) paces[std::string(going)] = yaml_number(*mm / scene_.units().pace, 1);
        }
        return paces;
    }

    const Scene& scene_;
    const YamlPatch& yaml_;
    ElementId id_;
    std::vector<Element> elements_;
    Element base_;  ///< Where its move ends, if it has one.
    std::vector<bool> goes_along_;
    std::optional<Placement> written_;
    std::optional<Rulebook> rules_;  ///< Of its move; absent while the position is being set up.
};

}  // namespace

Json selected_json(const Scene& scene, const Outcome& outcome, const YamlPatch& yaml, const Showing& showing) {
    const std::optional<ElementId> id = element_named(scene, showing.selected);
    return id ? Selected(scene, outcome, yaml, showing, *id).json(showing.neighbour) : Json();
}

}  // namespace sponno::editor
