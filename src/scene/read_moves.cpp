#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "scene/keys.h"
#include "scene/read_rules.h"
#include "scene/scene_reader.h"
#include "yaml/suggest.h"

namespace sponno {
namespace {

std::vector<ElementId> sorted(std::vector<ElementId> ids) {
    std::sort(ids.begin(), ids.end());
    return ids;
}

/// The line at which each element was destroyed.
using Graves = std::map<ElementId, int>;

/// Reads one entry of `moves`.
class MoveReader {
public:
    MoveReader(SceneReader& reader, const YamlNode& node, Graves& graves)
        : reader_(reader),
          graves_(graves),
          problems_(reader.problems),
          fields_(node, "a move", keys::move, problems_) {}

    Move read() {
        move_.place = move_.expect.place = move_.caption_place = reader_.place(fields_.node());
        move_.edition = reader_.scene.edition;
        if (!fields_) return move_;
        read_caption();
        if (fields_["next"] != nullptr) return read_new_bound();
        if (auto edition = reader_.edition(fields_["rules"])) use_edition(std::move(edition));
        // A pace in this move is that of its own edition.
        const Units scene_units =
            std::exchange(reader_.units, units_of(*move_.edition, reader_.scene.scale, reader_.scene.measure));
        read_movers();
        read_motion();
        read_contraction();
        read_other_kinds();
        read_choices();
        move_.what_if = read_flag(fields_["what_if"], problems_).value_or(false);
        move_.waive = read_rule_ids(fields_["waive"], problems_);
        move_.ruling = read_ruling(fields_["ruling"], problems_);
        if (move_.ruling) move_.expect.verdict = move_.ruling->verdict;
        check_edition_has_it();
        mind_the_destroyed();
        if (const YamlEntry* expect = fields_.entry("expect")) read_expectations(reader_, *expect, move_);
        reader_.units = scene_units;
        return std::move(move_);
    }

private:
    [[nodiscard]] const Element& element(ElementId id) const { return reader_.scene.elements[id]; }

    void read_caption() {
        const YamlNode* caption = fields_["caption"];
        if (caption == nullptr) return;
        move_.caption = read_text(caption, problems_).value_or("");
        move_.caption_place = reader_.place(*caption);
    }

    Move read_new_bound() {
        read_choice(fields_["next"], "thing to come next", word_list("bound"), problems_);
        for (const std::string_view key : keys::move) {
            if (key != "next" && key != "caption")
                fields_.refuse(key, "cannot go with \"next\"", "start the move on a line of its own, with a dash");
        }
        move_.action = NewBound{};
        return std::move(move_);
    }

    /// An expansion and an outcome each say all there is of where the bases go.
    void read_other_kinds() {
        const bool expands = fields_["expand"] != nullptr;
        if (!expands && fields_["outcome"] == nullptr) return;
        const std::string_view kind = expands ? "expand" : "outcome";
        for (const std::string_view key : {"to", "path", "contract", "outcome"}) {
            if (key != kind)
                fields_.refuse(key, fmt::format("cannot go with \"{}\"", kind), "make it a move of its own");
        }
        if (move_.spontaneous()) fields_.refuse("spontaneous", fmt::format("cannot go with \"{}\"", kind), "keep one");
        if (expands && !move_.group) fields_.refuse(kind, "is for a column", "write \"group\" in place of \"element\"");
        if (!expands && move_.group)
            fields_.refuse(kind, "is for one element", "give each element an outcome of its own");
        if (expands) {
            move_.action =
                read_expansion(reader_, *fields_[kind], move_.group ? move_.movers : std::vector<ElementId>());
        } else if (const auto outcome = read_keyword<CombatOutcome>(fields_[kind], "outcome", problems_)) {
            move_.action = OutcomeMove{*outcome};
        }
    }

    void check_edition_has_it() const {
        const auto needs = [&](std::string_view key, std::string_view id) {
            if (move_.edition->find_rule(id)->in_force) return;
            fields_.refuse(key, fmt::format("needs the rule {}, which {} leaves out", id, move_.edition->title));
        };
        if (move_.spontaneous()) needs("spontaneous", rule::spontaneous_full_distance.text);
        if (move_.as<Expansion>() != nullptr) needs("expand", rule::group_expand.text);
        if (const auto* outcome = move_.as<OutcomeMove>())
            needs("outcome", fmt::format("outcome.{}", keyword(outcome->outcome)));
    }

