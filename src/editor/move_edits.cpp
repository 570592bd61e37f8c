#include "editor/move_edits.h"

#include <algorithm>
#include <array>

#include "editor/aiming.h"
#include "editor/move_list.h"
#include "editor/placement_text.h"
#include "editor/removal.h"
#include "model/tolerance.h"
#include "rules/groups/column.h"
#include "rules/groups/shape.h"
#include "scene/write_scene.h"
#include "solver/play.h"

namespace sponno::editor {
namespace {

const YamlField standing_still{"to", "{offset: {forward: 0}}"};

bool moves(const Move& move, ElementId element) {
    return std::find(move.movers.begin(), move.movers.end(), element) != move.movers.end();
}

/// Plays only the first `count` entries, since a later one may take long to solve.
Outcome play_first(Scene scene, std::size_t count) {
    scene.moves.resize(count);
    scene.figures.clear();
    return play(scene);
}

YamlField who_moves(const Scene& scene, const std::vector<ElementId>& members) {
    if (members.size() == 1) return {"element", yaml_scalar(scene.elements[members.front()].name)};
    const Group* group = group_of(scene, members.front());
    const bool declared = group != nullptr && members_of(*group) == members;
    return {"group", declared ? yaml_scalar(group->name) : names_text(scene, members)};
}

std::string step_text(const WrittenStep& step) {
    if (step.kind == StepKind::forward) return "forward: " + number_text(step.travel.y);
    return std::string("wheel: {") + (step.angle < 0 ? "left: " : "right: ") + number_text(std::abs(step.angle)) + '}';
}

/// The move of a base, which is added if it has none.
class Moving {
public:
    /// `how` says where a new move goes.
    Moving(Draft& draft, const Company& company, const YamlField& how = standing_still)
        : draft_(draft), held_(draft.element(company.name)) {
        const Scene& scene = draft.scene();
        const std::optional<std::size_t> old = entry_of(scene, draft.move, held_);
        entry_ = old.value_or(bound_in_picture(scene, draft.move).second);
        elements_ = elements_before(scene, entry_);
        members_ = members_of(draft, company, Position(scene, elements_));
        if (!old) insert_move(draft, entry_, std::array{who_moves(scene, members_), how});
        path_ = show_move(draft, entry_);
        if (members_.size() > 1 && !move().group) regroup();
    }

    void regroup() {
        const bool drawn = move().to || move().path;
        const Pose end = drawn ? end_of(held_) : Pose{};
        const bool keeps_path = move().path && !move().to && (members_.size() == 1) == !move().group;
        YamlPatch& yaml = draft_.yaml();
        const YamlField who = who_moves(draft_.scene(), members_);
        yaml.update(path_, {&who, 1}, word_list("element", "group", "order", "contract"));
        if (yaml.find(path_ / "expect" / "each") != nullptr) draft_.remove(path_ / "expect" / "each");
        if (members_.size() == 1 && yaml.find(path_ / "expand") != nullptr) write(standing_still);
        if (!drawn || keeps_path) return;
        if (members_.size() > 1) yaml.update(path_, {}, word_list("spontaneous", "target", "ignore", "deviate"));
        write(standing_still);
        put(held_, {end});
    }

    /// Ends the move with one of its bases in a pose.
    void put(ElementId id, const Grip& grip) {
        require_drawable();
        // A column bends, so its head goes as far from where it ends as the base is taken from where that does.
        const ElementId head = leader();
        const bool follows = id != head && column();
        const Grip led{follows ? carried(end_of(head), end_of(id), grip.pose)
                               : carried(elements_[head].pose, elements_[id].pose, grip.pose),
                       grip.reach};
        if (!go_on_from_wheel(led)) write(end_placement(elements_, move(), leader(), led));
    }

    void put(const Measurement& wanted) {
        require_drawable();
        write(carrying(wanted, elements_[held_], elements_[leader()], elements_));
    }

    void nudge(Point by) {
        require_drawable();
        const Pose end = end_of(held_);
        if (!move().to || move().path) return put(held_, {end.moved(by)});
        slide_placement(draft_.yaml(), path_ / "to", draft_.scene().units(), end_of(leader()), turned(by, end.facing));
    }

    void turn(double degrees) {
        require_drawable();
        if (move().movers.size() > 1) return wheel(degrees);
        const Footprint end = elements_[held_].footprint_at(end_of(held_));
        put(held_, {end.pose.pivoted(end.centre(), degrees)});
    }

