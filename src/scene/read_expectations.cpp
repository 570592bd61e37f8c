#include <algorithm>
#include <set>

#include "model/has.h"
#include "scene/keys.h"
#include "scene/read_rules.h"
#include "scene/scene_reader.h"

namespace sponno {
namespace {

void set_verdict(Expectation& expectation, std::optional<Verdict> verdict) {
    if (!verdict) return;
    if (*verdict != expectation.verdict) expectation.rule.reset();
    expectation.verdict = *verdict;
}

/// Changes `expectation` by whatever the map gives.
void read_details(SceneReader& reader, const Fields& fields, Expectation& expectation) {
    Problems& problems = reader.problems;
    set_verdict(expectation, read_keyword<Verdict>(fields["verdict"], "verdict", problems));
    if (const auto broken = read_rule_id(fields["rule"], problems)) {
        expectation.rule = broken;
        // No legal move has a rule, so naming one says enough.
        if (fields["verdict"] == nullptr) {
            expectation.verdict = broken == rule::spontaneous_no_target ? Verdict::undecided : Verdict::illegal;
        }
    }
    if (const auto target = reader.element(fields["target"])) expectation.target = target;
    if (const auto distance = read_distance(fields["distance"], reader.units, problems))
        expectation.distance = distance;
    if (const auto end = read_destination(reader, fields["end"], 1)) expectation.end = end;

    for (const YamlEntry& other : named_entries(fields["others"], "X: {at: [0, 55], facing: 180}", problems)) {
        const auto id = reader.element(other.key);
        const auto placement = read_destination(reader, other.value, 1);
        if (id && placement && reader.afford(1, other.key->span)) expectation.others[*id] = *placement;
    }
    if (const YamlNode* names = fields["stopped_by"]) {
        std::vector<Thing>& things = expectation.stopped_by.emplace();
        for (const YamlNode* name : items_of(names)) {
            if (const auto thing = reader.thing(name)) things.push_back(*thing);
        }
    }
    std::vector<RuleId>& applied = expectation.applied;
    for (const RuleId id : read_rule_ids(fields["applied"], problems)) {
        if (!has(applied, id)) applied.push_back(id);
    }
}

void read_each(SceneReader& reader, const YamlNode* each, Move& move) {
    if (each == nullptr) return;
    const std::set<ElementId> movers(move.movers.begin(), move.movers.end());
    for (const YamlEntry& entry : named_entries(each, "A: {target: X}", reader.problems)) {
        if (!reader.afford(move.expect.others.size() + (move.expect.stopped_by ? move.expect.stopped_by->size() : 0),
                           entry.key->span))
            return;
        Expectation expectation = move.expect;
        expectation.place = reader.place(*entry.key);
        if (entry.value->is_map()) {
            read_details(reader, Fields(*entry.value, "an expectation", keys::expectation, reader.problems),
                         expectation);
        } else {
            set_verdict(expectation, read_keyword<Verdict>(entry.value, "verdict", reader.problems));
        }
        const auto id = reader.element(entry.key);
        if (!id || movers.empty()) continue;
        if (!movers.contains(*id)) {
            reader.problems.error(entry.key->span, as_name(entry.key->text) + " is not in the group that moves");
        } else if (!move.expect_each.emplace(*id, std::move(expectation)).second) {
            reader.problems.error(entry.key->span, as_name(entry.key->text) + " is listed twice");
        }
    }
}

}  // namespace

void read_expectations(SceneReader& reader, const YamlEntry& expect, Move& move) {
    move.expect.place = reader.place(*expect.key);
    if (!expect.value->is_map()) {
        set_verdict(move.expect, read_keyword<Verdict>(expect.value, "verdict", reader.problems));
        return;
    }
    const Fields fields(*expect.value, "an expectation", keys::expect, reader.problems);
    read_details(reader, fields, move.expect);
    if (move.group) {
        read_each(reader, fields["each"], move);
    } else {
        fields.refuse("each", "is for a group's move", "for one element, put its keys straight under \"expect\"");
    }
}

}  // namespace sponno