    void mind_the_destroyed() {
        const auto need = [&](ElementId id, std::string_view key) {
            const auto grave = graves_.find(id);
            if (grave == graves_.end()) return;
            problems_.error(fields_[key]->span, fmt::format("{} was destroyed on line {}, and has left the table",
                                                            as_name(element(id).name), grave->second));
        };
        for (const ElementId id : move_.movers) need(id, move_.group ? "group" : "element");
        if (move_.to && move_.to->has_anchor()) need(move_.to->anchor, "to");
        for (const WrittenStep& step : move_.path.value_or(std::vector<WrittenStep>())) {
            if (step.placement.has_anchor()) need(step.placement.anchor, "path");
        }
        if (const auto* advance = move_.as<SpontaneousAdvance>(); advance != nullptr && advance->target)
            need(*advance->target, "target");

        const auto* outcome = move_.as<OutcomeMove>();
        const bool stands = !move_.what_if && !(move_.ruling && move_.ruling->verdict == Verdict::illegal);
        if (outcome != nullptr && outcome->outcome == CombatOutcome::destroyed && stands && !move_.movers.empty()) {
            graves_.emplace(move_.movers.front(), move_.place.line);
        }
    }

    void read_movers() {
        const YamlNode* group = fields_["group"];
        if (group == nullptr) {
            const YamlNode* name = fields_.required("element", "or \"group\": say who moves");
            if (name != nullptr && (name->is_list() || reader_.group_names.definition(name->text) != nullptr)) {
                fields_.refuse("element", "takes one element's name", "for several, write \"group\" instead");
            } else if (const auto id = reader_.element(name)) {
                move_.movers = {*id};
            }
            return;
        }
        fields_.refuse("element", "and \"group\" cannot both be given", "keep one");
        std::string& name = move_.group.emplace();
        const std::size_t errors_before = problems_.error_count();
        if (group->is_list()) {
            read_listed_group(*group, name);
        } else {
            read_named_group(*group, name);
        }
        if (problems_.error_count() > errors_before) move_.movers.clear();
    }

    void read_named_group(const YamlNode& node, std::string& name) {
        const auto text = read_word(&node, "a group's name or a list of elements", problems_);
        if (!text) return;
        const auto index = reader_.group_names.find(*text);
        if (!index) {
            const std::string near = problems_.many() ? "" : did_you_mean(*text, reader_.group_names.all());
            problems_.error(node.span, "there is no group " + as_name(*text),
                            near.empty() ? "name one from \"groups\", or list elements like [A, B]" : near);
            return;
        }
        const Group& group = reader_.scene.groups[*index];
        name = group.name;
        for (const auto& rank : group.ranks) {
            if (!reader_.afford(rank.size(), node.span)) return;
            move_.movers.insert(move_.movers.end(), rank.begin(), rank.end());
        }
        // A group goes on without those that it has lost.
        if (std::erase_if(move_.movers, [&](ElementId id) { return graves_.contains(id); }) > 0 &&
            move_.movers.empty()) {
            problems_.error(node.span, "every element of " + as_name(name) + " has been destroyed");
        }
        if (!group.ranks.empty()) files_ = group.ranks[0].size();
    }

    void read_listed_group(const YamlNode& node, std::string& name) {
        files_ = 0;
        if (node.items.empty()) problems_.error(node.span, "a group needs at least one element");
        move_.movers = reader_.elements(&node);
        const std::vector<ElementId> ids = sorted(move_.movers);
        if (const auto twice = std::adjacent_find(ids.begin(), ids.end()); twice != ids.end()) {
            problems_.error(node.span, as_name(element(*twice).name) + " is listed twice");
            return;
        }
        for (const ElementId id : move_.movers) {
            name += (name.empty() ? "" : ", ") + element(id).name;
            if (element(id).side == element(move_.movers[0]).side) continue;
            problems_.error(node.span, fmt::format("{} and {} are on different sides, so cannot move as a group",
                                                   element(move_.movers[0]).name, element(id).name));
            return;
        }
    }

    void read_motion() {
        const auto spontaneous = read_flag(fields_["spontaneous"], problems_);
        if (spontaneous.value_or(false)) move_.action = SpontaneousAdvance{};
        known_kind_ = fields_.sound() && (spontaneous || fields_["spontaneous"] == nullptr);
        move_.to = read_destination(reader_, fields_["to"], fields_["contract"] != nullptr ? 1 : files_);
        if (const YamlNode* path = fields_["path"]) move_.path = read_path(reader_, *path, files_);

        const bool drawn = fields_["to"] != nullptr || fields_["path"] != nullptr;
        if (!drawn && !move_.spontaneous() && fields_["contract"] == nullptr && fields_["expand"] == nullptr &&
            fields_["outcome"] == nullptr && known_kind_) {
            problems_.error(fields_.node().span, "this move does not say where to go",
                            "add \"to\", \"path\" or spontaneous: true");
        }
        if (move_.spontaneous() && move_.group) {
            for (const std::string_view key : {"to", "path", "contract"}) {
                fields_.refuse(key,
                               "cannot go with a group's spontaneous advance, in which each element goes its own way",
                               "give each element a move of its own");
            }
        }
        if (move_.to && move_.movers.size() == 1 && move_.to->anchor == move_.movers[0] &&
            move_.to->kind >= Placement::Kind::opposite) {
            problems_.error(fields_["to"]->span, element(move_.movers[0]).name + " cannot face or contact itself");
        }
    }