    [[nodiscard]] Measurement measured_from(ElementId neighbour) {
        if (moves(move(), neighbour)) throw Refusal("Measure from a base that stays where it is.");
        Element base = elements_[held_];
        base.pose = end_of(held_);
        return measure(base, elements_, neighbour, written_relation(draft_.yaml().find(path_ / "to"), draft_.scene()));
    }

    /// Says how the move goes, in place of whatever did.
    void write(const YamlField& how) { draft_.yaml().update(path_, {&how, 1}, word_list("to", "path", "expand")); }

    [[nodiscard]] const YamlPath& path() const { return path_; }
    [[nodiscard]] ElementId held() const { return held_; }
    const Move& move() { return draft_.scene().moves[entry_]; }

private:
    std::optional<Column> column() {
        if (move().movers.size() < 2 || move().as<Contraction>() != nullptr) return std::nullopt;
        return column_of(Position(draft_.scene(), elements_), move().movers);
    }

    ElementId leader() {
        const std::optional<Column> file = column();
        return file ? file->head() : leader_of(move(), elements_);
    }

    void write(const Placement& end) { write({"to", flow_map(placement_fields(end, draft_.scene(), std::nullopt))}); }

    void require_drawable() {
        if (move().spontaneous() && move().group) {
            throw Refusal(elements_[held_].name +
                          " advances spontaneously with its group. Delete that move to move it by hand.");
        }
        if (move().as<Contraction>() != nullptr && leader() != held_)
            throw Refusal("Drag " + elements_[leader()].name + ", which heads the column.");
    }

    /// Where a base of the move ends, or is meant to.
    Pose end_of(ElementId id) {
        const Element& led = elements_[leader()];
        if (const std::optional<Placement>& to = move().to; to && (id == leader() || !column()))
            return carried(elements_[id].pose, led.pose, resolve(*to, led, elements_));
        for (const MoveOutcome& outcome : play_first(draft_.scene(), entry_ + 1).moves) {
            if (outcome.entry == entry_ && outcome.element == id) return outcome.path.end();
        }
        return elements_[id].pose;
    }

    /// Keeps so many of the steps as they are written, and adds others.
    void write_steps(std::size_t kept, const std::vector<WrittenStep>& added) {
        const YamlNode* old = draft_.yaml().find(path_ / "path");
        std::vector<std::string> steps;
        for (std::size_t i = 0; i < kept; ++i) {
            steps.push_back(draft_.yaml().layout().flow_text(*(old->is_list() ? old->items[i] : old)->entries.data()));
        }
        for (const WrittenStep& step : added) {
            if (number_text(step.travel.y + step.angle) != "0") steps.push_back(step_text(step));
        }
        write({"path", flow_list(steps)});
    }

    /// A group that has wheeled, and is then drawn straight ahead, keeps the wheel as it is.
    bool go_on_from_wheel(const Grip& grip) {
        const std::optional<std::vector<WrittenStep>>& steps = move().path;
        if (!move().group || !steps || steps->empty()) return false;
        const bool goes_on = steps->back().kind == StepKind::forward;
        const std::size_t kept = steps->size() - (goes_on ? 1 : 0);
        if (kept == 0 || (*steps)[kept - 1].kind != StepKind::wheel) return false;
        std::vector<Element> wheeled = elements_;
        wheeled[leader()].pose = end_of(leader()).moved(goes_on ? -steps->back().travel : Point{});
        const Pose end = resolve(end_placement(wheeled, move(), leader(), grip), wheeled[leader()], wheeled);
        const Pose& from = wheeled[leader()].pose;
        const Point travel = from.to_own(end.at);
        if (std::abs(travel.x) > tolerance / 2 || travel.y < 0 ||
            std::abs(turn_between(from.facing, end.facing)) > rounding)
            return false;
        write_steps(kept, {{.kind = StepKind::forward, .travel = travel}});
        return true;
    }

    void wheel(double degrees) {
        const auto wheel_by = [](double angle) {
            return WrittenStep{.kind = StepKind::wheel, .angle = turn_between(0, angle)};
        };
        const std::optional<Placement>& to = move().to;
        if (const std::optional<std::vector<WrittenStep>>& steps = move().path) {
            if (steps->empty() || steps->back().kind != StepKind::wheel)
                return write_steps(steps->size(), {wheel_by(degrees)});
            return write_steps(steps->size() - 1, {wheel_by(steps->back().angle + degrees)});
        }
        if (!to || (to->kind == Placement::Kind::here && to->offset.x == 0 && to->offset.y >= 0 && to->rotate == 0))
            return write_steps(0,
                               {{.kind = StepKind::forward, .travel = to ? to->offset : Point{}}, wheel_by(degrees)});

        const Hand hand = degrees < 0 ? Hand::left : Hand::right;
        const ElementId outer = outer_element(Position(draft_.scene(), elements_), move().movers, hand);
        const Point hinge =
            elements_[outer].footprint_at(end_of(outer)).spot(degrees < 0 ? Spot::front_left : Spot::front_right);
        write(exactly_at(end_of(leader()).pivoted(hinge, degrees)));
    }

