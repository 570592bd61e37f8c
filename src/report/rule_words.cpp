#include "report/rule_words.h"

#include <fmt/format.h>

#include "report/words.h"

namespace sponno {
namespace {

/// Fills in the phrases of one rule.
class RulePhrases {
public:
    RulePhrases(const Scene& scene, const Edition& edition, RuleId rule)
        : scene_(scene), told_(rule_as_told(scene, edition, rule)), ruler_(scene.ruler(edition)) {
        fillers_.push_back({"edition", edition.title});
        for (const auto& [name, length] : edition.rule(rule).settings) {
            fillers_.push_back({name, setting_words(scene, edition, rule, name)});
        }
    }

    [[nodiscard]] const EditionRule& told() const { return told_; }

    [[nodiscard]] std::optional<std::string> say(std::string_view head, std::string_view part) const {
        const auto phrase = told_.words.find(fmt::format("{}.{}", head, part));
        return phrase == told_.words.end() ? std::nullopt : std::optional(fill_phrase(phrase->second, fillers_));
    }

    /// A phrase for one kind of ground, or else that for any.
    [[nodiscard]] std::optional<std::string> say(const Patch& patch, std::string_view part) const {
        auto own = say(patch.kind, part);
        return own ? own : say("ground", part);
    }

    /// A phrase for one way to break the rule, or else that for any.
    [[nodiscard]] std::optional<std::string> say(const Breach& breach, std::string_view part) const {
        auto own = say(breach.how, part);
        return own || told_.words.contains(fmt::format("{}.verdict", breach.how)) ? own : say("broken", part);
    }

    RulePhrases& about(const Patch& patch) {
        if (patch.width) fillers_.push_back({"width", ruler_.length(patch.width->length())});
        if (!patch.things.empty()) {
            fillers_.push_back({"first", thing_words(scene_, patch.things.front())});
            fillers_.push_back({"second", thing_words(scene_, patch.things.back())});
        }
        fillers_.push_back({"ground", say(patch, "name").value_or(told_.title)});
        return *this;
    }

    RulePhrases& about(const MoveOutcome& move, ElementId who) {
        const Wording& words = scene_.words();
        const Element& element = scene_.elements[who];
        const std::string_view going = keyword(move.allowance.going);
        fillers_.insert(
            fillers_.end(),
            {{"who", element.name},
             {"type", element.type.text()},
             {"slowest", scene_.elements[move.allowance.of].name},
             {"target", move.target() ? scene_.elements[*move.target()].name : words.say("report.its-target")},
             {"allowance", ruler_.length(move.allowance.mm)},
             {"going", words.say(fmt::format("report.going.{}", going))},
             {"scene_line", fmt::format("allowance: {{{}: ...p}}", going)},
             {"edition_line", fmt::format("troops: {{{}: {{move: {{{}: ...p}}}}}}", element.type.code, going)}});
        return *this;
    }

    RulePhrases& about(const MoveOutcome& move, const Breach& breach) {
        about(move, breach.element);
        if (breach.patch) about(*breach.patch);
        fillers_.insert(fillers_.end(), {{"other", breach.other ? thing_words(scene_, *breach.other) : ""},
                                         {"amount", ruler_.length(breach.amount)},
                                         {"distance", ruler_.length(move.allowance.mm + breach.amount)}});
        return *this;
    }

private:
    const Scene& scene_;
    const EditionRule& told_;
    Ruler ruler_;
    std::vector<Filler> fillers_;
};

}  // namespace

std::string breach_verdict(const Scene& scene, const MoveOutcome& move, const Breach& breach) {
    RulePhrases phrases(scene, *move.edition, breach.rule);
    return phrases.about(move, breach).say(breach, "verdict").value_or(phrases.told().title);
}

std::string breach_label(const Scene& scene, const MoveOutcome& move, const Breach& breach) {
    const auto label = RulePhrases(scene, *move.edition, breach.rule).about(move, breach).say(breach, "label");
    return label ? *label : breach_verdict(scene, move, breach);
}

std::string breach_reason(const Scene& scene, const MoveOutcome& move, const Breach& breach) {
    RulePhrases phrases(scene, *move.edition, breach.rule);
    phrases.about(move, breach);
    const Move& entry = entry_of(scene, move);
    // Whether the solver chose the path, not the author; and whether the allowance to hand is another element's.
    const bool found = !entry.path && !move.choice;
    const bool of_another = breach.element != move.element && move.allowance.of == move.element;
    const bool as_one = entry.group && entry.as<TacticalMove>() != nullptr;
    const bool all_alike = scene.elements[move.allowance.of].type.text() == scene.elements[breach.element].type.text();
    for (const auto& [fits, part] :
         {std::pair(found && move.proof == Proof::search && !entry.group, "reason-searched"),
          std::pair(of_another && !as_one, "reason-other"),
          std::pair(as_one && move.allowance.of != breach.element && !all_alike, "reason-slowest"),
          std::pair(found, "reason-found"), std::pair(true, "reason")}) {
        if (auto sentence = fits ? phrases.say(breach.how, part) : std::nullopt) return *sentence;
    }
    return phrases.told().summary.empty() ? phrases.told().title + '.' : phrases.told().summary;
}

std::string patch_label(const Scene& scene, const Edition& edition, const Patch& patch) {
    RulePhrases phrases(scene, edition, patch.rule);
    return phrases.about(patch).say(patch, "label").value_or(phrases.told().title);
}

std::string patch_remark(const Scene& scene, const MoveOutcome& move, const Patch& patch) {
    RulePhrases phrases(scene, *move.edition, patch.rule);
    return phrases.about(move, move.element)
        .about(patch)
        .say(patch, patch.started_in ? "started" : "kept")
        .value_or("");
}

std::string applied_remark(const Scene& scene, const MoveOutcome& move, RuleId rule) {
    if (!rule_as_told(scene, *move.edition, rule).words.contains("applied.remark")) return {};
    return RulePhrases(scene, *move.edition, rule).about(move, move.element).say("applied", "remark").value_or("");
}

std::string setting_words(const Scene& scene, const Edition& edition, RuleId rule, std::string_view name) {
    const Length& length = edition.rule(rule).settings.find(name)->second;
    const Units units = units_of(edition, scene.scale, scene.measure);
    return (length.paces > 0 ? Ruler{scene.words(), LengthUnit::paces, units.pace} : scene.ruler(edition))
        .length(units.mm(length));
}

}  // namespace sponno