    void read_contraction() {
        if (!move_.group) {
            fields_.refuse("contract", "is for a group's move", "write \"group\" in place of \"element\"");
            return;
        }
        const auto head = reader_.element(fields_["contract"]);
        if (head && !move_.spontaneous()) move_.action = Contraction{*head};
        if (!head || move_.movers.empty()) return;
        if (std::find(move_.movers.begin(), move_.movers.end(), *head) == move_.movers.end()) {
            problems_.error(fields_["contract"]->span,
                            element(*head).name + " is not in the group, so cannot head its column");
        }
        if (!move_.to && !move_.path) move_.path.emplace();
    }

    /// What the owner decides in a spontaneous advance.
    void read_choices() {
        if (!move_.spontaneous()) {
            for (const std::string_view key : {"target", "ignore", "deviate", "order"}) {
                if (known_kind_)
                    fields_.refuse(key, "is only for a spontaneous advance", "add spontaneous: true, or remove it");
            }
            return;
        }
        auto& choices = std::get<SpontaneousAdvance>(move_.action);
        choices.deviate = read_keyword<Deviation>(fields_["deviate"], "way to deviate", problems_);
        choices.target = reader_.element(fields_["target"]);
        choices.ignore = reader_.elements(fields_["ignore"]);
        if (choices.target) require_enemy(*choices.target, "target");
        for (const ElementId id : choices.ignore) {
            if (!require_enemy(id, "ignore")) break;
            if (id == choices.target)
                fields_.refuse("ignore", fmt::format("lists {}, which is the target", element(id).name));
        }
        choices.ordered = fields_["order"] != nullptr;
        read_order();
    }

    bool require_enemy(ElementId id, std::string_view key) {
        if (move_.movers.empty() || element(id).side != element(move_.movers[0]).side) return true;
        problems_.error(fields_[key]->span, fmt::format("\"{}\" takes an enemy of the mover, and {} is on its side",
                                                        key, element(id).name));
        return false;
    }

    void read_order() {
        const YamlNode* node = fields_["order"];
        if (node == nullptr || (!move_.group && fields_.refuse("order", "is for a group's advance", "remove it")))
            return;
        const std::size_t errors_before = problems_.error_count();
        std::vector<ElementId> order = reader_.elements(node);
        if (problems_.error_count() > errors_before || move_.movers.empty()) return;

        const std::vector<ElementId> listed = sorted(order);
        const std::vector<ElementId> members = sorted(move_.movers);
        const auto [extra, missing] = std::mismatch(listed.begin(), listed.end(), members.begin(), members.end());
        if (missing != members.end() && (extra == listed.end() || *missing < *extra)) {
            problems_.error(node->span, "\"order\" leaves out " + element(*missing).name,
                            "list each element of the group once");
        } else if (extra != listed.end()) {
            const bool member = std::binary_search(members.begin(), members.end(), *extra);
            problems_.error(node->span, element(*extra).name + (member ? " is listed twice" : " is not in the group"),
                            "list each element of the group once");
        }
        move_.movers = std::move(order);
    }

    void use_edition(std::shared_ptr<const Edition> edition) {
        const std::string misfit = reader_.misfit(*edition);
        if (!misfit.empty()) problems_.error(fields_["rules"]->span, "this edition cannot judge the scene: " + misfit);
        move_.edition = std::move(edition);
    }

    SceneReader& reader_;
    Graves& graves_;
    Problems& problems_;
    Fields fields_;
    Move move_;
    std::size_t files_ = 1;
    bool known_kind_ = true;  ///< Whether it is certain if the move is spontaneous.
};

}  // namespace

void read_moves(SceneReader& reader, const YamlNode* moves) {
    const std::vector<const YamlNode*> items = items_of(moves);
    if (items.size() > max_moves) {
        reader.problems.error(items[max_moves]->span, "too many moves: the limit is 5,000");
        return;
    }
    reader.scene.moves.reserve(items.size());
    Graves graves;
    for (const YamlNode* item : items) reader.scene.moves.push_back(MoveReader(reader, *item, graves).read());
}

}  // namespace sponno