    Draft& draft_;
    ElementId held_;
    std::size_t entry_ = 0;
    YamlPath path_;
    std::vector<Element> elements_;  ///< As they stand when the move begins.
    std::vector<ElementId> members_;
};

}  // namespace

ElementId leader_of(const Move& move, std::span<const Element> elements) {
    if (const auto* contraction = move.as<Contraction>()) return contraction->head;
    const Pose& frame = elements[move.movers.front()].pose;
    return *std::min_element(move.movers.begin(), move.movers.end(), [&](ElementId a, ElementId b) {
        const Point apart = frame.to_own(elements[a].pose.at) - frame.to_own(elements[b].pose.at);
        return std::abs(apart.y) > tolerance ? apart.y > 0 : apart.x < 0;
    });
}

std::optional<std::size_t> entry_of(const Scene& scene, std::optional<std::size_t> shown, ElementId element) {
    const auto [first, last] = bound_in_picture(scene, shown);
    std::optional<std::size_t> found;
    for (std::size_t entry = first; entry < last; ++entry) {
        if (!moves(scene.moves[entry], element) || scene.moves[entry].as<OutcomeMove>() != nullptr) continue;
        if (entry == shown) return entry;
        found = entry;
    }
    return found;
}

std::vector<Element> elements_before(const Scene& scene, std::size_t entry) {
    const Outcome outcome = play_first(scene, entry);
    return elements_after(scene, outcome, outcome.moves.size());
}

void move_base(Draft& draft, const Company& company, const Grip& grip) {
    Moving moving(draft, company);
    moving.put(moving.held(), grip);
}

void move_into_contact(Draft& draft, const Company& company, const std::string& enemy, Edge edge) {
    Moving(draft, company).put({{.kind = Placement::Kind::contact, .anchor = draft.element(enemy), .edge = edge}});
}

void nudge_move(Draft& draft, const Company& company, Point by) { Moving(draft, company).nudge(by); }

void turn_move(Draft& draft, const Company& company, double degrees) {
    if (turn_between(0, degrees) != 0) Moving(draft, company).turn(degrees);
}

void measure_move(Draft& draft, const Company& company, const std::string& neighbour, Measurement::Part part,
                  const std::string& typed) {
    Moving moving(draft, company);
    Measurement wanted = moving.measured_from(draft.element(neighbour));
    wanted.set(part, typed, draft.scene().units());
    moving.put(wanted);
}

void advance_base(Draft& draft, const Company& company) {
    const YamlField spontaneous{"spontaneous", "true"};
    const Moving moving(draft, company, spontaneous);
    draft.yaml().update(moving.path(), {&spontaneous, 1}, word_list("to", "path", "contract", "expand"));
}

void expand_column(Draft& draft, Company company, std::string_view way) {
    company.together = true;
    Moving moving(draft, company);
    draft.yaml().update(moving.path(), {},
                        word_list("contract", "spontaneous", "target", "ignore", "deviate", "order"));
    moving.write({"expand", std::string(way)});
}

void add_outcome(Draft& draft, const std::string& name, std::string_view outcome) {
    const Scene& scene = draft.scene();
    insert_move(draft, bound_in_picture(scene, draft.move).second,
                std::array{who_moves(scene, {draft.element(name)}), YamlField{"outcome", std::string(outcome)}});
}

void regroup(Draft& draft, const Company& company) {
    if (entry_of(draft.scene(), draft.move, draft.element(company.name))) Moving(draft, company).regroup();
}

void delete_move_of(Draft& draft, const std::string& name) {
    const Scene& scene = draft.scene();
    const ElementId element = draft.element(name);
    const bool shown = draft.move && *draft.move < scene.moves.size() && moves(scene.moves[*draft.move], element);
    const std::optional<std::size_t> entry = shown ? draft.move : entry_of(scene, draft.move, element);
    if (!entry) throw Refusal(name + " has no move to delete. To delete the base itself, go to Set up.");
    delete_moves(draft, {*entry});
}

}  // namespace sponno::editor
