#include "solver/expectations.h"

#include <fmt/format.h>

#include "model/tolerance.h"

namespace sponno {
namespace {

/// Two decimals at most, which is as an author would write it back.
std::string number(double value) { return fmt::format("{}", std::round(value * 100) / 100 + 0.0); }

std::string pose_text(const Pose& pose) {
    return fmt::format("{{at: [{}, {}], facing: {}}}", number(pose.at.x), number(pose.at.y),
                       number(normal_bearing(std::round(pose.facing * 100) / 100)));
}

template <typename Item, typename Name>
std::string list_text(const std::vector<Item>& items, const Name& name) {
    std::string text;
    for (const Item& item : items) text += (text.empty() ? "" : ", ") + std::string(name(item));
    return '[' + text + ']';
}

class Comparison {
public:
    Comparison(const Position& position, const Expectation& expected, MoveOutcome& outcome)
        : position_(position), expected_(expected), outcome_(outcome) {}

    void compare_verdict() {
        if (expected_.verdict != outcome_.verdict)
            differ("verdict", keyword(expected_.verdict), keyword(outcome_.verdict));
        if (expected_.rule && expected_.rule != outcome_.rule) {
            differ("rule", keyword(*expected_.rule), outcome_.rule ? keyword(*outcome_.rule) : "none");
        }
        const auto rule_name = [](RuleId rule) { return keyword(rule); };
        const std::vector<RuleId>& applied = outcome_.applied;
        if (!std::all_of(expected_.applied.begin(), expected_.applied.end(), [&](RuleId rule) {
                return std::find(applied.begin(), applied.end(), rule) != applied.end();
            })) {
            differ("applied", list_text(expected_.applied, rule_name), list_text(applied, rule_name));
        }
    }

    void compare_advance() {
        const auto target = outcome_.target();
        if (expected_.target && expected_.target != target) {
            differ("target", position_[*expected_.target].name, target ? position_[*target].name : "none");
        }
        const auto name = [&](Thing thing) { return position_.name_of(thing); };
        if (expected_.stopped_by && *expected_.stopped_by != outcome_.stopped_by) {
            differ("stopped_by", list_text(*expected_.stopped_by, name), list_text(outcome_.stopped_by, name));
        }
    }

    void compare_distance(double distance) {
        if (expected_.distance && std::abs(*expected_.distance - distance) > expected_distance_tolerance + rounding) {
            differ("distance", number(*expected_.distance) + " mm", number(distance) + " mm");
        }
    }

    /// An end placed by another of the group refers to where that one ends.
    void compare_end(std::span<const MoveOutcome> group) {
        if (expected_.end) compare_place("end", outcome_.element, *expected_.end, group);
    }

    void compare_others(std::span<const MoveOutcome> group) {
        for (const auto& [id, placement] : expected_.others) compare_place("others", id, placement, group);
    }

private:
    /// Where a move leaves a base, or would if it were legal.
    [[nodiscard]] Pose end_of(ElementId id, std::span<const MoveOutcome> group) const {
        for (const MoveOutcome& member : group) {
            if (member.element == id) return member.path.end();
            for (const Effect& effect : member.effects) {
                if (effect.element == id) return effect.path.end();
            }
        }
        return position_[id].pose;
    }

    void compare_place(const char* field, ElementId id, Placement placement, std::span<const MoveOutcome> group) {
        const Element& placed = position_[id];
        Element anchor = placement.has_anchor() ? position_[placement.anchor] : placed;
        if (placement.has_anchor() && placement.anchor != id) anchor.pose = end_of(placement.anchor, group);
        placement.anchor = 0;
        const Pose expected = resolve(placement, placed, {&anchor, 1});
        const Pose found = end_of(id, group);
        if (corner_error(placed.size, expected, found) <= drawing_tolerance + rounding) return;
        const std::string who = field == std::string_view("end") ? "" : placed.name + ": ";
        differ(field, who + pose_text(expected), who + pose_text(found));
    }

    void differ(const char* field, std::string_view expected, std::string_view found) {
        outcome_.mismatches.push_back({field, std::string(expected), std::string(found), expected_.place});
    }

    const Position& position_;
    const Expectation& expected_;
    MoveOutcome& outcome_;
};

}  // namespace

void compare_with_expected(const Position& position, const Move& move, std::span<MoveOutcome> outcomes,
                           ElementId guide) {
    // What is expected of a group as a whole: its distance is its furthest element's, and its end its guide's.
    double furthest = 0;
    for (const MoveOutcome& outcome : outcomes) furthest = std::max(furthest, outcome.distance);
    for (MoveOutcome& outcome : outcomes) {
        const auto own = move.expect_each.find(outcome.element);
        const bool shared = own == move.expect_each.end();
        Comparison comparison(position, shared ? move.expect : own->second, outcome);
        comparison.compare_verdict();
        comparison.compare_advance();
        comparison.compare_distance(shared ? furthest : outcome.distance);
        if (shared && outcome.element != guide) continue;
        comparison.compare_end(outcomes);
        comparison.compare_others(outcomes);
    }
}

}  // namespace sponno
